import { clip } from '../../support/words';
import type { ProblemPage } from './page';
import { CODE_MARK, lineOf, QUOTED } from './text';

// Copying drops the raising: 10⁴ arrives as 104, 2³¹ as 231, and 10⁻⁵ as 10-5.
const POWER_OF_TEN = String.raw`10(?:[2-9]|1[0-8])`;
const TINY = String.raw`10[-−][1-9]`;
const WORD_SIZE = String.raw`2(?:15|16|30|31|32|53|63|64)(?= ?[-−] ?1(?!\d))`;

const POWER_OF_TWO = String.raw`2(?:1\d|2\d|3[0-2])`;
const CERTAIN = `${TINY}|${POWER_OF_TEN}|${WORD_SIZE}|23[12]|(?<=[-−])2(?:15|63)`;

// Pages write "< 2^16", but hardly "< 216". After "<=", either may be meant.
const IN_CONSTRAINT = flattened(
  `${CERTAIN}|(?<=< ?)${POWER_OF_TWO}|${POWER_OF_TWO}(?= ?[-−] ?1\\b)`,
);
const DOUBTFUL = flattened(`${POWER_OF_TWO}|2(?:3[3-9]|4\\d|5[1-4]|6[0-4])|(?<=< ?)2[5-9]`);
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
const SQUARE = /(?<=<=? ?)[mn]2(?= ?(?:[-−] ?1)?$)/;
const LOWER_BOUND = /^\d+ *(?:<|≤)/;
const SUPERSCRIPTS = /[⁻⁰¹²³⁴-⁹]+/g;

function flattened(numbers: string): RegExp {
  return new RegExp(String.raw`${QUOTED.source}|(?<![\w.^]|\d,)(${numbers})(?![\w^]|[.,]\d)`, 'gi');
}

/** Puts back the exponents that copying flattened, and reports each. */
export function restoreExponents(page: ProblemPage, warn: (message: string) => void): ProblemPage {
  const raised = (text: string): string =>
    text.replace(SUPERSCRIPTS, (digits) => `^${digits.normalize('NFKC').replace('−', '-')}`);
  // Without its space, the range [0,104] would look like a number with a thousands separator.
  const spaced = (text: string): string =>
    text.replace(/(?<=\[[^[\],]{1,20}),(?=[^\s[\],]{1,20}\])/g, ', ');
  const constraints = page.constraints.map((text) => spaced(raised(text)));
  const keptItsExponents = constraints.some((text) => /\d\^/.test(text));

  const restore = (text: string, pattern: RegExp, place: string, doubt?: string): string =>
    text.replace(pattern, (match, number: string | undefined, offset: number) => {
      if (!number) return match;
      const power = number.replace(/^(10|2)/, '$1^').replace('−', '-');
      const isLowerBound = offset === 0 && LOWER_BOUND.test(text);
      const reason = keptItsExponents
        ? 'the page has other exponents'
        : isLowerBound
          ? 'it is a lower bound'
          : doubt;
      if (reason) {
        warn(`Kept ${number} in ${place}, as ${reason}. It may mean ${power}.`);
        return match;
      }
      warn(`Restored an exponent: ${number} is read as ${power} in ${place}.`);
      return power;
    });

  return {
    ...page,
    constraints: constraints.map((text) => {
      const place = `"${clip(text, 80)}"`;
      const restored = restore(text, IN_CONSTRAINT, place).replace(SQUARE, (name) => {
        if (page.code.join().includes(name)) return name;
        warn(`Restored an exponent: ${name} is read as ${name[0]}^2 in ${place}.`);
        return `${name[0]}^2`;
      });
      return keptItsExponents
        ? restored
        : restore(restored, DOUBTFUL, place, 'it may be a plain number');
    }),
    statement: page.statement.map(({ marked, kind }) =>
      lineOf(restore(raised(marked), IN_STATEMENT, 'the statement'), kind),
    ),
  };
}
