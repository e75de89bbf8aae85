import path from 'node:path';
import range from 'lodash/range';
import { editsFor } from '../../src/engine/feedback/speed-up';
import type { Result, Slow } from '../../src/engine/judge/result';
import { slowLines } from '../../src/report/slow';
import { PLAIN } from '../../src/report/style';
import { PracticeFolder } from '../support/practice-folder';
import { costNotes } from './cost';

const DEAD_END = 'a dead end after countless beginnings';
const ROUTES = 'countless routes and no cycle';

const SHORT_DEAD_END = { s: `${'1'.repeat(13)}00` };
/** Two courses in each term, which both need both courses of the next. */
const FEW_ROUTES = {
  numCourses: 16,
  prerequisites: range(14).flatMap((it) => [2, 3].map((step) => [it, it - (it % 2) + step])),
};
const land = (side: number) => ({ grid: range(side).map(() => Array(side).fill('1')) });

/** Decode Ways, with room for a memo. The line that a note should name ends in `// here`. */
const decodes = ({ head = 'i', lookUp = '', store = 'ways', call = (i) => `count(${i})` }) => `
function numDecodings(s) {
  const memo = {};
  function count(${head}) {${head.includes('=') ? ' // here' : ''}
    if (i >= s.length) return i === s.length ? 1 : 0;
    if (s[i] === '0') return 0;
    ${lookUp}
    const ways = ${call('i + 1')} + (s.slice(i, i + 2) <= '26' ? ${call('i + 2')} : 0); // here
    return ${store};
  }
  return count(0);
}`;

const FALSY_MEMO = decodes({
  lookUp: 'if (memo[i]) return memo[i]; // here',
  store: '(memo[i] = ways)',
});
const NEW_MEMO = decodes({
  head: 'i, seen = new Map()',
  lookUp: 'if (seen.has(i)) return seen.get(i);',
  store: '(seen.set(i, ways), ways)',
});

const flood = (afterTaking: string, beforeAdding: string) => `
function numIslands(grid) {
  let islands = 0;
  grid.forEach((row, r) => row.forEach((_, c) => {
    if (row[c] !== '1') return;
    islands++;
    const queue = [[r, c]];
    for (let head = 0; head < queue.length; head++) {
      const [y, x] = queue[head];
      ${afterTaking}
      for (const [v, u] of [[y + 1, x], [y, x + 1], [y - 1, x], [y, x - 1]]) {
        if (grid[v]?.[u] !== '1') continue;
        ${beforeAdding}
        queue.push([v, u]);
      }
    }
  }));
  return islands;
}`;

const LOGS = `
function containsDuplicate(nums) {
  const seen = new Set();
  for (const num of nums) {
    if (seen.has(num)) return true;
    seen.add(num);
    console.log([...seen].join()); // here
  }
  return false;
}`;

const markedLine = (source: string) =>
  source.split('\n').findIndex((it) => it.endsWith('// here')) + 1;

