// Inputs as people paste them: with the page's labels, several in a row, or with a typed \n.
import { type Item, NotationError, splitItems } from './notation';
import type { Spec } from './spec';

const LABEL =
  /(?<![\w$])(?:Input|输入|Output|输出|Explanation|解释|(?:Example|示例)\s*\d*)\s*[:：]/i;
const INPUT_LABEL = /^(?:Input|输入)/i;
/** A string is matched first, so that nothing inside one counts. */
const MARK = new RegExp(
  String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(\\r\\n|\\n)|(${LABEL.source})`,
  'gi',
);

/** Every input in the text. There is at least one. */
export function parseInputs(spec: Spec, text: string): unknown[] {
  const own = Object.keys(spec.params ?? {});
  // A class's input is two arrays.
  const arity = spec.params ? own.length : 2;
  const plain = withoutLabels(text, own);
  let items: Item<string>[];
  try {
    items = splitItems(plain);
  } catch {
    // The spec's own reader says better what is wrong.
    items = [];
  }
  refuseGroupedDigits(plain, items.length !== arity);
  if (items.length <= arity || items.length % arity !== 0) return [spec.parse(plain)];
  const texts = items.map(({ name, value }) => (name ? `${name} = ${value}` : value));
  return Array.from({ length: items.length / arity }, (_, index) =>
    spec.parse(texts.slice(index * arity, (index + 1) * arity).join(', ')),
  );
}

/** `1,000` would be read as two values. Without a leading zero, only the count of values can tell. */
function refuseGroupedDigits(text: string, isMiscounted: boolean): void {
  const outsideStrings = text.replace(MARK, '""');
  const outsideArrays = outsideStrings.replace(/\[[^]*\]/, '[]');
  const [grouped] =
    /\d{1,3}(?:,\d{3})*,0\d\d(?:,\d{3})*(?!\d)/.exec(outsideStrings) ??
    (isMiscounted ? /(?<![\d.])\d{1,3}(?:,\d{3})+(?!\d)/.exec(outsideArrays) : null) ??
    [];
  if (!grouped) return;
  throw new NotationError(
    `Write ${grouped} as ${grouped.replaceAll(',', '')}, since a comma separates values. If these are several values, put a space after each comma.`,
  );
}

/** For a command that takes one input. */
export function parseInput(spec: Spec, text: string): unknown {
  const inputs = parseInputs(spec, text);
  if (inputs.length === 1) return inputs[0];
  throw new NotationError(`This holds ${inputs.length} inputs. Give one of them.`);
}

/** Keeps what follows each `Input:`, and drops what follows any other label. */
function withoutLabels(text: string, params: string[]): string {
  let kept = '';
  let isInput = true;
  let position = 0;
  for (const { 0: mark, 1: lineEnd, 2: label, index } of text.matchAll(MARK)) {
    if (!lineEnd && (!label || params.includes(label.slice(0, -1).trim()))) continue;
    if (isInput) kept += `${text.slice(position, index)}\n`;
    if (label) isInput = INPUT_LABEL.test(label);
    position = index + mark.length;
  }
  return isInput ? kept + text.slice(position) : kept;
}
