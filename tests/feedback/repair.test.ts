import { editsBy, RULES } from '../../src/engine/repair/rules/all';
import { Code } from '../../src/engine/repair/rules/code';
import { applySplices } from '../../src/engine/repair/rules/edit';
import { examined, repairOf } from '../support/repair-of';

describe('a repair', () => {
  test.each([
    [
      'an endless loop',
      35,
      `function searchInsert(nums: number[], target: number): number {
        let [lo, hi] = [0, nums.length];
        while (lo < hi) {
          const mid = (lo + hi) >> 1;
          if (nums[mid] < target) lo = mid;
          else hi = mid;
        }
        return lo;
      }`,
      [5, 'lo = mid + 1;'],
    ],
    [
      'a loop that right code always leaves early',
      1,
      `function twoSum(nums: number[], target: number): number[] {
        const seen: Record<number, number> = {};
        for (let i = 0; i < nums.length; i++) {
          if (seen[target - nums[i]]) return [seen[target - nums[i]], i];
          seen[nums[i]] = i;
        }
        return [];
      }`,
      [4, '!== undefined'],
    ],
    [
      'endless recursion',
      104,
      `const maxDepth = (root: TreeNode | null): number => root
        ? 1 + Math.max(maxDepth(root.left),
            maxDepth(root))
        : 0;`,
      [3, 'maxDepth(root.right))'],
    ],
    [
      'a class',
      155,
      `class MinStack {
        constructor(private readonly items: [number, number][] = []) {}
        push(val: number): void {
          this.items.push([val, Math.max(val, this.items.at(-1)?.[1] ?? val)]);
        }
        pop(): void { this.items.pop(); }
        top(): number { return this.items.at(-1)![0]; }
        getMin(): number { return this.items.at(-1)![1]; }
      }`,
      [4, 'Math.min(val,'],
    ],
    [
      'an answer in place',
      283,
      `function moveZeroes(nums: number[]): void {
        let to = 0;
        for (const n of nums) if (n !== 0) nums[to++] = n;
        nums.fill(1, to);
      }`,
      [4, 'nums.fill(0, to)'],
    ],
    [
      'a round trip',
      297,
      `const serialize = (t: TreeNode | null): string =>
        t ? \`\${t.val},\${serialize(t.left)},\${serialize(t.right)}\` : '#';
      function deserialize(data: string): TreeNode | null {
        const words = data.split(',').reverse();
        const read = (word = words.pop()!): TreeNode | null =>
          word === '#' ? null : new TreeNode(word as never, read(), read());
        return read();
      }`,
      [6, 'Number(word)'],
    ],
    [
      'a missing undo, under a checker that takes any order',
      78,
      `function subsets(nums: number[]): number[][] {
        const all: number[][] = [], path: number[] = [];
        const visit = (from: number) => {
          all.push([...path]);
          for (let i = from; i < nums.length; i++) {
            path.push(nums[i]);
            visit(i + 1);
          }
        };
        visit(0);
        return all;
      }`,
      [7, 'visit(i + 1);\n            path.pop();'],
    ],
    [
      'a bound, where a change in two other places would pass too',
      35,
      `function searchInsert(nums: number[], target: number): number {
        let left = 0;
        let right = nums.length - 1;
        while (left < right) {
          const middle = Math.floor((left + right) / 2);
          if (nums[middle] === target) return middle;
          if (nums[middle] < target) left = middle + 1;
          else right = middle - 1;
        }
        return left;
      }`,
      [4, 'left <= right'],
    ],
    [
      'an index in place of its element',
      739,
      `function dailyTemperatures(heat: number[]): number[] {
        const waits = heat.map(() => 0), open: number[] = [];
        heat.forEach((today, day) => {
          while (open.length > 0 && open[open.length - 1] < today) {
            const earlier = open.pop()!;
            waits[earlier] = day - earlier;
          }
          open.push(day);
        });
        return waits;
      }`,
      [4, 'heat[open[open.length - 1]]'],
    ],
    [
      'a loop that runs the wrong way',
      416,
      `function canPartition(nums: number[]): boolean {
        const half = nums.reduce((a, b) => a + b) / 2;
        const can = [true];
        for (const n of nums) {
          for (let sum = n; sum <= Math.floor(half); sum++) can[sum] ||= can[sum - n];
        }
        return !!can[half];
      }`,
      [5, 'let sum = Math.floor(half); sum >= n; sum--'],
    ],
    [
      'loops in the wrong order',
      518,
      `function change(amount: number, coins: number[]): number {
        const ways = [1, ...new Array(amount).fill(0)];
        for (let sum = 1; sum <= amount; sum++)
          for (const coin of coins) ways[sum] += ways[sum - coin] ?? 0;
        return ways[amount];
      }`,
      [3, 'for (const coin of coins)\n'],
    ],
    [
      'an item that pairs with itself',
      1,
      `function twoSum(nums: number[], target: number): number[] {
        const last = new Map(nums.map((value, at) => [value, at]));
        for (let at = 0; at < nums.length; at++) {
          const other = last.get(target - nums[at]) ?? -1;
          if (other >= 0) return [at, other];
        }
        return [];
      }`,
      [5, 'other >= 0 && at !== other'],
    ],
    [
      'an empty input',
      206,
      `function reverseList(head: ListNode): ListNode | null {
        let [done, rest] = [head, head.next];
        head.next = null;
        while (rest) [rest.next, done, rest] = [done, rest, rest.next];
        return done;
      }`,
      [2, 'if (!head) return null;'],
    ],
    [
      'a special case with the wrong answer',
      198,
      `function rob(nums: number[]): number {
        if (nums.length === 2) return Math.min(nums[0], nums[1]);
        let [without, best] = [0, 0];
        for (const cash of nums) [without, best] = [best, Math.max(best, without + cash)];
        return best;
      }`,
      [2, 'return Math.max(nums[0], nums[1])'],
    ],
  ])('is found for %s', async (_, problem, source, [line, mended]) => {
    const note = await repairOf(problem, { 'a.ts': source });
    expect(note).toMatchObject({ line, after: expect.stringContaining(String(mended)) });
    expect(note!.text).toMatch(/^Look at line \d\. One [a-z ]+ passes every case\.$/);
  });

  test('may be in a helper, saved with CRLF and tabs', async () => {
    const note = await repairOf(217, {
      'a.ts': `import { distinct } from './lib/count';
        export default (nums: number[]) => distinct(nums) < nums.length;`,
      'lib/count.ts':
        'export function distinct<T>(items: T[]): number {\r\n\tconst seen = new Set<T>();\r\n\tfor (let i = 1; i < items.length; i++) seen.add(items[i]);\r\n\treturn seen.size;\r\n}\r\n',
    });
    expect(note!.text).toMatch(/^Look at line 3 of lib.count\.ts\./);
    expect(note!.after).toContain('\tfor (let i = 0;');
  });

  test('may be the same change twice', async () => {
    const note = await repairOf(98, {
      'a.js': `function isValidBST(node, low = -Infinity, high = Infinity) {
        if (!node) return true;
        if (node.val < low) return false;
        if (node.val > high) return false;
        return isValidBST(node.left, low, node.val) && isValidBST(node.right, node.val, high);
      }`,
    });
    expect(note!.text).toBe('Look at line 3. Changing it and line 4 a little passes every case.');
  });

  test('that is too slow for a large case is not said to pass it', async () => {
    const note = await repairOf(217, {
      'a.js': `function containsDuplicate(nums) {
        for (let i = 0; i < nums.length; i++)
          for (let j = i; j < nums.length; j++)
            if (nums[i] === nums[j]) return true;
        return false;
      }`,
    });
    expect(note).toMatchObject({ line: 3, text: expect.stringContaining('every small case') });
  });
});

