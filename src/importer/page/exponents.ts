import { clip } from '../../support/words';
import { CODE_MARK, lineOf, QUOTED } from './line';
import type { Page } from './page';

// Copying drops the raising: 10⁴ arrives as 104, 2³¹ as 231, and 10⁻⁵ as 10-5.
const POWER_OF_TEN = String.raw`10(?:[2-9]|1[0-8])`;
const TINY = String.raw`10[-−][1-9]`;
const WORD_SIZE = String.raw`2(?:15|16|30|31|32|53|63|64)(?= ?[-−] ?1(?!\d))`;

const IN_CONSTRAINT = flattened(`${TINY}|${POWER_OF_TEN}|${WORD_SIZE}|23[12]|(?<=[-−])2(?:15|63)`);
// In a sentence 104 is as likely to be 104, so only the set phrases count.
const IN_STATEMENT = flattened(
  [
    String.raw`109(?= ?\+ ?[79](?!\d))`,
    `(?<=(?:within|error|than|误差|相差|超过)[^.。]{0,20})${TINY}`,
    `${TINY}(?=[ ${CODE_MARK}]{0,2}[以之]?内)`,
    `(?<=[-−])231|${WORD_SIZE}`,
    String.raw`(?<=(?:\d ?[*×]|<=|≤) ?)${POWER_OF_TEN}`,
  ].join('|'),
);
const LOWER_BOUND = /^\d+ *(?:<|≤)/;
const SUPERSCRIPTS = /[⁻⁰¹²³⁴-⁹]+/g;

function flattened(numbers: string): RegExp {
  return new RegExp(String.raw`${QUOTED.source}|(?<![\w.^]|\d,)(${numbers})(?![\w^]|[.,]\d)`, 'gi');
}

/** Puts back the exponents that copying flattened, and reports each. */
export function restoreExponents(page: Page, warn: (message: string) => void): Page {
  const raised = (text: string): string =>
    text.replace(SUPERSCRIPTS, (digits) => `^${digits.normalize('NFKC').replace('−', '-')}`);
  const constraints = page.constraints.map(raised);
  const keptItsExponents = constraints.some((text) => /\d\^/.test(text));

  const restore = (text: string, pattern: RegExp, place: string): string =>
    text.replace(pattern, (match, number: string | undefined, offset: number) => {
      if (!number || (offset === 0 && LOWER_BOUND.test(text))) return match;
      const power = number.replace(/^(10|2)/, '$1^').replace('−', '-');
      if (keptItsExponents) {
        warn(`Kept ${number} in ${place}, as the page has other exponents. It may mean ${power}.`);
        return match;
      }
      warn(`Restored an exponent: ${number} is read as ${power} in ${place}.`);
      return power;
    });

  return {
    ...page,
    constraints: constraints.map((it) => restore(it, IN_CONSTRAINT, `"${clip(it, 80)}"`)),
    statement: page.statement.map(({ marked, kind }) =>
      lineOf(restore(raised(marked), IN_STATEMENT, 'the statement'), kind),
    ),
  };
}
