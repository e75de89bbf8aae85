import type { JudgeEvent } from '../app/judge-attempt';
import type { Judged } from '../app/summary';
import type { Result } from '../engine/judge/result';
import { repeatText, summaryText } from './practice';
import { indent, printable, type Style, styleFor, wrap } from './style';
import { REPORT_PARTS } from './verdict';

/** What follows a report of the learner's own attempt. It is plain text, as Markdown loads slowly. */
export function renderAfterword({ problem, repeats = [], summary }: Judged, style: Style): string {
  const texts = [
    ...repeats.map(repeatText),
    summary && summaryText(summary).replace(/^\*\*(.*?)\*\*/gm, '$1'),
    summary?.hasDifference && `Compare with your last solution: node kata diff ${problem.number}`,
  ];
  // A line that is indented continues an item of a list.
  const wrapped = (line: string): string[] =>
    indent(wrap(line, style.width - 4), line.startsWith('  ') ? 4 : 2);
  return texts
    .flatMap((text) => (text ? ['', ...printable(text).split('\n').flatMap(wrapped)] : []))
    .map((line) => `${line}\n`)
    .join('');
}

/** Prints one report part by part, so that the verdict never waits for an explanation. */
export class ReportStream {
  private printed = 0;

  /** `preface` is printed with the verdict, above it. */
  constructor(
    private readonly stream: NodeJS.WriteStream,
    private readonly root: string,
    private readonly preface: (result: Result) => string = () => '',
  ) {}

  readonly onEvent = ({ stage, result }: JudgeEvent): void =>
    this.printUpTo(stage === 'verdict' ? 1 : 2, result);

  finish(result: Judged): void {
    this.printUpTo(REPORT_PARTS.length, result);
    this.stream.write(`${renderAfterword(result, styleFor(this.stream))}\n`);
  }

  private printUpTo(count: number, result: Result): void {
    if (this.printed === 0) this.stream.write(this.preface(result));
    for (; this.printed < count; this.printed++) {
      this.stream.write(REPORT_PARTS[this.printed](result, this.root, styleFor(this.stream)));
    }
  }
}