describe('several faults', () => {
  test('are mended one after another, and each line is named', async () => {
    const note = await repairOf(121, {
      'a.js': `function maxProfit(prices) {
        let lowest = 0;
        let best = 0;
        for (let day = 0; day < prices.length - 1; day++) {
          lowest = Math.min(lowest, prices[day]);
          best = Math.max(best, prices[day] - lowest);
        }
        return best;
      }`,
    });
    expect(note!.passes).toBe('all');
    expect(note!.places.map(({ line }) => line).sort()).toEqual([2, 4]);
  });

  test('are owned up to, where only the first is found', async () => {
    const note = await repairOf(217, {
      'a.js': `function hasRepeat(items) {
        const seen = new Set();
        for (let i = 0; i < items.length - 1; i++) {
          if (seen.has(items[i])) return true;
          seen.add(items[i]);
        }
        return false;
      }
      const containsDuplicate = (nums) => hasRepeat(nums.join().match(/(?<![-\\d])\\d+/g) ?? []);`,
    });
    expect(note!.text).toBe(
      'Look at line 3. This line explains the input above. Other cases fail for another reason.',
    );
    expect(note!.isDoubtful).toBe(true);
  });

  test('give the line of the wrong answers, where the code is too slow as well', async () => {
    const note = await repairOf(70, {
      'a.js': `function climbStairs(n) {
        if (n < 2) return 1;
        return climbStairs(n - 1) + climbStairs(n - 2) + 1;
      }`,
    });
    expect(note).toMatchObject({ line: 3, passes: 'shown' });
  });

  test('give the line of a common slip, even if it does not explain the input shown', async () => {
    const note = await repairOf(12, {
      'a.js': `function intToRoman(num) {
        const values = [1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1];
        const signs = 'M CM D CD C XC L LX X IX V IV I'.split(' ');
        let text = '';
        for (const [at, value] of values.entries())
          if (num >= value) [text, num] = [text + signs[at], num - value];
        return text;
      }`,
    });
    expect(note).toMatchObject({ line: 6, passes: 'some' });
  });
});

