import { splitCode } from './code';
import { difficultyIn, isButton, isClosing } from './furniture';
import { type Header, readHeader } from './header';
import { type Label, labelOf, splitAtLabels } from './labels';
import { MAX_PHRASE } from './limits';
import { BULLET, type Line } from './line';
import { pageLines } from './lines';

/** An example as the page wrote it, line by line. */
export interface PageExample {
  input: string[];
  output: string[];
  explanation: string[];
}

/** A page cut into its parts. Nothing in them has been interpreted yet. */
export interface Page extends Header {
  statement: Line[];
  examples: PageExample[];
  constraints: string[];
  followUps: string[];
  code: string;
}

type Section = Exclude<Label, 'note'> | 'statement' | 'other';

const BARE_BOUND = /^[-−]?\d[\d^* ]*(?:<=?|≤) ?[a-z][^<≤]*(?:<=?|≤) ?\d[\d^*\- ]*$/;

export function readPage(source: string): Page {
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

  constructor(private readonly page: Page) {}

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

  finish(): Page {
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
