import type { Difficulty } from '../../library/front-matter';
import { difficultyIn, isButton } from './furniture';
import { labelOf } from './labels';
import type { Line } from './line';

export interface Header {
  number?: number;
  title?: string;
  difficulty?: Difficulty;
}

const MAX_TITLE = 120;
const SITE_PREFIX = /^(?:【[^】]*】 *|\[?(?:leetcode|力扣)\]?[ :：-]*)+/i;
const SITE_SUFFIX = / [-|–] (?:leetcode|力扣).*/i;
const NUMBERED = /^(?:#|no\. ?|第 ?)?(\d{1,6}) ?(?:[.．、:：题](?!\d+\b)|- ) *(\S.*)/i;
const SENTENCE = /[.。:：]$|[,，;；].*[.。]/;

/** Reads what stands above the statement, and hands back the lines from the statement on. */
export function readHeader(lines: Line[]): { header: Header; body: Line[] } {
  const top = lines.slice(0, lengthOfTop(lines));
  const names = top.map(({ text }) =>
    text.trim().replace(SITE_PREFIX, '').replace(SITE_SUFFIX, ''),
  );
  const isName = (name: string): boolean => name !== '' && !isButton(name) && !difficultyIn(name);
  const titleAt = [
    names.findIndex((name) => NUMBERED.test(name) && isName(name)),
    names.findIndex((name, index) => top[index].kind === 'heading' && isName(name)),
    names.findIndex(isName),
  ].find((index) => index >= 0);

  const name = titleAt === undefined ? undefined : names[titleAt];
  const [, number, title = name] = NUMBERED.exec(name ?? '') ?? [];
  const difficulty = names.map(difficultyIn).find(Boolean);
  // A tab's title repeats the heading, so anything that ends in the title is not the statement.
  const start = names.findIndex(
    (other, index) => index > (titleAt ?? -1) && isName(other) && !other.endsWith(title ?? '\n'),
  );
  return {
    header: { number: number === undefined ? undefined : Number(number), title, difficulty },
    body: lines.slice(start < 0 ? top.length : start),
  };
}

/** The top ends at the first sentence or label that the problem's own title does not follow. */
function lengthOfTop(lines: Line[]): number {
  let firstSentence: number | undefined;
  for (const [index, line] of lines.entries()) {
    const text = line.text.trim();
    const isShort = text.length <= MAX_TITLE;
    if (isShort && isButton(text) && !/[:：]$/.test(text)) continue;
    if (labelOf(text)) return firstSentence ?? index;
    const isTitle = isShort && NUMBERED.test(text) && !/[.。]$/.test(text);
    if (isTitle && (index === 0 || isMarkedAsTitle(lines, index))) firstSentence = undefined;
    else if (!isShort || SENTENCE.test(text)) firstSentence ??= index;
  }
  return firstSentence ?? lines.length;
}

/** A numbered line in a statement is a list item. A title is a heading, or has a badge below it. */
function isMarkedAsTitle(lines: Line[], index: number): boolean {
  const below = lines.slice(index + 1, index + 3);
  return lines[index].kind === 'heading' || below.some(({ text }) => difficultyIn(text.trim()));
}
