import {
  type Item,
  NotationError,
  parseItems,
  parseLeadingValue,
  type Value,
} from '../../spec/notation';
import { clip } from '../../support/words';
import type { PageExample } from '../page/page';
import { leavesOf } from '../signature/types';

/** Says why an example cannot become a test. */
export class UnreadExample extends Error {}

/** An example's values, not yet matched to the signature. */
export interface ExampleValues {
  items: Item[];
  output: Value;
  /** Text that followed the output on its line. */
  aside: string;
  explanation: string[];
  /** Whether the output has a decimal point, as in `2.00000`. */
  showsDecimals: boolean;
}

/** `1,000`, `3 4`, `1/2` and `1 -> 2` only start with a value. */
const MORE_OF_THE_VALUE = /^(?:[,，]? *[-\d["]|[/*+%^:x×→] *\d|→)/;
const ANOTHER_VALUE = /^(?:-?[\d.]+|true|false|null|\[.*\]|".*")$/i;

export function readValues(example: PageExample): ExampleValues {
  const [input, written] = [example.input, example.output].map((lines) => lines.join('\n'));
  if (written === '') throw new UnreadExample('it has no Output line');
  const items = readPart('input', input, () => parseItems(input.replace(/[.。]$/, '')));
  const { value: output, rest } = readPart('output', written, () => parseLeadingValue(written));

  const [aside, ...below] = rest.split('\n').map((line) => line.trim());
  if (MORE_OF_THE_VALUE.test(aside) || ANOTHER_VALUE.test(below[0] ?? '')) {
    throw new UnreadExample(`its output, "${clip(written, 80)}", is not one value`);
  }
  const leaves = leavesOf([output, ...items.map(({ value }) => value)]);
  if (leaves.some((leaf) => Number.isInteger(leaf) && !Number.isSafeInteger(leaf))) {
    throw new UnreadExample('it has an integer too large for a JavaScript number');
  }
  const remark = aside.replace(/^[\s.,;。，；]+/, '');
  return {
    items,
    output,
    aside: remark,
    explanation: [remark, ...below, ...example.explanation].filter(Boolean),
    showsDecimals: /\d\.\d/.test(written.slice(0, written.length - rest.length)),
  };
}

function readPart<T>(part: string, text: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    const shown = clip(text.replaceAll('\n', ' '), 80);
    const cause = error.message.replace(/\.$/, '');
    throw new UnreadExample(`its ${part}, "${shown}", is not in LeetCode's notation (${cause})`);
  }
}
