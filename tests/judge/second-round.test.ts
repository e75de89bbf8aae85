import { PracticeFolder } from '../support/practice-folder';
import { SHRUNK, verdictIn, verdictOn } from '../support/verdict';

/** The attempt passes every case of the suite, so only the second round can reject it. */
function expectCaught(result, verdict) {
  expect(result.verdict).toBe(verdict);
  expect(result.passed).toBe(result.total - 1);
  expect(result.cases.at(-1).verdict).toBe(verdict);
}

const marksNodes = (mark) => `function hasCycle(head) {
  for (let node = head; node; node = node.next) {
    if (node.val === ${mark}) return true;
    node.val = ${mark};
  }
  return false;
}`;

const marksCells = (mark) => `function setZeroes(matrix) {
  const mark = (r, c) => { if (matrix[r][c] !== 0) matrix[r][c] = ${mark}; };
  matrix.forEach((row, r) => row.forEach((cell, c) => {
    if (cell !== 0) return;
    row.forEach((_, other) => mark(r, other));
    matrix.forEach((_, other) => mark(other, c));
  }));
  for (const row of matrix) row.forEach((cell, c) => { if (cell === ${mark}) row[c] = 0; });
}`;

describe("the attempt's own constants", () => {
  test.each([
    [141, marksNodes('-17'), '-17'],
    [141, marksNodes('3 * 11111 + 7'), '33340'],
    [73, marksCells('-1500'), '-1500'],
  ])('become values in problem %i', async (problem, source, value) => {
    const result = await verdictOn(problem, source, 'js', SHRUNK);
    expect(result.verdict).toBe('wrong-answer');
    expect(result.failure.input).toContain(value);
  });

  test('come from an imported file too, and give the same result every time', async () => {
    const folder = new PracticeFolder({
      'solutions/lib/mark.ts': 'export const MARK = -(1e9 + 7);',
      'solutions/73.ts': `import { MARK } from './lib/mark';\nexport ${marksCells('MARK')}`,
    });
    const result = await verdictIn(folder, 73, SHRUNK);
    expectCaught(result, 'wrong-answer');
    expect(result.failure.input).toBe('matrix = [[-1000000007]]');
    expect((await verdictIn(folder, 73)).cases).toEqual(result.cases);
  });

  test('may be strings', async () => {
    const source = `const encode = (strs) => strs.map((it) => it + '<#|#>').join('');
      const decode = (text) => text.split('<#|#>').slice(0, -1);`;
    expect((await verdictOn(271, source, 'js', SHRUNK)).failure.input).toContain('<#|#>');
  });

  test('stay out where the constraints forbid them', async () => {
    expect((await verdictOn(141, marksNodes('100001'), 'js')).verdict).toBe('accepted');
  });
});

const groupsBy = (base) => `function groupAnagrams(strs) {
  const groups = new Map();
  for (const word of strs) {
    let key = 0n;
    for (const letter of word) key += ${base}n ** BigInt(letter.charCodeAt(0) - 97);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(word);
  }
  return [...groups.values()];
}`;

test.each([
  ['powers of 7', 49, groupsBy(7)],
  ['powers of 29', 49, groupsBy(29)],
  [
    'XOR, sum and product',
    242,
    `function isAnagram(s, t) {
      const hash = (text) => {
        let [xor, sum, product] = [0, 0, 1];
        for (const letter of text) {
          const code = letter.charCodeAt(0);
          [xor, sum, product] = [xor ^ code, sum + code, (product * code) % 1000000007];
        }
        return [text.length, xor, sum, product].join();
      };
      return hash(s) === hash(t);
    }`,
  ],
  [
    'sums of cubes',
    438,
    `function findAnagrams(s, p) {
      const cube = (text, i) => (text.charCodeAt(i) - 97) ** 3;
      const starts = [];
      let gap = 0;
      for (let i = 0; i < p.length; i++) gap += cube(p, i);
      for (let i = 0; i < s.length; i++) {
        gap -= cube(s, i) - (i >= p.length ? cube(s, i - p.length) : 0);
        if (i >= p.length - 1 && gap === 0) starts.push(i - p.length + 1);
      }
      return starts;
    }`,
  ],
])('a hash of %s collides in problem %i', async (_, problem, source) => {
  expectCaught(await verdictOn(problem, source, 'js'), 'wrong-answer');
});

