import { Audit, type Bounds } from './audit';
import { isNumber, withEach } from './parts';
import { withPatterns } from './patterns';
import { MAX_ELEMENTS, Random } from './random';
import { brokenConstraint, isValid, type Spec } from './spec';

export const DEFAULT_SEED = 1;
export const RANDOM_COUNT = 300;
const DRAWS_PER_INPUT = 40;

/** Distinct valid small inputs that no written case has, smallest first. */
export function randomInputs(spec: Spec, seed: number, count = RANDOM_COUNT): unknown[] {
  const { examples, edges } = spec.definition;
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

/** Sizes may share a budget, as in `m * n <= 10^5`, so one cap on all of them is raised while it can be. */
function largestWithinRules(spec: Spec, seed: number): unknown {
  const validAt = (cap: number): unknown => {
    const input = spec.draw(new Random(seed).begin(Infinity, cap));
    // A number may be a size too.
    const lowered = spec.params && withEach(input, (it) => (isNumber(it) ? Math.min(it, cap) : it));
    return [input, lowered].find((it) => it && isValid(spec, it));
  };
  let [cap, best] = [LEAST_CAP, validAt(LEAST_CAP)];
  for (let factor = 2; best !== undefined && factor > 1.005 && cap < MAX_ELEMENTS;) {
    const larger = validAt(Math.ceil(cap * factor));
    if (larger === undefined) factor = Math.sqrt(factor);
    else [cap, best] = [Math.ceil(cap * factor), larger];
  }
  return best;
}

/** A test of validity, in which `adjust` moves each bound by how far the `models` reach. */
export function validBeside(
  spec: Spec,
  models: unknown[],
  adjust: (bounds: Bounds, reached: Bounds) => Bounds,
): (input: unknown) => boolean {
  const reached = new Audit();
  for (const model of models) unlessItThrows(() => spec.audit(model, new Audit(reached.extents)));
  const adjusted = (bounds: Bounds, label: string): Bounds => {
    const extent = reached.extents.get(label);
    return extent ? adjust(bounds, [extent.least, extent.greatest]) : bounds;
  };
  return (input) =>
    !!unlessItThrows(() => !brokenConstraint(spec, input, new Audit(undefined, adjusted)));
}

/** Lets each allowed input through once, as JSON text, and none of those that are `known`. */
export class Sieve {
  private readonly seen: Set<string>;

  constructor(
    known: unknown[],
    readonly isAllowed: (input: unknown) => boolean,
  ) {
    this.seen = new Set(known.map((input) => JSON.stringify(input)));
  }

  /** It looks at no more than `tries` of the candidates, and stops once `most` are through. */
  *take(candidates: Iterable<unknown>, most = Infinity, tries = Infinity): Iterable<string> {
    for (const candidate of candidates) {
      const text = JSON.stringify(candidate);
      if (candidate !== undefined && !this.seen.has(text) && this.isAllowed(candidate)) {
        this.seen.add(text);
        yield text;
        most--;
      }
      if (most === 0 || --tries === 0) return;
    }
  }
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