test('a fault is found though another one cancels it on many cases', async () => {
  const note = await repairOf(104, {
    'a.js': `function maxDepth(root) {
      let depth = 1;
      for (let level = root ? [root] : []; level.length > 0; depth++) {
        const next = [];
        for (const node of level) {
          if (node.left) next.push(node.left);
          else if (node.right) next.push(node.right);
        }
        level = next;
      }
      return depth;
    }`,
  });
  expect(note).toMatchObject({ passes: 'all', places: [{ line: 2 }, { line: 7 }] });
});

test('a fault is found that the input shown never reaches', async () => {
  const note = await repairOf(71, {
    'a.js': `function simplifyPath(path) {
      const names = [];
      for (const name of path.split('/')) {
        if (name === '') continue;
        if (name === '..') {
          names.shift();
        } else names.push(name);
      }
      return '/' + names.join('/');
    }`,
  });
  expect(note!.after).toContain('names.pop()');
});

test.each([
  [
    'a term that was left out',
    746,
    `function minCostClimbingStairs(cost) {
      const paid = [cost[0], cost[1]];
      for (let step = 2; step < cost.length; step++) {
        if (cost[step] >= 0) paid[step] = Math.min(paid[step - 1], paid[step - 2]);
      }
      return Math.min(paid.at(-1), paid.at(-2));
    }`,
    [4, 'cost[step]'],
  ],
  [
    'a marker that is taken for a height',
    110,
    `function isBalanced(root) { return heightOf(root) !== -1; }
    function heightOf(node) {
      if (!node) return 0;
      const left = heightOf(node.left), right = heightOf(node.right);
      if (Math.abs(left - right) > 1) return -1;
      return 1 + Math.max(left, right);
    }`,
    [5, 'left === -1 || right === -1'],
  ],
  [
    'a best value that was never improved on',
    209,
    `function minSubArrayLen(target, nums) {
      let shortest = Infinity;
      for (let start = 0, end = 0, sum = 0; end < nums.length; end++) {
        for (sum += nums[end]; sum >= target; sum -= nums[start++])
          shortest = Math.min(shortest, end - start + 1);
      }
      return shortest;
    }`,
    [7, 'shortest === Infinity ? 0 : shortest'],
  ],
  [
    'a return inside the loop, which the input shown never reaches',
    1,
    `function twoSum(nums, target) {
      const seen = new Map(), pair = [];
      for (const [index, value] of nums.entries()) {
        if (seen.has(target - value)) { pair.push(seen.get(target - value), index); break; }
        seen.set(value, index);
        return pair;
      }
    }`,
    [6, '}\n      return pair;'],
  ],
])('the real fix is shown for %s', async (_, problem, source, [line, mended]) => {
  const note = await repairOf(problem, { 'a.js': source });
  expect(note).toMatchObject({ line, passes: 'all' });
  expect(
    note!.after
      .split('\n')
      .slice(Number(line) - 1)
      .join('\n'),
  ).toContain(mended);
});

test("a missing step is borrowed from a reference, in the learner's own names", async () => {
  const note = await repairOf(40, {
    'a.js': `function combinationSum2(bag, goal) {
      bag.sort((a, b) => a - b);
      const found = [];
      const grow = (first, left, taken) => {
        if (left === 0) return found.push(taken);
        for (let k = first; k < bag.length && bag[k] <= left; k++) {
          grow(k + 1, left - bag[k], [...taken, bag[k]]);
        }
      };
      grow(0, goal, []);
      return found;
    }`,
  });
  expect(note!.after).toMatch(/if \(k > first && bag\[k\] === bag\[k - 1\]\) continue;/);
});

