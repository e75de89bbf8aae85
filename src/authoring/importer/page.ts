// Cuts a page into its parts.
import type { Difficulty } from '../../engine/library/problem';
import {
  difficultyIn,
  isButton,
  isClosing,
  type Label,
  labelOf,
  splitAtLabels,
  splitCode,
} from './landmarks';
import { BULLET, type Line, MAX_PHRASE, pageLines } from './lines';

/** An example as the page wrote it, line by line. */
export interface PageExample {
  input: string[];
  output: string[];
  explanation: string[];
}

/** A page cut into its parts. Nothing in them has been interpreted yet. */
export interface ProblemPage extends Header {
  statement: Line[];
  examples: PageExample[];
  constraints: string[];
  followUps: string[];
  /** Each declaration, with the comments above it. */
  code: string[];
}

type Section = Exclude<Label, 'note'> | 'statement' | 'other';

const BARE_BOUND = /^[-−]?\d[\d^* ]*(?:<=?|≤) ?[a-z][^<≤]*(?:<=?|≤) ?\d[\d^*\- ]*$/;

export function readPage(source: string): ProblemPage {
  const { prose, code } = splitCode(pageLines(source));
  const { header, body } = readHeader(prose);
  const sorter = new Sorter({
    ...header,
    ...{ statement: [], examples: [], constraints: [], followUps: [], code },
  });
  for (const line of body) sorter.add(line);
  return sorter.finish();
}

/** Sends each line to the section that the last label opened. */
class Sorter {
  private section: Section = 'statement';

  constructor(private readonly page: ProblemPage) {}

  add(line: Line): void {
    const text = line.text.trim();
    const label = labelOf(text)?.label;
    const isAside = this.section === 'statement' || this.section === 'other';
    if (label === 'note' && isAside && (this.section === 'other' || labelOf(text)!.rest)) {
      this.addText(text, line);
    } else if (label === 'example' || label === 'input' || label === 'output') {
      for (const part of splitAtLabels(text.replace(BULLET, ''))) this.addLabelled(part);
    } else if (label) {
      this.addLabelled(text);
    } else if (!this.addFurniture(text, line)) {
      this.addText(text, line);
    }
  }

  finish(): ProblemPage {
    // "Examples" above "Example 1" opens one that stays empty.
    const examples = this.page.examples.filter((it) => Object.values(it).flat().length > 0);
    return { ...this.page, examples };
  }

  private addLabelled(text: string): void {
    const { label, rest } = labelOf(text) ?? { rest: text.trim() };
    const last = this.page.examples.at(-1);
    const opensExample =
      label === 'example' ||
      (label === 'input' && (!last || last.input.length + last.output.length > 0)) ||
      (label === 'output' && (!last || last.output.length > 0));
    if (opensExample) this.page.examples.push({ input: [], output: [], explanation: [] });
    if (label === 'note') this.section = 'constraints';
    else if (label && (last || label !== 'explanation')) this.section = label;
    if (rest) this.addText(rest);
  }

  private addFurniture(text: string, line: Line): boolean {
    const { section, page } = this;
    const awaitsValue =
      section === 'input' || (section === 'output' && page.examples.at(-1)!.output.length === 0);
    if (text.length > MAX_PHRASE || awaitsValue) return false;

    const isAtTop = section === 'statement' && page.statement.length === 0;
    if (!isAtTop && (isClosing(text) || (line.kind === 'heading' && section !== 'statement'))) {
      this.section = 'other';
      return true;
    }
    const difficulty = difficultyIn(text);
    page.difficulty ??= difficulty;
    // A bare number may be a row of a matrix or of a drawing.
    const mayBeData = /^\d/.test(text) && (section === 'output' || line.kind === 'preformatted');
    return difficulty !== undefined || (isButton(text) && !mayBeData);
  }

  private addText(text: string, line?: Line): void {
    const { section, page } = this;
    if (section === 'other') return;
    const item = text.replace(BULLET, '');
    // Some pages list their bounds under the last example, with no heading.
    const endsExample = section === 'output' || section === 'explanation';
    const isBound = endsExample && item.length <= MAX_PHRASE && BARE_BOUND.test(item);
    if (section === 'constraints' || isBound) page.constraints.push(item);
    else if (section === 'follow-up') page.followUps.push(item);
    else if (section !== 'statement') {
      page.examples.at(-1)![section === 'example' ? 'explanation' : section].push(text);
    } else page.statement.push(line ?? { text, marked: text, kind: 'prose' });
  }
}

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
function readHeader(lines: Line[]): { header: Header; body: Line[] } {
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