describe('a worst case in one direction only', () => {
  test.each([
    [
      128,
      `function longestConsecutive(nums) {
        const values = new Set(nums);
        let longest = 0;
        for (const top of nums) {
          if (values.has(top + 1)) continue;
          let length = 1;
          while (values.has(top - length)) length++;
          longest = Math.max(longest, length);
        }
        return longest;
      }`,
    ],
    [
      134,
      `function canCompleteCircuit(gas, cost) {
        const gains = gas.map((fuel, i) => fuel - cost[i]);
        if (_.sum(gains) < 0) return -1;
        const lasts = (start) => {
          for (let tank = 0, i = start; i < gains.length; i++) if ((tank += gains[i]) < 0) return false;
          return true;
        };
        return Math.max(0, gains.findIndex((gain, start) => gain > 0 && lasts(start)));
      }`,
    ],
    [
      239,
      `function maxSlidingWindow(nums, k) {
        const maxima = new Array(nums.length - k + 1);
        let max = -Infinity;
        for (let start = nums.length - k; start >= 0; start--) {
          if (max === -Infinity || nums[start + k] === max) {
            max = -Infinity;
            for (let i = start; i < start + k; i++) max = Math.max(max, nums[i]);
          }
          maxima[start] = max = Math.max(max, nums[start]);
        }
        return maxima;
      }`,
    ],
    [
      215,
      `function findKthLargest(nums, k) {
        for (;;) {
          const pivot = nums[0];
          const above = nums.filter((it) => it > pivot);
          const below = nums.filter((it) => it < pivot);
          if (k <= above.length) nums = above;
          else if (k <= nums.length - below.length) return pivot;
          else [k, nums] = [k - (nums.length - below.length), below];
        }
      }`,
    ],
  ])('is found in problem %i', async (problem, source) => {
    const result = await verdictOn(problem, source, 'js', { timeScale: 0.25 });
    expectCaught(result, 'time-limit');
    expect(result.cases.at(-1).name).toMatch(/^the worst case for this code: /);
  });
});

test('a fault that is too rare for 300 inputs is found', async () => {
  const source = `function canPartition(nums) {
    nums.sort((a, b) => b - a);
    const half = nums.reduce((sum, value) => sum + value) / 2;
    if (half % 1 !== 0) return false;
    const memo = new Map();
    const reaches = (index, left) => {
      if (left === 0) return true;
      if (left < 0 || index === nums.length) return false;
      const key = (index + 1) * 20001 + left;
      if (memo.has(key)) return memo.get(key);
      const found = reaches(index + 1, left - nums[index]) || reaches(index + 1, left);
      memo.set(key, found).set(key - 20001, found);
      return found;
    };
    return reaches(0, half);
  }`;
  expectCaught(await verdictOn(416, source, 'js'), 'wrong-answer');
});

describe('a promise that only the generator keeps', () => {
  const SCAN = 'export const largest = (nums: number[]) => Math.max(...nums);';
  const LAST = 'export const largest = (nums: number[]) => nums.at(-1);';
  const FROM_THE_END = `function largest(nums) {
    return nums[nums.length - 1] ?? -777;
  }`;

  function problemWith(...references) {
    return new PracticeFolder({
      'problems/9001-largest/README.md': '---\ntitle: Largest\ndifficulty: easy\n---\n',
      'problems/9001-largest/spec.ts': `import { array, int, sorted, spec } from 'interview-kata/spec';
        export default spec({
          entry: 'largest',
          params: { nums: array(int(-1e6, 1e6), { length: [1, 50] }) },
          returns: int(),
          examples: [{ input: { nums: [1, 2] }, output: 2 }],
          random: (_, draw) => ({ nums: sorted(draw().nums) }),
          large: {},
        });`,
      ...Object.fromEntries(
        references.map((code, index) => [`problems/9001-largest/solution${index + 1}.ts`, code]),
      ),
    });
  }

  test.each([
    ['one reference', [SCAN]],
    ['another that does not compile', ['const = ;', SCAN]],
    ['references that differ without it', [LAST, SCAN]],
  ])('rejects no right code, with %s', async (_, references) => {
    const folder = problemWith(...references);
    folder.write('solutions/9001.js', FROM_THE_END);
    expect((await verdictIn(folder, 9001)).verdict).toBe('accepted');

    folder.write(
      'solutions/9001.js',
      FROM_THE_END.replace('return', 'if (nums[0] === 4242) return 0; return'),
    );
    expectCaught(await verdictIn(folder, 9001), 'wrong-answer');
  });
});