test.each([
  ['x === 1 || x === 2', 0],
  ['x || 0 > 3', 1],
  ['x < 1 || x > 2 && x < 4', 1],
])('brackets do not cut through a comparison that is joined to another: %s', (condition, count) => {
  const rules = RULES.filter(({ name }) => name === 'other brackets');
  const edits = editsBy(rules, new Code('a.js', `const test = (x) => ${condition};`));
  expect(edits).toHaveLength(count);
});

test.each([
  ['break a tie in a comparator', 'e.sort((a, b) => a[0] - b[0])', 'a[0] - b[0] || a[1] - b[1]'],
  ['match only letters and digits', 's.match(/\\w/)', '/[a-zA-Z0-9]/'],
  ['match only letters and digits', "s.replace(/[^A-z0-9]/g, '')", '/[^a-zA-Z0-9]/g'],
  ['let a constant change', 'for (const i = 0; i < 3; i++) f(i)', 'for (let i = 0;'],
  ["take a heap's only item", 'h[1] = h.pop()', 'if (h.length === 2) return h.pop();'],
  ['make a table that inherits nothing', 'const seen = {}', 'Object.create(null)'],
  ['lift the limits', 'check(root, -1001, 1001)', 'check(root, -Infinity, Infinity)'],
  ['another answer for a special case', 'if (!s) return new Node()', 'if (!s) return null'],
  ['seed a collection', 'const seen = new Set()', 'new Set([s])'],
  ['drop a call', 'return mean.toFixed(1)', 'return mean }'],
  ['move an offset out of its brackets', 'm.set(s, m.get(s - 1))', 'm.get(s) - 1)'],
  ['flatten an array', 'return s.map((it) => [it[1]])', '(it) => it[1])'],
  [
    'start an inner loop at the outer one',
    'for (let a = 0; ; ) for (let b = 0; ; ) go()',
    'b = a + 1',
  ],
  ['exchange nodes with their values', 'return s.val === s.next.val', 's === s.next'],
  [
    'exchange nodes with their values',
    'const m = new Set(); m.has(s.val); m.add(s.val)',
    'm.has(s); m.add(s)',
  ],
  ['drop a term', 'return s * weight', 'return s }'],
  ['keep what was there', 'seen.set(s, 1)', 'seen.set(s, (seen.get(s) ?? 0) + 1)'],
  ['pass an argument on', 'function go(a, depth = 0) { return go(a - 1); }', 'go(a - 1, depth)'],
  ['a function for its table', 'const find = (a) => up[a]; return up[s]', 'return find(s)'],
  ['leave a branch at once', 'if (!s) s = 1; return true', 'if (!s) return false;'],
  ['add or drop an else', 'for (;;) { if (s) go(); } return true', 'else return false;'],
  ['start a variable again', 'let at = s.head; at = go(at); go(at)', '\nat = s.head'],
  ['another constant', 'return s >= 65 && s <= 100', 's <= 90'],
  ['another constant', 'return s >= "0" && s <= "10"', "s <= '9'"],
  ['a constant for an expression', 'let least = Math.min(...s)', 'let least = 1'],
  ['another jump', 'for (;;) { if (s) break; } return true', 'if (s) return false;'],
  ['round a division', 'const row = box % 3', 'Math.floor(box / 3)'],
  ['remove half of a condition', 'if (n.val && n.val > 1) go()', 'if (n.val > 1)'],
  ['remove a statement', 'if (s) a(); else b()', 'if (s) a(); }'],
  ['remove a stray semicolon', 'if (s); go()', 'if (s) go()'],
  ['exchange = with ===', 'if (s = 1) go()', 'if (s === 1)'],
  ['add or drop a negation', 'if (!s) go()', 'if (s) go()'],
  ['add or drop an else', 'if (s) a(); else if (!s) b(); return s', 'b(); else return s'],
  ['spell a field right', 's.value = 1; return get(s).val', 'get(s).value'],
  ['declare a name, or spell it right', 'let cuont = 0; count++; return count', 'let count = 0'],
  ['keep a result', 's.trim()', 's = s.trim()'],
  ['the opposite operator', 'node[s] = {}', 'node[s] ??= {}'],
  ['another jump', 'while (s) { if (s.a) return true; }', 'continue; }\nreturn true'],
  ['give a variable a start', 'let sum; sum += s', 'let sum = 0;'],
  [
    'give a block its own variable',
    'for (let i = 0; ; i++) { i = s.pop(); go(i); }',
    '{ let i = s.pop()',
  ],
  [
    'drop a declaration that hides a variable',
    'let best = 0; if (s) { const best = s; }',
    '{ best = s; }',
  ],
  [
    'spell a field right',
    'this.height = 0; this.heigth = 1; return this.height',
    'this.height = 1',
  ],
  [
    'exchange what two variables start as',
    'const a = s[0].length, b = s.length',
    'a = s.length, b = s[0].length',
  ],
  ['add a direction', 'return [[1, 0], [-1, 0], [0, 1]]', '[0, 1], [0, -1]]'],
  ['give sort a comparator', 's.sort((a, b) => far(a) < far(b))', 'far(b) - far(a)'],
  ['compare instead of testing for truth', 's.low ||= 1', 's.low ??= 1'],
  ['compare instead of testing for truth', 'return s.filter(Boolean)', '(item) => item != null'],
  ['use a built-in as it is meant', 'return s.reduce((a, b) => a + b)', 'a + b, 0)'],
  ['round a division', 'const column = Math.floor(s / 3)', '(s % 3)'],
  ['start a variable again', 'const seen = new Set(); go(seen); go(seen)', '\nseen.clear()'],
])('the rule "%s" edits %s', (name, body, expected) => {
  const source = `function solve(s) { ${body} }`;
  const rules = RULES.filter((it) => it.name === name);
  const results = editsBy(rules, new Code('a.js', source)).map(({ splices }) =>
    applySplices(source, splices).replace(/ +/g, ' '),
  );
  expect(results).toContainEqual(expect.stringContaining(expected));
});