test.each([
  [
    'no memo',
    91,
    decodes({}),
    SHORT_DEAD_END,
    'repeated-calls',
    'exponential',
    /count\(\d+\) was solved \d+ times/,
  ],
  ['a stored 0', 91, FALSY_MEMO, SHORT_DEAD_END, 'memo-misses', 'exponential', /The memo held 0/],
  [
    'a new memo in each call',
    91,
    NEW_MEMO,
    SHORT_DEAD_END,
    'memo-misses',
    'exponential',
    /one seen/,
  ],
  [
    'an answer that is stored on one path only',
    139,
    `function wordBreak(s, wordDict) {
      const works = new Map();
      const from = (i) => {
        if (i === s.length) return true;
        if (works.has(i)) return works.get(i);
        for (const word of wordDict) {
          if (s.startsWith(word, i) && from(i + word.length)) return works.set(i, true).get(i);
        }
        return false; // here
      };
      return from(0);
    }`,
    'every letter is in some word, but the middle cannot be covered',
    'memo-misses',
    'exponential',
    /is not stored/,
  ],
  [
    'a running total in the key',
    64,
    `function minPathSum(grid) {
      const memo = new Map();
      function best(r, c, sum) {
        if (r === grid.length || c === grid[0].length) return Infinity;
        if (r === grid.length - 1 && c === grid[0].length - 1) return sum + grid[r][c];
        const key = r + ',' + c + ',' + sum;
        if (memo.has(key)) return memo.get(key); // here
        const least = Math.min(best(r + 1, c, sum + grid[r][c]), best(r, c + 1, sum + grid[r][c]));
        memo.set(key, least);
        return least;
      }
      return best(0, 0, 0);
    }`,
    undefined,
    'memo-misses',
    'exponential',
    /Only sum differed/,
  ],
  [
    'every subsequence, built in one array',
    300,
    `function lengthOfLIS(nums) {
      const [chosen, lengths] = [[], [0]];
      function extend(i) {
        lengths[0] = Math.max(lengths[0], chosen.length);
        for (; i < nums.length; i++) {
          if (chosen.at(-1) >= nums[i]) continue;
          chosen.push(nums[i]);
          extend(i + 1); // here
          chosen.pop();
        }
      }
      extend(0);
      return lengths[0];
    }`,
    { nums: range(10) },
    'nested-loops',
    'exponential',
    /one sequence of choices after another/,
  ],
  [
    'a path that is copied at each step, so that the first dive is costly',
    207,
    `function canFinish(numCourses, prerequisites) {
      const needs = _.groupBy(prerequisites, 0);
      function isSafe(course, path) {
        if (path.has(course)) return false;
        for (const [, first] of needs[course] ?? []) {
          if (!isSafe(first, new Set([...path, course]))) return false; // here
        }
        return true;
      }
      return _.range(numCourses).every((course) => isSafe(course, new Set()));
    }`,
    ROUTES,
    'repeated-calls',
    'exponential',
    /Only path differed/,
  ],
  [
    'a chain of calls that starts many times, which is quadratic',
    128,
    `function longestConsecutive(nums) {
      const values = new Set(nums);
      function runFrom(num) {
        return values.has(num) ? 1 + runFrom(num + 1) : 0; // here
      }
      return nums.reduce((most, num) => Math.max(most, values.has(num - 1) ? 0 : runFrom(num)), 0);
    }`,
    'the start of a long run is repeated',
    'repeated-calls',
    'n^2',
    /runFrom\(\d+\) was solved/,
  ],
  [
    'two calls on one half, which is linear',
    50,
    `function myPow(x, n) {
      if (n < 0) return 1 / myPow(x, -n);
      return n === 0 ? 1 : myPow(x, Math.floor(n / 2)) * myPow(x, Math.floor(n / 2)) * (n % 2 ? x : 1); // here
    }`,
    undefined,
    'repeated-calls',
    'n',
    /myPow\(.*\) was solved/,
  ],
  [
    'a mark that is taken away',
    207,
    `function canFinish(numCourses, prerequisites) {
      const needs = Array.from({ length: numCourses }, () => []);
      for (const [course, first] of prerequisites) needs[course].push(first);
      const isOpen = [];
      function isSafe(course) {
        if (isOpen[course]) return false;
        isOpen[course] = true;
        for (const first of needs[course]) if (!isSafe(first)) return false;
        isOpen[course] = false; // here
        return true;
      }
      return prerequisites.every(([course]) => isSafe(course));
    }`,
    FEW_ROUTES,
    'revisits',
    'exponential',
    /isSafe\(\d+\) was expanded/,
  ],
  [
    'a late mark',
    200,
    flood("grid[y][x] = '0'; // here", ''),
    land(6),
    'revisits',
    'exponential',
    /only after it leaves the queue/,
  ],
  [
    'a search from every source',
    542,
    `function updateMatrix(mat) {
      return mat.map((row, r) => row.map((_, c) => { // here
        const [queue, seen] = [[[r, c, 0]], new Set([r + ',' + c])];
        for (const [y, x, distance] of queue) {
          if (mat[y][x] === 0) return distance;
          for (const [v, u] of [[y + 1, x], [y, x + 1], [y - 1, x], [y, x - 1]]) {
            if (mat[v]?.[u] === undefined || seen.has(v + ',' + u)) continue;
            seen.add(v + ',' + u);
            queue.push([v, u, distance + 1]);
          }
        }
      }));
    }`,
    undefined,
    'revisits',
    '(m·n)^2',
    /starts afresh/,
  ],
  [
    'a scan in a chain of calls',
    1,
    `function twoSum(nums, target) {
      for (const [i, num] of nums.entries()) {
        const j = nums
          .indexOf(target - num, i + 1); // here
        if (j > 0) return [i, j];
      }
    }`,
    undefined,
    'costly-built-in',
    'n^2',
    /the indexOf on line 4/,
  ],
  [
    'a sorted array for a stream',
    295,
    `class MedianFinder {
      sorted = [];
      addNum(num) {
        this.sorted.splice(_.sortedIndex(this.sorted, num), 0, num); // here
      }
      findMedian() {
        const { length } = this.sorted;
        return (this.sorted[length >> 1] + this.sorted[(length - 1) >> 1]) / 2;
      }
    }`,
    undefined,
    'costly-built-in',
    'n^2',
    /the splice/,
  ],
  [
    'a sort where a set would do',
    128,
    `function longestConsecutive(nums) {
      const sorted = [...new Set(nums)].sort((a, b) => a - b); // here
      let [longest, run] = [0, 0];
      for (const [i, num] of sorted.entries()) {
        run = num === sorted[i - 1] + 1 ? run + 1 : 1;
        longest = Math.max(longest, run);
      }
      return longest;
    }`,
    undefined,
    'costly-built-in',
    'n log n',
    /the sort on line 2 ran once/,
  ],
  [
    'a loop over every value',
    875,
    `function minEatingSpeed(piles, h) {
      for (let speed = 1; ; speed++) { // here
        if (_.sum(piles.map((pile) => Math.ceil(pile / speed))) <= h) return speed;
      }
    }`,
    { piles: [5000, 4000, 3000], h: 3 },
    'nested-loops',
    'n',
    /Larger numbers in the input mean more turns/,
  ],
])('%s', async (_, problem, source, failedOn, cause, growthClass, text) => {
  const [slow, growth] = await costNotes(problem, source, failedOn);
  expect(slow).toMatchObject({
    cause,
    line: markedLine(source),
    text: expect.stringMatching(text),
  });
  expect([growth.kind, growth.class]).toEqual(['growth', growthClass]);
});

