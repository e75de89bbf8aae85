import type { JudgeEvent } from '../app/judge-attempt';
import type { Result } from '../engine/judge/result';
import { styleFor } from './style';
import { REPORT_PARTS } from './verdict';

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

  finish(result: Result): void {
    this.printUpTo(REPORT_PARTS.length, result);
    this.stream.write('\n');
  }

  private printUpTo(count: number, result: Result): void {
    if (this.printed === 0) this.stream.write(this.preface(result));
    for (; this.printed < count; this.printed++) {
      this.stream.write(REPORT_PARTS[this.printed](result, this.root, styleFor(this.stream)));
    }
  }
}
