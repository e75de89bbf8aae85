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

/** Follows one case's calls, and collects the answers of equal calls between two updates. */
export class RandomCalls {
  private readonly series = new Map<string, { odds: Odds; answers: unknown[] }>();

  constructor(private readonly model: Randomised) {}

  isRandom([name]: Call): boolean {
    return Object.hasOwn(this.model.odds, name);
  }

  /** Records a random call's answer, and says whether it is possible. */
  accepts([name, ...args]: Call, answer: unknown): boolean {
    const call = `${name}(${args.map(formatValue).join(', ')})`;
    const series = this.series.get(call) ?? { odds: this.model.odds[name](...args), answers: [] };
    this.series.set(call, series);
    series.answers.push(answer);
    return series.odds.allows(answer);
  }

  /** Takes any other call. An update ends every series, so this returns the bias in them. */
  follow([name, ...args]: Call): string | undefined {
    const { updates = {} } = this.model;
    if (!Object.hasOwn(updates, name)) return undefined;
    const bias = this.bias();
    this.series.clear();
    updates[name](...args);
    return bias;
  }

  bias(): string | undefined {
    for (const [call, { odds, answers }] of this.series) {
      const finding = biasIn(answers, odds);
      if (finding) return `In ${grouped(answers.length)} calls of ${clip(call, 60)}, ${finding}`;
    }
    return undefined;
  }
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
