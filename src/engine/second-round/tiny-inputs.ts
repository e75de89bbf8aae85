// Every tiny input over two or three symbols. Chance misses a fault that needs one exact pattern.
import { range } from '../spec/generators/arrays';
import { type Constant, isNumber, isText } from '../spec/parts';
import type { NamedInput, Shape, Shapes } from '../spec/shape';

const MAX_LENGTH = 8;
/** A number beside a sequence is often a count, and these pass the length of the shortest ones. */
const COUNTS = range(5);
const OVERLAP_LENGTHS = [4, 5, 6];

/**
 * The shortest come first, and not all are valid. An input that is neither a number nor a flat
 * sequence of such symbols keeps its value in `model`.
 */
export function* tinyInputs(
  params: Shapes,
  symbols: Constant[],
  model: NamedInput,
): Iterable<NamedInput> {
  const sequences = sequencesOf(symbols, params);
  if (sequences.length === 0) return;
  const numbers = Object.entries(params).filter(([, { type }]) => type === 'number');
  const values = [...new Set([...COUNTS, ...symbols.filter(isNumber)])];

  for (let total = 0; total <= MAX_LENGTH * sequences.length; total++) {
    const splits = [...listsOf(range(total + 1), sequences.length)].filter(
      (lengths) => lengths.reduce((a, b) => a + b) === total,
    );
    for (const items of listsOf(symbols, total)) {
      for (const lengths of splits) {
        const rest = [...items];
        const pieces = lengths.map((length) => rest.splice(0, length));
        for (const picked of listsOf(values, numbers.length)) {
          yield filled(model, [...sequences, ...numbers], [...pieces, ...picked]);
        }
      }
    }
  }
}

/** For two sequences: one is a start of the other followed by an end of it, a false start at a match. */
export function* overlaps(
  params: Shapes,
  symbols: Constant[],
  model: NamedInput,
): Iterable<NamedInput> {
  const pair = sequencesOf(symbols, params);
  if (pair.length !== 2) return;
  for (const length of OVERLAP_LENGTHS) {
    for (const tail of listsOf(symbols, length - 1)) {
      const short = [symbols[0], ...tail];
      for (const [end, start] of listsOf(range(length), 2)) {
        const long = [...short.slice(0, end), ...short.slice(start)];
        if (start >= end) continue;
        yield* [filled(model, pair, [long, short]), filled(model, pair, [short, long])];
      }
    }
  }
}

type Param = [name: string, shape: Shape];

function sequencesOf([symbol]: Constant[], params: Shapes): Param[] {
  return Object.entries(params).filter(([, { type, picture }]) => {
    if (isText(symbol)) return type === 'string' || type === 'string[]';
    return type === 'number[]' || picture === 'list' || picture === 'tree';
  });
}

function filled(model: NamedInput, params: Param[], values: unknown[]): NamedInput {
  const input = { ...model };
  for (const [at, [name, { type }]] of params.entries()) {
    input[name] = type === 'string' ? (values[at] as Constant[]).join('') : values[at];
  }
  return input;
}

function* listsOf<T>(items: T[], length: number): Iterable<T[]> {
  if (length === 0) return yield [];
  for (const start of listsOf(items, length - 1)) for (const item of items) yield [...start, item];
}
