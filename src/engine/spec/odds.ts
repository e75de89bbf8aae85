import { clip, grouped } from '../../support/words';
import { tally } from './checkers';
import { formatValue } from './notation';

/** The most chance that fair answers have of being called biased, for one series of calls. */
const FALSE_ALARM = 1e-10;
/** Fewer answers than this are only checked for being possible. */
const MIN_SAMPLE = 20;
/** Up to this length, each whole order of a shuffle is counted. */
const MAX_COUNTED_ORDER = 6;

/** The answers that a call may give, and how likely each must be. */
export interface Odds {
  allows(answer: unknown): boolean;
  /** The ways to count this many answers. One with more outcomes than answers is not worth it. */
  views(sample: number): View[];
}

/** One way to count answers, such as by their first element. Outcomes are written as text. */
interface View {
  chances: Map<string, number>;
  outcomeOf(answer: unknown): string;
  /** What is counted, such as `the answer`. */
  subject: string;
}

/** Each item is equally likely. Pass a `Set` where it changes often, since that is not copied. */
export function oneOf(items: ReadonlySet<unknown> | readonly unknown[]): Odds {
  const keys = 'has' in items ? undefined : new Set(items.map(formatValue));
  const size = 'has' in items ? items.size : keys!.size;
  return {
    allows: (answer) => ('has' in items ? items.has(answer) : keys!.has(formatValue(answer))),
    views: (sample) => (size > sample ? [] : [wholeAnswer(chancesOf([...items]))]),
  };
}

/** An index of `weights`, with a chance in proportion to its weight. */
export function weighted(weights: readonly number[]): Odds {
  return {
    allows: (answer) => typeof answer === 'number' && weights[answer] > 0,
    views(sample) {
      if (weights.length > sample) return [];
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      const chances = weights.map((weight, index) => [String(index), weight / total] as const);
      return [wholeAnswer(new Map(chances.filter(([, chance]) => chance > 0)))];
    },
  };
}

/** The items in any order, each order equally likely. */
export function shuffleOf(items: readonly unknown[]): Odds {
  const contentOf = (list: readonly unknown[]): string => list.map(formatValue).sort().join();
  const content = contentOf(items);
  return {
    allows: (answer) => Array.isArray(answer) && contentOf(answer) === content,
    views(sample) {
      if (items.length > sample) return [];
      const chances = chancesOf(items);
      const places = items.map((_, index) => ({
        chances,
        outcomeOf: (answer: unknown) => formatValue((answer as unknown[])[index]),
        subject: `the element at index ${index}`,
      }));
      if (items.length > MAX_COUNTED_ORDER) return places;
      return [wholeAnswer(chancesOf(ordersOf(items))), ...places];
    },
  };
}

function wholeAnswer(chances: Map<string, number>): View {
  return { chances, outcomeOf: formatValue, subject: 'the answer' };
}

function chancesOf(items: readonly unknown[]): Map<string, number> {
  const counts = tally(items.map(formatValue));
  return new Map([...counts].map(([outcome, count]) => [outcome, count / items.length]));
}

function ordersOf(items: readonly unknown[]): unknown[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, i) => ordersOf(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
}

/**
 * Tests each view three ways: all of its counts together, each count alone, and how often an outcome
 * comes twice running, which catches code that takes turns. The tests share `FALSE_ALARM`.
 * The finding completes "In 500 calls, …".
 */
export function biasIn(answers: unknown[], odds: Odds): string | undefined {
  if (answers.length < MIN_SAMPLE) return undefined;
  const views = odds.views(answers.length);
  const tests = views.reduce((sum, view) => sum + view.chances.size + 2, 0);
  const limit = Math.log(tests / FALSE_ALARM);
  const tooFar = ({ count, fair }: Cell): string =>
    `in ${grouped(count)} of them, where about ${grouped(fair)} would be fair. ` +
    'That is too far off to be chance.';

  for (const { chances, outcomeOf, subject } of views) {
    const outcomes = answers.map((answer) => outcomeOf(answer));
    const counts = tally(outcomes);
    const cells = [...chances].map(([outcome, chance]) => {
      const cell = { count: counts.get(outcome) ?? 0, fair: chance * answers.length };
      return { ...cell, outcome, surprise: surpriseOfOne(cell, answers.length) };
    });
    const worst = cells.reduce((most, cell) => (cell.surprise > most.surprise ? cell : most));
    if (worst.surprise > limit) {
      return `${subject} was ${clip(worst.outcome, 40)} ${tooFar(worst)}`;
    }
    if (surpriseOf(cells) > limit) {
      const example = `it was ${clip(worst.outcome, 40)} in ${grouped(worst.count)} of them`;
      return (
        `the counts for ${subject} are together too uneven to be chance. ` +
        `For example, ${example}, where about ${grouped(worst.fair)} would be fair.`
      );
    }

    // Pairs that do not overlap are independent of one another.
    const pairs = answers.length >> 1;
    const repeats = {
      count: outcomes.filter((outcome, i) => i % 2 === 1 && outcome === outcomes[i - 1]).length,
      fair: pairs * [...chances.values()].reduce((sum, chance) => sum + chance ** 2, 0),
    };
    if (surpriseOfOne(repeats, pairs) > limit) {
      return (
        `taken as ${grouped(pairs)} pairs, ${subject} was the same for both calls ` +
        `${tooFar(repeats)} Each call must be independent of the one before.`
      );
    }
  }
  return undefined;
}

/** How often an outcome came, and how often it would on average. */
interface Cell {
  count: number;
  fair: number;
}

/**
 * Fair answers give counts this uneven with a chance of at most e^-surprise. This is a Chernoff bound
 * on the G statistic. Unlike a chi-squared table, it holds for small samples and rare outcomes too.
 */
function surpriseOf(cells: Cell[]): number {
  const freedom = cells.length - 1;
  const divergence = cells.reduce(
    (sum, { count, fair }) => (count === 0 ? sum : sum + count * Math.log(count / fair)),
    0,
  );
  if (freedom === 0 || divergence <= freedom) return 0;
  return divergence - freedom * (1 + Math.log(divergence / freedom));
}

function surpriseOfOne({ count, fair }: Cell, total: number): number {
  return surpriseOf([
    { count, fair },
    { count: total - count, fair: total - fair },
  ]);
}