test('a built-in is not blamed where the loops together take far too many steps', async () => {
  const source = `function containsDuplicate(nums) {
    for (let round = 0; round < 8; round++) {
      for (const _ of nums);
      for (const _ of nums);
      for (const _ of nums);
      nums.concat(0, 0);
    }
    return false;
  }`;
  expect((await costNotes(217, source, { nums: range(200) }))[0].cause).toBe('nested-loops');
});

test('logging is blamed for a limit, and never for growth', async () => {
  expect(await costNotes(217, LOGS)).toEqual([]);
  expect(await costNotes(217, LOGS, { nums: range(100) })).toMatchObject([
    { kind: 'slow', cause: 'logging', line: markedLine(LOGS) },
  ]);
});

test.each([
  ['a search that marks in time', 200, flood("grid[y][x] = '0';", "grid[v][u] = '0';"), land(24)],
  ['a memo that works', 91, FALSY_MEMO.replace('if (memo[i])', 'if (i in memo)'), DEAD_END],
  [
    'an endless loop',
    91,
    'function numDecodings(s) { for (let i = 0; i < s.length; ); }',
    's = "12"',
  ],
  [
    'a memo around a callback',
    678,
    `function checkValidString(s) {
      const memo = {};
      const closes = (i, open) =>
        i === s.length ? open === 0 : (memo[[i, open]] ??= { '(': [1], ')': [-1], '*': [1, 0, -1] }[s[i]]
          .some((change) => open + change >= 0 && closes(i + 1, open + change)));
      return closes(0, 0);
    }`,
    undefined,
  ],
  [
    'a search for each word, where the best solution backtracks too',
    212,
    `function findWords(board, words) {
      function spells(word, i, r, c) {
        if (i === word.length) return true;
        if (board[r]?.[c] !== word[i]) return false;
        board[r][c] = '';
        const found = [[1, 0], [0, 1], [-1, 0], [0, -1]].some(([y, x]) => spells(word, i + 1, r + y, c + x));
        board[r][c] = word[i];
        return found;
      }
      return words.filter((word) => board.some((row, r) => row.some((_, c) => spells(word, 0, r, c))));
    }`,
    'thousands of words share a beginning that is everywhere',
  ],
  [
    'real backtracking',
    52,
    `function totalNQueens(n) {
      const columns = [];
      function place(row) {
        if (row === n) return 1;
        let ways = 0;
        for (let c = 0; c < n; c++) {
          if (columns.some((it, r) => it === c || Math.abs(it - c) === row - r)) continue;
          columns.push(c);
          ways += place(row + 1);
          columns.pop();
        }
        return ways;
      }
      return place(0);
    }`,
    { n: 6 },
  ],
])('no repeat is claimed for %s', async (_, problem, source, failedOn) => {
  const notes = await costNotes(problem, source, failedOn);
  expect(
    notes.filter((it) => /repeated|memo|revisits|exponential/.test(`${it.cause}${it.class}`)),
  ).toEqual([]);
});

test.each([
  [FALSY_MEMO, { kind: 'memo-ignored' }, 'if (memo[i] !== undefined) return'],
  [NEW_MEMO, { kind: 'new-memo', table: 'seen' }, 'count(i + 1, seen)'],
  [decodes({}), { kind: 'no-memo' }, 'if (!memo2.has(key)) memo2.set(key, solve());'],
  [LOGS, { kind: 'logging' }, 'seen.add(num); // here\n  }'],
])('a small change is proposed: %#', (source, waste, changed) => {
  const [edit] = editsFor(source, { file: 'a.js', line: markedLine(source), waste } as Slow);
  expect(edit).toContain(changed);
});

test('the command to watch slow code names the file that was judged', () => {
  const waste = { kind: 'loops', steps: 9 } as const;
  const file = path.resolve('solutions/other.js');
  const note = { kind: 'slow', file, line: 1, code: '', input: '[]', size: 0, waste } as const;
  const lines = slowLines(note, { file, problem: { number: 1 } } as Result, process.cwd(), PLAIN);
  expect(lines.at(-1)).toBe('Watch it run:  node kata trace 1 solutions/other.js');
});

test('after a time limit, trace takes the small input, and --reveal shows a judged change', async () => {
  const folder = new PracticeFolder({ 'solutions/91.js': FALSY_MEMO });
  const env = { KATA_TIME_SCALE: '0.25' };
  const { verdict, notes } = await folder.json(['judge', '91', '--reveal'], { env });
  expect([verdict, notes[0].diff]).toEqual([
    'time-limit',
    expect.stringContaining('!== undefined'),
  ]);
  expect((await folder.kata(['trace', '91'])).stdout).toContain(notes[0].input);
});
