import { repairOf } from '../support/repair-of';

// The note of each is at the line that is given, and its change has the text that is given.
test.each([
  [
    'an entry that is never stored',
    1,
    `function twoSum(nums, target) { const at = {};
      for (let i = 0; i < nums.length; i++) {
        if (target - nums[i] in at) return [at[target - nums[i]], i];
      }
      return []; }`,
    [4, 'at[nums[i]] = i'],
  ],
  [
    'the end of a word that is never marked',
    208,
    `class Trie { root = { next: {}, isWord: false };
      insert(word) { let node = this.root;
        for (const letter of word) node = node.next[letter] ??= { next: {}, isWord: false };
      }
      find(text) { return [...text].reduce((node, letter) => node?.next[letter], this.root); }
      search(word) { return this.find(word)?.isWord === true; }
      startsWith(prefix) { return !!this.find(prefix); } }`,
    [4, 'node.isWord = true'],
  ],
  [
    'a last group that is never put away',
    56,
    `function merge(intervals) { intervals.sort((a, b) => a[0] - b[0]);
      const merged = []; let [from, to] = intervals[0];
      for (const [start, end] of intervals) {
        if (start > to) { merged.push([from, to]); from = start; }
        to = Math.max(to, end);
      }
      return merged; }`,
    [7, /\}\s+merged\.push\(\[from, to\]\);\s+return merged/],
  ],
  [
    'a best value that does not follow',
    435,
    `function eraseOverlapIntervals(intervals) { intervals.sort((a, b) => a[1] - b[1]);
      let kept = 1; let end = intervals[0][1];
      for (let i = 1; i < intervals.length; i++) {
        if (intervals[i][0] >= end) {
          kept++;
        } }
      return intervals.length - kept; }`,
    [5, 'end = intervals[i][1]'],
  ],
  [
    'a repeated value that is not skipped',
    90,
    `function subsetsWithDup(nums) { nums.sort((a, b) => a - b); const all = [];
      const grow = (from, taken) => { all.push(taken);
        for (let i = from; i < nums.length; i++) {
          grow(i + 1, [...taken, nums[i]]);
        } };
      grow(0, []); return all; }`,
    [4, 'if (i > from && nums[i] === nums[i - 1]) continue'],
  ],
  [
    'a walk that leaves nodes out',
    261,
    `function validTree(n, edges) { const near = Array.from({ length: n }, () => []);
      for (const [a, b] of edges) { near[a].push(b); near[b].push(a); }
      const seen = new Set();
      const walk = (node, from) => !seen.has(node) && !!seen.add(node) && near[node].every((it) => it === from || walk(it, node));
      return walk(0, -1); }`,
    [5, 'walk(0, -1) && seen.size === n'],
  ],
  [
    'a search tree that is only walked to the left',
    235,
    `function lowestCommonAncestor(root, p, q) {
      if (p.val < root.val && q.val < root.val) return lowestCommonAncestor(root.left, p, q);
      return root; }`,
    [2, 'if (p.val > root.val && q.val > root.val) return lowestCommonAncestor(root.right, p, q)'],
  ],
  [
    'a table that still holds its start',
    322,
    `function coinChange(coins, amount) { const least = new Array(amount + 1).fill(amount + 1); least[0] = 0;
      for (const coin of coins) for (let sum = coin; sum <= amount; sum++) least[sum] = Math.min(least[sum], least[sum - coin] + 1);
      return least[amount]; }`,
    [3, 'least[amount] === amount + 1 ? -1 : least[amount]'],
  ],
  [
    'a pair that a table lacks',
    20,
    `const OPENERS = { ')': '(',
      ']': '[' };
    function isValid(s) { const open = [];
      for (const it of s) { if (!(it in OPENERS)) open.push(it); else if (open.pop() !== OPENERS[it]) return false; }
      return open.length === 0; }`,
    [2, '"}": "{"'],
  ],
  [
    'a wrong step in a table at the top level',
    733,
    `const STEPS = [[1, 0], [-1, 0], [0, 1], [1, -1]];
    function floodFill(image, sr, sc, color) { const old = image[sr][sc];
      const fill = (r, c) => { if (image[r]?.[c] !== old) return; image[r][c] = color;
        for (const [dr, dc] of STEPS) fill(r + dr, c + dc); };
      if (old !== color) fill(sr, sc); return image; }`,
    [1, '[0, 1], [0, -1]]'],
  ],
  [
    'a print that throws',
    206,
    `function reverseList(head) { let done = null;
      console.log(head.val);
      while (head) [head.next, done, head] = [done, head, head.next];
      return done; }`,
    [2, /null;\s+while/],
  ],
  [
    'a return that only leaves forEach',
    217,
    `function containsDuplicate(nums) { const seen = new Set();
      nums.forEach((n) => {
        if (seen.has(n)) return true;
        seen.add(n); });
      return false; }`,
    [3, 'for (const n of nums) {'],
  ],
])('the repair of %s', async (_, problem, source, [line, change]) => {
  const note = await repairOf(problem, { 'a.js': source });
  expect(note).toMatchObject({ line, passes: 'all' });
  expect(note!.after).toMatch(change);
});
