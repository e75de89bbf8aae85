import { clip } from '../../support/words';
import type { PageExample } from '../page/page';
import { type ExampleValues, readValues, UnreadExample } from './example-text';
import type { Example } from './model';
import type { Notes } from './notes';

/** Takes a page's examples through each step of reading, and reports any that drops out. */
export class ExampleReader {
  readonly examples: Example[];
  private readonly live = new Map<number, ExampleValues>();

  constructor(
    written: PageExample[],
    private readonly notes: Notes,
  ) {
    this.examples = written.map((it) => ({ written: it, explanation: it.explanation }));
    for (const [index, example] of this.examples.entries()) {
      this.attempt(index, () => {
        const values = readValues(example.written);
        this.live.set(index, values);
        example.explanation = values.explanation;
      });
    }
  }

  get values(): ExampleValues[] {
    return [...this.live.values()];
  }

  /** `step` may throw `UnreadExample`, and later steps then skip that example. */
  map<T>(step: (values: ExampleValues) => T): T[] {
    const results: T[] = [];
    for (const [index, values] of this.live) this.attempt(index, () => results.push(step(values)));
    return results;
  }

  /** The last step, which gives each example's test. */
  finish(step: (values: ExampleValues) => Example['test']): Example[] {
    for (const [index, values] of this.live) {
      this.attempt(index, () => {
        this.examples[index].test = step(values);
        if (values.aside) this.reportAside(index, values.aside);
      });
    }
    return this.examples;
  }

  private reportAside(index: number, aside: string): void {
    const message = `Example ${index + 1} has "${clip(aside, 80)}" after its output, which is not tested.`;
    const isMoreOfTheAnswer = /^(?:\(?or\b|或|[\w$]+ *= *\[)/i.test(aside);
    if (isMoreOfTheAnswer) this.notes.ask(`${message} Write a check if it counts.`);
    else this.notes.warn(message);
  }

  private attempt(index: number, step: () => void): void {
    try {
      step();
    } catch (error) {
      if (!(error instanceof UnreadExample)) throw error;
      this.live.delete(index);
      this.examples[index].explanation = this.examples[index].written.explanation;
      this.notes.ask(`Example ${index + 1} is not a test: ${error.message}. Add it by hand.`);
    }
  }
}