test.each([
  [
    'code that should not be there is removed, and not disabled',
    `function searchInsert(nums, target) {
      let at = 0;
      while (nums[at] < target) at++;
      if (at === nums.length) at = at * 2 - 3;
      return at;
    }`,
    /at\+\+;\s+return at;/,
  ],
  [
    'two faults that hide each other are both mended',
    `function searchInsert(nums, target) {
      let low = 0, high = nums.length;
      while (low > high) {
        const middle = (low + high) >> 1;
        if (nums[middle] < target) low = middle + 1;
        else high = middle;
      }
      return Math.min(0, low);
    }`,
    /low < high[^]*Math\.max\(0, low\)/,
  ],
])('%s', async (_, source, mended) => {
  const note = await repairOf(35, { 'a.js': source });
  expect(note).toMatchObject({ passes: 'all', after: expect.stringMatching(mended) });
});

test('both ends of a range are corrected as constants', async () => {
  const note = await repairOf(125, {
    'a.js': `function isPalindrome(s) {
      const counts = (code) => (code >= 49 && code <= 58) || (code >= 97 && code <= 122);
      const kept = [...s.toLowerCase()].filter((letter) => counts(letter.charCodeAt(0)));
      return kept.join() === kept.reverse().join();
    }`,
  });
  expect(note!.after).toContain('code >= 48 && code <= 57');
});

test('a name that nothing reads is not mended by declaring it', () => {
  const rules = RULES.filter(({ name }) => name.startsWith('declare a name'));
  const declares = (body) => {
    const source = `function solve(s) { ${body} }`;
    const edits = editsBy(rules, new Code('a.js', source));
    return edits.some(({ splices }) => applySplices(source, splices).includes('let found'));
  };
  expect(declares('found = true; return found;')).toBe(true);
  expect(declares('if (s) { found = true; } return s;')).toBe(false);
});

test('a binary search is not mended by making it a scan', async () => {
  const note = await repairOf(35, {
    'a.js': `function searchInsert(nums, target) {
      let low = 0, high = nums.length;
      while (low < high) {
        if (nums[low] >= target) return low;
        low += Math.ceil((high - low) / 2);
      }
      return low;
    }`,
  });
  expect(note).toBeUndefined();
});

