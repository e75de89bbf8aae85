import { Random } from './random';
import { isValid, type Spec } from './spec';

export const DEFAULT_SEED = 1;
export const RANDOM_COUNT = 300;
const DRAWS_PER_INPUT = 40;

/** Distinct valid small inputs that no written case has, smallest first. */
export function randomInputs(spec: Spec, seed: number, count = RANDOM_COUNT): unknown[] {
  const { examples, edges = {} } = spec.definition;
  const seen = new Set([...examples, ...Object.values(edges)].map((it) => spec.format(it.input)));
  const found: { input: unknown; length: number }[] = [];
  const domain = spec.domain();
  for (const input of domain ?? drawnInputs(spec, new Random(seed), count * DRAWS_PER_INPUT)) {
    if (!domain && found.length >= count) break;
    if (!isValid(spec, input)) continue;
    const text = spec.format(input);
    if (!seen.has(text)) found.push({ input, length: text.length });
    seen.add(text);
  }
  return found.sort((a, b) => a.length - b.length).map(({ input }) => input);
}

/** What the spec's generator makes. Some of it may be invalid, or repeated. */
export function* drawnInputs(
  spec: Spec,
  random: Random,
  draws: number,
  guard = (make: () => unknown): unknown => make(),
): Iterable<unknown> {
  const draw = (): unknown => spec.draw(random);
  for (let drawn = 0; drawn < draws; drawn++) {
    // Mostly tiny, where bugs are easy to read, with a tail of middling ones.
    random.begin(random.chance(0.85) ? random.int(1, 10) : random.int(11, 40));
    yield guard(() => (spec.definition.random ? spec.definition.random(random, draw) : draw()));
  }
}

/** The spec's worst cases; where it names none, every shape at its largest, if that is valid. */
export function largeInputs(spec: Spec, seed: number): [name: string, input: unknown][] {
  const fresh = (): Random => new Random(seed).begin(Infinity);
  const { large } = spec.definition;
  if (large) return Object.entries(large).map(([name, make]) => [name, make(fresh())]);
  if (spec.domain()) return [];
  const largest = spec.draw(fresh());
  return isValid(spec, largest) ? [['the largest input', largest]] : [];
}

/**
 * For a spec's own code on inputs that `kata verify` never gives it. If it throws there, the input
 * is given up, and the problem stays usable.
 */
export function unlessItThrows<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
