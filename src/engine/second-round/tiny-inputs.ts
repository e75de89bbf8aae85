// Every tiny input over two or three symbols. Chance misses a fault that needs one exact pattern.
import { range } from '../spec/generators/arrays';
import type { NamedInput } from '../spec/kinds/params';
import type { Shape } from '../spec/shape';
import type { Spec } from '../spec/spec';
import type { Constant } from './planting';

const MAX_LENGTH = 8;
/** A number beside a sequence is often a count, and these pass the length of the shortest ones. */
const COUNTS = range(5);
const OVERLAP_LENGTHS = [4, 5, 6];

/**
 * The shortest come first, and not all are valid. An input that is neither a number nor a flat
 * sequence of such symbols keeps its value in `model`.
 */
export function* tinyInputs(
  { params }: Spec,
  model: unknown,
  symbols: Constant[],
): Iterable<NamedInput> {
  const shapes = Object.entries(params ?? {});
  const sequences = shapes
    .filter(([, shape]) => isSequenceOf(symbols, shape))
    .map(([name]) => name);
  if (sequences.length === 0) return;
  const numbers = shapes.filter(([, { type }]) => type === 'number').map(([name]) => name);
  const values = [...new Set([...COUNTS, ...symbols.filter((it) => typeof it === 'number')])];

  for (let total = 0; total <= MAX_LENGTH * sequences.length; total++) {
    const splits = [...listsOf(range(total + 1), sequences.length)].filter(
      (lengths) => lengths.reduce((a, b) => a + b) === total,
    );
    for (const items of listsOf(symbols, total)) {
      for (const lengths of splits) {
        const rest = [...items];
        const input = { ...(model as NamedInput) };
        for (const [i, name] of sequences.entries()) {
          input[name] = spelt(params![name], rest.splice(0, lengths[i]));
        }
        for (const picked of listsOf(values, numbers.length)) {
          for (const [i, name] of numbers.entries()) input[name] = picked[i];
          yield { ...input };
        }
      }
    }
  }
}

/** For two sequences: one is a start of the other followed by an end of it, a false start at a match. */
export function* overlaps(
  { params }: Spec,
  model: unknown,
  symbols: Constant[],
): Iterable<NamedInput> {
  const pair = Object.entries(params ?? {}).filter(([, shape]) => isSequenceOf(symbols, shape));
  if (pair.length !== 2) return;
  for (const length of OVERLAP_LENGTHS) {
    for (const tail of listsOf(symbols, length - 1)) {
      const short = [symbols[0], ...tail];
      for (const [end, start] of listsOf(range(length), 2)) {
        if (start >= end) continue;
        const long = [...short.slice(0, end), ...short.slice(start)];
        for (const both of [
          [long, short],
          [short, long],
        ]) {
          const parts = pair.map(([name, shape], i) => [name, spelt(shape, both[i])]);
          yield { ...(model as NamedInput), ...Object.fromEntries(parts) };
        }
      }
    }
  }
}

function isSequenceOf([symbol]: Constant[], { type, picture }: Shape): boolean {
  if (typeof symbol === 'string') return type === 'string' || type === 'string[]';
  return type === 'number[]' || picture === 'list' || picture === 'tree';
}

function spelt({ type }: Shape, items: Constant[]): unknown {
  return type === 'string' ? items.join('') : items;
}

function* listsOf<T>(items: T[], length: number): Iterable<T[]> {
  if (length === 0) return yield [];
  for (const start of listsOf(items, length - 1)) for (const item of items) yield [...start, item];
}
