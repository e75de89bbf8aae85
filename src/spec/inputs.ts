import { Random } from './random';
import { isValid, type Spec } from './spec';

export const DEFAULT_SEED = 1;
export const RANDOM_COUNT = 300;
const MAX_DRAWS = RANDOM_COUNT * 40;

/** Distinct valid small inputs that no written case has, smallest first. */
export function randomInputs(spec: Spec, seed: number, count = RANDOM_COUNT): unknown[] {
  const { examples, edges = {} } = spec.definition;
  const seen = new Set([...examples, ...Object.values(edges)].map((it) => spec.format(it.input)));
  const found: { input: unknown; length: number }[] = [];
  const offer = (input: unknown): void => {
    if (!isValid(spec, input)) return;
    const text = spec.format(input);
    if (!seen.has(text)) found.push({ input, length: text.length });
    seen.add(text);
  };

  const domain = spec.domain();
  if (domain) {
    domain.forEach(offer);
  } else {
    const random = new Random(seed);
    const draw = (): unknown => spec.draw(random);
    const draws = (MAX_DRAWS * count) / RANDOM_COUNT;
    for (let drawn = 0; drawn < draws && found.length < count; drawn++) {
      // Mostly tiny, where bugs are easy to read, with a tail of middling ones.
      random.begin(random.chance(0.85) ? random.int(1, 10) : random.int(11, 40));
      offer(spec.definition.random ? spec.definition.random(random, draw) : draw());
    }
  }
  return found.sort((a, b) => a.length - b.length).map(({ input }) => input);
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
