import fc from 'fast-check';
import { range, sum, uniqBy } from 'lodash';
import { agrees, ascending, forAll, int, ints, longest, runs, subsets, word } from './support';

const inAnyOrder = (lists) => lists.map((list) => JSON.stringify(list)).sort();

const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, i) =>
        permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]),
      );

// Each subset of the moves is one choice of which moves climb two stairs.
const countsClimbs = agrees(
  [int(0, 6), int(0, 12)],
  (k, n) => subsets(range(k)).filter((doubles) => k + doubles.length === n).length,
);

function pathSums(grid, r = 0, c = 0) {
  if (grid[r]?.[c] === undefined) return [];
  const rests = [...pathSums(grid, r + 1, c), ...pathSums(grid, r, c + 1)];
  return (rests.length > 0 ? rests : [0]).map((rest) => grid[r][c] + rest);
}

const canPay = (sizes, target) =>
  target === 0 || sizes.some((size) => size <= target && canPay(sizes, target - size));

function cheapestJoin(piles) {
  if (piles.length === 1) return 0;
  const costs = range(piles.length - 1).map((i) => {
    const joined = piles[i] + piles[i + 1];
    return joined + cheapestJoin(piles.toSpliced(i, 2, joined));
  });
  return Math.min(...costs);
}

const interval = fc.tuple(int(-5, 10), int(1, 5)).map(([start, size]) => [start, start + size]);
const intervals = fc.array(interval, { maxLength: 6 });
const timeWithAtLeast = (list, k) =>
  range(-5, 15).filter((time) => list.filter(([a, b]) => a <= time && time < b).length >= k).length;
const isDisjoint = (list) => timeWithAtLeast(list, 2) === 0;

export const choiceChecks = {
  backtracking: {
    baskets: agrees(
      [ints(1, 4, 0, 6), int(0, 12)],
      (prices, budget) =>
        uniqBy(subsets(ascending(prices)), String).filter((basket) => sum(basket) <= budget),
      inAnyOrder,
    ),
    spacedOrders: (spacedOrders) => {
      const isSpaced = (order) => order.every((value, i) => Math.abs(value - order[i - 1]) !== 1);
      for (const n of range(7)) {
        expect(spacedOrders(n)).toEqual(permutations(range(1, n + 1)).filter(isSpaced));
      }
    },
    countRoutes: (countRoutes) => {
      const open = (size) => range(size).map(() => range(size).fill(0));
      // The known numbers of self-avoiding walks between the corners of a square.
      expect([1, 2, 3, 4].map((size) => countRoutes(open(size)))).toEqual([1, 2, 12, 184]);
      const ring = () => open(3).with(1, [0, 1, 0]);
      const grid = ring();
      expect(countRoutes(grid)).toBe(2);
      expect(grid).toEqual(ring());
      expect(countRoutes([[0, 0, 1]])).toBe(0);
    },
  },

  'dynamic-programming': {
    ways: countsClimbs,
    waysByMemo: (waysByMemo) => {
      countsClimbs(waysByMemo);
      expect(waysByMemo(50, 75)).toBe(126_410_606_437_752); // 50 choose 25
    },
    waysByTable: countsClimbs,
    waysByRow: countsClimbs,
    smallestRunSum: agrees([ints(-5, 5, 1)], (a) => Math.min(...runs(a).map(sum))),
    bestProfit: agrees([ints(0, 9, 0, 7), int(0, 3)], (prices, fee) => {
      const plans = subsets(prices).filter((trades) => trades.length % 2 === 0);
      const profit = (trades) => sum(trades.map((price, i) => (i % 2 ? price - fee : 0 - price)));
      return Math.max(...plans.map(profit));
    }),
  },

  'grid-dp': {
    mostCoins: agrees(
      [int(1, 4).chain((cols) => fc.array(ints(0, 9, cols, cols), { minLength: 1, maxLength: 4 }))],
      (grid) => Math.max(...pathSums(grid)),
    ),
    fewestDeletions: agrees([word('abc', 6), word('abc', 6)], (a, b) => {
      const inB = new Set(subsets(b).map(String));
      return a.length + b.length - 2 * longest(subsets(a).filter((kept) => inB.has(String(kept))));
    }),
  },

  knapsack: {
    mostValue: agrees(
      [fc.array(ints(1, 6, 2, 2), { maxLength: 6 }), int(0, 14)],
      (items, capacity) => {
        const fitting = subsets(items).filter(
          (bag) => sum(bag.map(([weight]) => weight)) <= capacity,
        );
        return Math.max(...fitting.map((bag) => sum(bag.map(([, value]) => value))));
      },
    ),
    canBuy: agrees([ints(2, 9, 0, 3), int(0, 20)], canPay),
  },

  'interval-dp': {
    palindromeTable: agrees([word('ab')], (text) => {
      const isPalindrome = (part) => part !== '' && part === [...part].reverse().join('');
      const indices = range(text.length);
      return indices.map((i) => indices.map((j) => isPalindrome(text.slice(i, j + 1))));
    }),
    cheapestJoin: agrees([ints(1, 9, 1, 6)], cheapestJoin),
  },

  greedy: {
    mostTasks: agrees([ints(1, 12, 0, 7), int(0, 25)], (durations, time) =>
      longest(subsets(durations).filter((tasks) => sum(tasks) <= time)),
    ),
    fewestCharges: agrees([ints(1, 6, 0, 7), int(5, 10)], (legs, limit) => {
      const works = (stops) =>
        [0, ...stops].every((from, i) => sum(legs.slice(from, stops[i])) <= limit);
      const plans = subsets(range(legs.length)).filter(works);
      return ascending(plans.map((stops) => stops.length))[0] ?? -1;
    }),
  },

  intervals: {
    coveredLength: agrees([intervals], (list) => timeWithAtLeast(list, 1)),
    largestSchedule: (largestSchedule) =>
      forAll([intervals], (list) => {
        const chosen = largestSchedule(list);
        expect(list).toEqual(expect.arrayContaining(chosen));
        expect(isDisjoint(chosen)).toBe(true);
        expect(chosen).toHaveLength(longest(subsets(list).filter(isDisjoint)));
      }),
    busyTime: agrees([intervals, int(1, 3)], timeWithAtLeast),
  },
};
