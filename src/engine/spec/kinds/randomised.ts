import { clip, grouped } from '../../../support/words';
import { formatValue } from '../notation';
import { biasIn, type Odds } from '../odds';
import { Random } from '../random';
import type { Argument, Call } from '../spec';

/** A model of a class that answers at random. Both parts are keyed by the method's name. */
export interface Randomised {
  /** What each random method may answer now. */
  odds: Record<string, (...args: Argument[]) => Odds>;
  /** Keeps the model up to date, for each method that changes the odds. */
  updates?: Record<string, (...args: Argument[]) => unknown>;
}

/** The answers of equal calls between two updates, keyed by the call. */
type Series = Map<string, { odds: Odds; answers: unknown[] }>;

/** Says what is wrong with the answers of the random calls among these. */
export function complaintOfChance(
  { odds, updates = {} }: Randomised,
  calls: Call[],
  answers: unknown[],
): string | undefined {
  const series: Series = new Map();
  for (const [index, [name, ...args]] of calls.entries()) {
    if (Object.hasOwn(odds, name)) {
      const call = `${name}(${args.map(formatValue).join(', ')})`;
      const own = series.get(call) ?? { odds: odds[name](...args), answers: [] };
      series.set(call, own);
      own.answers.push(answers[index]);
      if (own.odds.allows(answers[index])) continue;
      const got = clip(formatValue(answers[index]), 40);
      return `In call ${index + 1}, ${clip(call, 60)}: got ${got}, which is not a possible answer.`;
    }
    if (!Object.hasOwn(updates, name)) continue;
    const bias = biasAmong(series);
    if (bias) return bias;
    series.clear();
    updates[name](...args);
  }
  return biasAmong(series);
}

function biasAmong(series: Series): string | undefined {
  for (const [call, { odds, answers }] of series) {
    const finding = biasIn(answers, odds);
    if (finding) return `In ${grouped(answers.length)} calls of ${clip(call, 60)}, ${finding}`;
  }
  return undefined;
}

let source = new Random(0);

/** One function for every case, because an attempt or lodash may keep hold of it. */
function seededRandom(): number {
  return source.fraction();
}

/** Wraps `run` so that `Math.random` is seeded from `text` meanwhile, and a verdict can be repeated. */
export function withSeededMathRandom(text: string, run: () => void): () => void {
  let seed = 0;
  for (let i = 0; i < text.length; i++) seed = (Math.imul(seed, 31) + text.charCodeAt(i)) | 0;
  source = new Random(seed);
  return () => {
    const original = Math.random;
    Math.random = seededRandom;
    try {
      run();
    } finally {
      Math.random = original;
    }
  };
}
