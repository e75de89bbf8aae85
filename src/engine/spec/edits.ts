// Small edits of the examples. They often keep a promise that the spec does not know of.
import { unlessItThrows } from './inputs';
import { Random } from './random';
import { isValid, type Spec } from './spec';

const EDIT_COUNT = 150;
const TRIES_PER_EDIT = 10;
const MAX_CHANGES = 3;

/** Adds inputs near the examples that keep the shapes and the rules. The smallest come first. */
export function withEditedExamples(spec: Spec, drawn: unknown[], seed: number): unknown[] {
  const examples = spec.definition.examples.map(({ input }) => input);
  // An author's own generator may keep a promise that an edit would break.
  if (examples.length === 0 || spec.definition.random) return drawn;

  const random = new Random(seed);
  const texts = new Set([...examples, ...drawn].map((input) => JSON.stringify(input)));
  const wanted = texts.size + EDIT_COUNT;
  for (let tries = 0; tries < EDIT_COUNT * TRIES_PER_EDIT && texts.size < wanted; tries++) {
    let input = random.pick(examples);
    for (let changes = random.int(1, MAX_CHANGES); changes > 0; changes--) {
      input = edited(input, random);
    }
    if (unlessItThrows(() => isValid(spec, input))) texts.add(JSON.stringify(input));
  }
  for (const example of examples) texts.delete(JSON.stringify(example));
  return [...texts].sort((a, b) => a.length - b.length).map((text): unknown => JSON.parse(text));
}

function edited(value: unknown, random: Random): unknown {
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'number') return value + random.pick([-2, -1, 1, 2]);
  if (typeof value === 'string') return rearranged([...value], random).join('');
  if (Array.isArray(value)) {
    if (value.length === 0 || random.chance(0.5)) return rearranged(value, random);
    const at = random.int(0, value.length - 1);
    return value.with(at, edited(value[at], random));
  }
  const entries = Object.entries(value ?? {});
  if (entries.length === 0) return value;
  const [name, part] = random.pick(entries);
  return { ...(value as object), [name]: edited(part, random) };
}

/** Uses only the items that are there. */
function rearranged<T>(items: T[], random: Random): T[] {
  if (items.length === 0) return items;
  const [from, to] = random.array(2, () => random.int(0, items.length - 1));
  return random.pick([
    items.with(from, items[to]).with(to, items[from]),
    items.with(to, items[from]),
    items.toSpliced(to, 0, items[from]),
    items.toSpliced(from, 1),
    items.toReversed(),
  ]);
}