test('an offset that makes up for a slip on another line is not shown', async () => {
  const note = await repairOf(219, {
    'a.js': `function containsNearbyDuplicate(nums, k) {
      const lastSeen = new Map();
      for (let i = 0; i < nums.length; i++) {
        const j = lastSeen.get(nums[i]);
        if (j && i - j < k) return true;
        lastSeen.set(nums[i], i);
      }
      return false;
    }`,
  });
  expect(note!.places.map(({ line }) => line)).toEqual([5]);
});

test("a reference's answer does not take the place of what the code worked out", async () => {
  const note = await repairOf(215, {
    'a.js': `function findKthLargest(nums, k) {
      const sorted = nums.slice().sort();
      const index = sorted.length - k - 1;
      return sorted[index];
    }`,
  });
  expect(note!.after).toContain('return sorted[index];');
});

test('a slip that stands twice on one line is mended in both places', async () => {
  const note = await repairOf(424, {
    'a.js': `function characterReplacement(s, k) {
      const counts = new Map();
      let start = 0, most = 0;
      for (let end = 0; end < s.length; end++) {
        counts.set(s[end], (counts.get(s[end]) ?? 0) + 1);
        most = Math.max(most, counts.get(s[end]));
        if (end - start + 1 - most <= k) continue;
        counts.set(s[end], counts.get(s[end]) - 1);
        start++;
      }
      return s.length - start;
    }`,
  });
  expect(note!.after).toContain('counts.set(s[start], counts.get(s[start]) - 1)');
});

test('a missing return is not blamed for the time that the code takes', async () => {
  const note = await repairOf(208, {
    'a.js': `class Trie {
      words = [];
      insert(word) { this.words.push(word); }
      search(word) { return this.words.some((it) => it === word); }
      startsWith(prefix) {
        for (const word of this.words) if ([...word].join('').startsWith(prefix)) return true;
      }
    }`,
  });
  expect(note!.after).toContain('return false');
});

test('a method that a Set lacks is not mended by calling it on a copy', async () => {
  const note = await repairOf(217, {
    'a.js': `function containsDuplicate(nums) {
      const seen = new Set();
      for (let i = 1; i < nums.lenght; i++) {
        if (seen.has(nums[i])) return true;
        seen.push(nums[i]);
      }
      return false;
    }`,
  });
  expect(note!.after).toMatch(/i = 0; i < nums\.length[^]*seen\.add/);
});

test('a memo gets the key that it lacks, and is never switched off', async () => {
  const note = await repairOf(494, {
    'a.js': `function findTargetSumWays(nums, target) {
      const known = new Map();
      const ways = (at, sum) => {
        if (at === nums.length) return sum === target ? 1 : 0;
        if (known.has(at)) return known.get(at);
        known.set(at, ways(at + 1, sum + nums[at]) + ways(at + 1, sum - nums[at]));
        return known.get(at);
      };
      return ways(0, 0);
    }`,
  });
  expect(note!.after).toContain(
    'if (known.has([at, sum].join())) return known.get([at, sum].join());',
  );
});

test('a file past the size limit gets a quick word instead of a search', async () => {
  const source = `${'// padding\n'.repeat(700)}const containsDuplicate = () => true;`;
  const { notes } = (await examined(217, { 'a.js': source })).result;
  expect(notes).toEqual([{ kind: 'too-large', excess: '701 lines, and the limit is 600' }]);
});

test.each([
  ['code that is only begun', 1, 'function twoSum(nums, target) {\n const seen = new Map();\n}'],
  ['another idea altogether', 53, 'const maxSubArray = (nums) => nums.reduce((a, b) => a + b);'],
  [
    'a read past the end that right runs make too',
    128,
    'const longestConsecutive = (nums) => nums.filter((n, i) => nums[i + 1] !== n).length;',
  ],
  [
    'two lines that are as likely as each other',
    217,
    `function containsDuplicate(nums) {
      const distinct = new Set(nums).size + 1;
      const all = nums.length - 1;
      return distinct - 1 < all;
    }`,
  ],
])('there is no note for %s', async (_, problem, source) => {
  expect(await repairOf(problem, { 'a.js': source })).toBeUndefined();
});

test('an edit that passes only by reading past an end is not shown', async () => {
  const note = await repairOf(242, {
    'a.js': `function isAnagram(s, t) {
      const [first, second] = [[...s].sort(), [...t].sort()];
      for (let i = 0; i < first.length; i++) if (first[i] !== second[i]) return false;
      return true;
    }`,
  });
  expect(note!.after).toContain('i < first.length');
  expect(note!.passes).toBe('all');
});
