import { withPatterns } from './patterns';
import { MAX_ELEMENTS, Random } from './random';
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
  const make = (): unknown =>
    spec.definition.random
      ? spec.definition.random(random, draw)
      : withPatterns(spec, draw(), random);
  for (let drawn = 0; drawn < draws; drawn++) {
    // Mostly tiny, where bugs are easy to read, with a tail of middling ones.
    random.begin(random.chance(0.85) ? random.int(1, 10) : random.int(11, 40));
    yield guard(make);
  }
}

/** The spec's worst cases; where it names none, the largest input that is valid. */
export function largeInputs(spec: Spec, seed: number): [name: string, input: unknown][] {
  const fresh = (): Random => new Random(seed).begin(Infinity);
  const { large } = spec.definition;
  if (large) return Object.entries(large).map(([name, make]) => [name, make(fresh())]);
  if (spec.domain()) return [];
  const largest = spec.draw(fresh());
  if (isValid(spec, largest)) return [['the largest input', largest]];
  const capped = largestWithinRules(spec, seed);
  return capped === undefined ? [] : [['the largest input that keeps the rules', capped]];
}

const LEAST_CAP = 32;

/** Draws no length above `cap`, unless a shape demands it. */
class CappedRandom extends Random {
  constructor(
    seed: number,
    private readonly cap: number,
  ) {
    super(seed);
  }

  override length(min: number, max: number): number {
    return super.length(min, Math.max(min, Math.min(max, this.cap)));
  }
}

/** Sizes may share a budget, as in `m * n <= 10^5`, so one cap on all of them is raised while it can be. */
function largestWithinRules(spec: Spec, seed: number): unknown {
  const validAt = (cap: number): unknown => {
    const input = spec.draw(new CappedRandom(seed, cap).begin(Infinity)) as object;
    if (isValid(spec, input)) return input;
    // A number may be a size too.
    const lowered = Object.fromEntries(
      Object.entries(input).map(([name, it]) => [
        name,
        typeof it === 'number' ? Math.min(it, cap) : it,
      ]),
    );
    return spec.params && isValid(spec, lowered) ? lowered : undefined;
  };
  let [cap, best] = [LEAST_CAP, validAt(LEAST_CAP)];
  for (let factor = 2; best !== undefined && factor > 1.005 && cap < MAX_ELEMENTS;) {
    const larger = validAt(Math.ceil(cap * factor));
    if (larger === undefined) factor = Math.sqrt(factor);
    else [cap, best] = [Math.ceil(cap * factor), larger];
  }
  return best;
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
