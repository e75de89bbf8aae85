import fc from 'fast-check';
import { difference, range, sum, sumBy, uniq } from 'lodash';
import {
  agrees,
  ascending,
  forAll,
  int,
  ints,
  longest,
  nums,
  pairs,
  runs,
  sortedNums,
  windows,
  word,
} from './support';

const isNotOne = (value) => value !== 1;

export const arrayChecks = {
  'hash-map': {
    countPairs: agrees(
      [nums, int(-3, 3)],
      (a, gap) => pairs(a).filter(([x, y]) => y - x === gap).length,
    ),
    groupBy: (groupBy) =>
      expect(groupBy(['ab', 'c', 'ba', 'ab'], (text) => [...text].sort().join(''))).toEqual([
        ['ab', 'ba', 'ab'],
        ['c'],
      ]),
    byFrequency: (byFrequency) =>
      forAll([ints(0, 3)], (a) => {
        const countOf = (value) => a.filter((other) => other === value).length;
        const found = byFrequency(a);
        expect(ascending(found)).toEqual(ascending(uniq(a)));
        expect(found.map(countOf)).toEqual(ascending(uniq(a).map(countOf)).reverse());
      }),
    absentValues: agrees([int(1, 8).chain((n) => ints(1, n, n, n))], (a) =>
      difference(range(1, a.length + 1), a),
    ),
  },

  'two-pointers': {
    countPairsBelow: agrees(
      [sortedNums, int(-6, 6)],
      (a, limit) => pairs(a).filter((pair) => sum(pair) < limit).length,
    ),
    palindromeAround: (palindromeAround) =>
      forAll([word('ab'), int(0, 1)], (text, gap) => {
        for (const left of range(text.length)) {
          const centred = range(left + 1)
            .filter((from) => 2 * left + gap - from < text.length)
            .map((from) => text.slice(from, 2 * left + gap - from + 1));
          const widest = centred.find((part) => part === [...part].reverse().join(''));
          expect(palindromeAround(text, left, left + gap)).toBe(widest ?? '');
        }
      }),
    keepInPlace: (keepInPlace) =>
      forAll([nums], (a) => {
        const expected = a.filter(isNotOne);
        expect(keepInPlace(a, isNotOne)).toBe(expected.length);
        expect(a.slice(0, expected.length)).toEqual(expected);
      }),
    intersect: agrees([sortedNums, sortedNums], (a, b) =>
      a.filter((value, i) => i - a.indexOf(value) < b.filter((other) => other === value).length),
    ),
    borders: agrees([word('ab', 12)], (text) =>
      range(1, text.length + 1).map((end) =>
        range(end).findLast((size) => text.slice(0, end).endsWith(text.slice(0, size))),
      ),
    ),
  },

  'sliding-window': {
    longestWithKinds: agrees([word('abcd'), int(0, 3)], (text, k) =>
      longest(runs(text).filter((run) => new Set(run).size <= k)),
    ),
    shortestWithOnes: agrees([ints(0, 1), int(1, 3)], (bits, k) => {
      const lengths = runs(bits)
        .filter((run) => sum(run) >= k)
        .map((run) => run.length);
      return ascending(lengths)[0] ?? -1;
    }),
    windowSums: agrees([nums, int(1, 4)], (a, k) => windows(a, k).map(sum)),
    windowsWithAll: agrees([word('abc'), word('ab', 3), int(1, 4)], (text, required, k) => {
      const hasEnough = (run, letter) => run.split(letter).length >= required.split(letter).length;
      return windows(text, k).filter((run) => [...required].every((it) => hasEnough(run, it)))
        .length;
    }),
  },

  'prefix-sums': {
    rangeSums: agrees([ints(-5, 5, 6), fc.array(ints(0, 5, 2, 2).map(ascending))], (a, queries) =>
      queries.map(([from, to]) => sum(a.slice(from, to + 1))),
    ),
    longestWithSum: agrees([nums, int(-4, 4)], (a, target) =>
      longest(runs(a).filter((run) => sum(run) === target)),
    ),
    maxOfOthers: agrees([nums], (a) => a.map((_, i) => Math.max(...a.toSpliced(i, 1)))),
  },

  simulation: {
    walk: (walk) => {
      expect(walk(1, 1, 'FRFRFRF')).toEqual([0, 0]);
      expect(walk(3, 2, 'FFFRFFF')).toEqual([2, 1]);
      expect(walk(3, 4, 'FFFRFFRFRF')).toEqual([1, 2]);
      expect(walk(3, 4, 'RRRRF')).toEqual([0, 1]);
      expect(walk(2, 2, 'FRFRFRF')).toEqual([0, 0]);
    },
    readWords: (readWords) =>
      forAll([fc.array(word('a1:', 12))], (words) => {
        expect(readWords(words.map((text) => `${text.length}:${text}`).join(''))).toEqual(words);
      }),
    stepInPlace: (stepInPlace) =>
      forAll([ints(0, 1)], (cells) => {
        const expected = cells.map((_, i) => cells[i - 1] ^ cells[i + 1]);
        stepInPlace(cells);
        expect(cells).toEqual(expected);
      }),
  },

  stack: {
    cancelPairs: agrees([word('abc')], (text) => {
      while (/(.)\1/.test(text)) text = text.replace(/(.)\1/, '');
      return text;
    }),
    nestedTotal: (nestedTotal) =>
      expect(['', '()', '12', '(1)(2)3', '((1)2)'].map(nestedTotal)).toEqual([0, 0, 3, 9, 8]),
    MaxStack: (MaxStack) =>
      forAll([fc.array(fc.option(int(-5, 5), { freq: 3 }))], (steps) => {
        const stack = new MaxStack();
        const model: number[] = [];
        for (const value of steps) {
          if (value === null) expect(stack.pop()).toBe(model.pop());
          else for (const target of [stack, model]) target.push(value);
          expect(stack.max()).toBe(Math.max(...model));
        }
      }),
  },

  'monotonic-stack': {
    nextSmaller: agrees([nums], (a) =>
      a.map((value, i) => range(i, a.length).find((j) => a[j] < value) ?? a.length),
    ),
    windowMinima: agrees([nums, int(1, 4)], (a, k) => windows(a, k).map((run) => Math.min(...run))),
  },

  'binary-search': {
    firstTrue: (firstTrue) => {
      forAll([sortedNums, int(-6, 6)], (a, target) => {
        expect(firstTrue(a.length, (i) => a[i] >= target)).toBe(a.filter((x) => x < target).length);
      });
      forAll([sortedNums.map(uniq), int(0, 8)], (a, cut) => {
        const rotated = [...a.slice(cut), ...a.slice(0, cut)];
        expect(rotated[firstTrue(a.length, (i) => rotated[i] <= rotated.at(-1))]).toBe(a[0]);
      });
      expect(firstTrue(2 ** 32, (i) => i >= 2 ** 32 - 5)).toBe(2 ** 32 - 5);
    },
    summit: (summit) =>
      forAll([int(0, 8), int(1, 8)], (top, rest) => {
        expect(summit(range(top + rest).map((i) => -Math.abs(i - top)))).toBe(top);
      }),
  },

  'binary-search-on-the-answer': {
    leastTime: agrees([ints(1, 6, 1), int(0, 12)], (machines: number[], items) =>
      range(73).find((time) => sumBy(machines, (minutes) => Math.floor(time / minutes)) >= items),
    ),
    longestPiece: agrees(
      [ints(1, 20), int(1, 30)],
      (ropes: number[], count) =>
        range(20, 0).find((size) => sumBy(ropes, (rope) => Math.floor(rope / size)) >= count) ?? 0,
    ),
  },

  'divide-and-conquer': {
    mergeSort: agrees([nums], ascending),
    quickselect: (quickselect) =>
      forAll([ints(-5, 5, 1)], (a) => {
        expect(a.map((_, k) => quickselect([...a], k))).toEqual(ascending(a));
      }),
  },

  heap: {
    BinaryHeap: (BinaryHeap) => {
      const step = fc.option(int(-20, 20), { freq: 4 });
      forAll([fc.array(step, { maxLength: 40, size: 'max' })], (steps) => {
        const heap = new BinaryHeap((a, b) => a - b);
        const model: number[] = [];
        for (const value of steps) {
          if (value === null) expect(heap.pop()).toBe(model.sort((a, b) => b - a).pop());
          else for (const target of [heap, model]) target.push(value);
        }
        expect(model.map(() => heap.pop())).toEqual(ascending(model));
      });
    },
    largestValues: agrees([nums, int(1, 5)], (a, k) => ascending(a).slice(-k), ascending),
    mergeSorted: agrees([fc.array(sortedNums, { maxLength: 5 })], (lists) =>
      ascending(lists.flat()),
    ),
    lowerMedians: agrees([nums], (a) => a.map((_, i) => ascending(a.slice(0, i + 1))[i >> 1])),
  },
};
