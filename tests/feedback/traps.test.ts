import { readFileSync } from 'node:fs';
import path from 'node:path';
import { undeclaredName } from '../../src/engine/feedback/surroundings';
import { judge } from '../../src/engine/judge/judge';
import { currentLimits } from '../../src/engine/judge/limits';
import { Runner } from '../../src/engine/judge/runner';
import { loadSuite } from '../../src/engine/judge/suite';
import { loadProblem } from '../../src/engine/library/load';
import { listProblems } from '../../src/engine/library/problem';
import { workspaceAt } from '../../src/engine/library/workspace';
import { examine } from '../../src/engine/pipeline';
import { EditRunner } from '../../src/engine/repair/edit-runner';
import { sourceFilesOf } from '../../src/engine/repair/editable';
import { chooseSample } from '../../src/engine/repair/sample';
import { Search } from '../../src/engine/repair/search';
import { findTraps, trapsToReport } from '../../src/engine/repair/traps/traps';
import { LESSON_PARTS, trapText } from '../../src/report/traps';
import { PracticeFolder, REPO } from '../support/practice-folder';

const problems = listProblems(workspaceAt(REPO));
// A short limit, since some of these attempts never end.
const runner = new Runner({ ...currentLimits(), caseMs: 300 });
afterAll(() => runner.close());

async function attempt(number, source) {
  const suite = await loadSuite(await loadProblem(problems.find((it) => it.number === number)!));
  return { suite, file: new PracticeFolder({ 'a.js': source }).path('a.js') };
}

/** Without the search for a repair, which a trap does not need. */
async function trapsIn(number, source) {
  const { suite, file } = await attempt(number, source);
  const judgement = await judge(suite, { file }, { runner });
  const program = new EditRunner(runner, suite.spec, sourceFilesOf(judgement.program!)!);
  const sample = await chooseSample(
    judgement,
    program,
    program.of(sourceFilesOf(suite.reference!)!),
  );
  const { codes } = await Search.start(program, sample, [], 0);
  const subject = { failure: judgement.failure!, spec: suite.spec };
  return trapsToReport(await findTraps(program, codes, sample.checks, subject), sample.checks);
}

// Each trap is on line 2.
test.each([
  [
    'falsy-value',
    'at[target - nums[i]] held 0',
    1,
    `function twoSum(nums, target) { const at = {}; for (let i = 0; ; at[nums[i]] = i++)
    if (at[target - nums[i]] || i > nums.length) return [at[target - nums[i]], i]; }`,
  ],
  [
    'string-keys',
    'back as the string',
    136,
    `function singleNumber(nums) { const odd = {}; for (const n of nums) odd[n] = !odd[n];
    return Object.keys(odd).filter((n) => odd[n])
      .reduce((sum, n) => sum + n, 1) - 1; }`,
  ],
  [
    'inherited-key',
    'the key "constructor" in seen',
    217,
    `function containsDuplicate(nums) { const seen = {};
    return ['constructor', ...nums].some((n) => n in seen || void (seen[n] = 1)); }`,
  ],
  [
    'text-sort',
    'sorted numbers as text',
    215,
    `function findKthLargest(nums, k) {
    return nums.sort().at(-k); }`,
  ],
  [
    'boolean-comparator',
    'returns true or false',
    215,
    `function findKthLargest(nums, k) {
    return nums.sort((a, b) => a > b).at(-k); }`,
  ],
  [
    'shared-rows',
    'are one array',
    118,
    `function generate(n) {
    const rows = Array(n).fill([]); for (const row of rows) row.push(1); return rows; }`,
  ],
  [
    'missing-copy',
    'then changed that same array',
    118,
    `function generate(n) { const rows = [], row = [];
    while (rows.length < n) { row.push(1); rows.push(row); } return rows; }`,
  ],
  [
    'shallow-copy',
    '[...matrix] on line 2',
    48,
    `function rotate(matrix) {
    const old = [...matrix];
    old.forEach((row, r) => row.forEach((cell, c) => (matrix[c][old.length - 1 - r] = cell))); }`,
  ],
  [
    'array-key',
    'by identity',
    217,
    `function containsDuplicate(nums) { const seen = new Set();
    for (const n of nums) seen.add([n]); return seen.size < nums.length; }`,
  ],
  [
    'joined-key',
    'made the same key',
    62,
    `function uniquePaths(m, n) { const known = {}; const ways = (r, c) => r === 1 || c === 1 ? 1 :
    (known[\`\${r}\${c}\`] ??= ways(r - 1, c) + ways(r, c - 1)); return ways(m, n); }`,
  ],
  [
    'unused-result',
    's.toLowerCase() on line 2 gave',
    125,
    `function isPalindrome(s) {
    s.toLowerCase(); const kept = s.match(/[a-z0-9]/gi) ?? [];
    return kept.join() === kept.reverse().join(); }`,
  ],
  [
    'uncalled-method',
    'open.pop on line 2 is never called',
    20,
    `function isValid(s) { const open = []; for (const c of s) if ('([{'.includes(c)) open.push(c);
    else if (open.pop !== '([{'[')]}'.indexOf(c)]) return false; return !open.length; }`,
  ],
  [
    'return-in-for-each',
    'returned true inside forEach',
    217,
    `function containsDuplicate(nums) { const seen = new Set(); nums.forEach((n) => {
    if (seen.has(n)) return true;
    seen.add(n); }); return false; }`,
  ],
  [
    'for-in',
    'the indexes of nums',
    217,
    `function containsDuplicate(nums) { const seen = new Set();
    for (const n in nums) seen.add(n); return seen.size < nums.length; }`,
  ],
  [
    'string-number',
    '"1" === 1 gave false',
    200,
    `function numIslands(grid) {
    return grid.flat().filter((cell) => cell === 1).length; }`,
  ],
  [
    'undefined-arithmetic',
    'because sums["all"] was undefined',
    53,
    `function maxSubArray(nums) { const sums = {};
    for (const n of nums) sums.all = sums['all'] + n; return sums.all; }`,
  ],
  [
    'missing-key',
    'groups.get("aet") on line 2 found nothing',
    49,
    `function groupAnagrams(words) { const groups = new Map(); for (const word of words) {
    const group = groups.get([...word].sort().join(''));
    group.push(word); } return [...groups.values()]; }`,
  ],
  [
    'out-of-bounds',
    'must be a whole number',
    35,
    `function searchInsert(nums, target) {
    return nums[(nums.length - 1) / 2] < target ? nums.length : 0; }`,
  ],
  [
    'incomplete-memo-key',
    'Its key leaves out sum',
    494,
    `function findTargetSumWays(nums, target) { const known = []; function ways(at, sum) {
    if (at in known) return known[at];
    if (at === nums.length) return sum === target ? 1 : 0;
    return (known[at] = ways(at + 1, sum + nums[at]) + ways(at + 1, sum - nums[at])); } return ways(0, 0); }`,
  ],
  [
    'incomplete-memo-key',
    'Some answers change without',
    494,
    `function findTargetSumWays(nums, target) { const known = []; function ways(at, sum) {
    if (at in known) return known[at];
    if (at === nums.length) return Math.abs(sum) === target ? 1 : 0;
    return (known[at] = ways(at + 1, sum + nums[at]) + ways(at + 1, sum - nums[at])); } return ways(0, 0); }`,
  ],
  [
    'length-or-size',
    'distinct.length on line 2 is always undefined',
    217,
    `function containsDuplicate(nums) { const distinct = new Set(nums);
    return distinct.length < nums.length; }`,
  ],
  [
    'length-or-size',
    'nums.size on line 2',
    217,
    `function containsDuplicate(nums) { const distinct = new Set(nums);
    return distinct.size < nums.size; }`,
  ],
  [
    'lost-precision',
    'on line 2 was 9007199254740992 + 1',
    66,
    `function plusOne(digits) { const number = Number(digits.join('')); console.log(number + 1);
    return [...String(number + 1)].map(Number); }`,
  ],
  [
    'lost-precision',
    'integers are exact only up to',
    66,
    `function plusOne(digits) { const number = Number(digits.join(''));
    const next = number + 1;
    return [...String(next)].map(Number); }`,
  ],
  [
    'separator-in-data',
    'used "#" as a separator',
    271,
    `const decode = (text) => JSON.parse(text)[0] ? JSON.parse(text)[1].split('#') : [];
    const encode = (words) => JSON.stringify([words.length, words.join('#')]);`,
  ],
  [
    'separator-in-data',
    'used ";" as a separator',
    271,
    `function encode(words) { let text = ''; for (const word of words) { text += word;
    text += ';'; } return text; }
    const decode = (text) => text.split(';').slice(0, -1);`,
  ],
  [
    'kept-state',
    'keeps something in this.sizes that decode needs',
    271,
    `class Solution { sizes = []; encode(words) {
    this.sizes = words.map((word) => word.length); return words.join(''); }
    decode(text) { let at = 0; return this.sizes.map((size) => text.slice(at, (at += size))); } }`,
  ],
  [
    'kept-state',
    'keeps something in trees that deserialize needs',
    297,
    `const trees = []; function serialize(root) {
    trees.push(root); return String(trees.length - 1); }
    const deserialize = (data) => structuredClone(trees[data] ?? null);`,
  ],
  [
    'changed-constant',
    'count is declared with const on line 2, but line 3 assigns to it',
    191,
    `function hammingWeight(n) { let bits = n;
    const count = 0;
    for (; bits; bits >>>= 1) count += bits & 1; return count; }`,
  ],
  [
    'used-too-early',
    'best is used in its own declaration',
    53,
    `function maxSubArray(nums) { let best = 0; for (const n of nums) {
    const best = Math.max(best, n); } return best; }`,
  ],
  [
    'used-too-early',
    'used depth before its declaration on line 3 had run',
    104,
    `function maxDepth(root) {
    return depth(root);
    const depth = (node) => (node ? 1 + Math.max(depth(node.left), depth(node.right)) : 0); }`,
  ],
  [
    'missing-method',
    'seen on line 2 is a Set, which has no method push. The nearest method that it has is add.',
    217,
    `function containsDuplicate(nums) { const seen = new Set();
    for (const n of nums) seen.push(n); return seen.size < nums.length; }`,
  ],
  [
    'missing-method',
    'this.hight, but your class has no such method. The nearest method that it has is height.',
    104,
    `class Solution { maxDepth(root) {
    return this.hight(root); } height(node) { return 0; } }`,
  ],
  [
    'missing-field',
    'read val from cell and got undefined. It has no such field, but it has value.',
    70,
    `function climbStairs(n) { const cell = { value: n };
    return cell.val; }`,
  ],
  [
    'missing-field',
    'but it has length',
    217,
    `function containsDuplicate(nums) {
    return new Set(nums).size < nums.lenght; }`,
  ],
  [
    'wrong-type',
    'returned 6 (a number), where the problem wants a string',
    43,
    `function multiply(num1, num2) {
    return num1 * num2; }`,
  ],
  [
    'wrong-type',
    '(an array), where the problem wants a string',
    297,
    `const deserialize = () => null; function serialize(root) {
    return [root?.val]; }`,
  ],
  [
    'null-access',
    'fast.next was null when line 2 used its next',
    876,
    `function middleNode(head) { let [slow, fast] = [head, head];
    while (fast) [slow, fast] = [slow.next, fast.next.next];
    return slow; }`,
  ],
  [
    'null-access',
    'root.left.left.left was null when line 2 used its val',
    226,
    `function invertTree(root) { if (!root) return null;
    root.left.left.left.val = root.val;
    return root; }`,
  ],
  [
    'put-back',
    'popped the only item of heap',
    1046,
    `function lastStoneWeight(heap) { const take = () => { const top = heap.sort((a, b) => b - a)[0];
    heap[0] = heap.pop(); return top; };
    for (let n = heap.length; n > 1; n--) heap.push(take() - take()); return heap.length > 1 ? -1 : heap[0]; }`,
  ],
  [
    'changed-input',
    'was the first to change the input',
    287,
    `function findDuplicate(nums) { for (const n of nums) { if (nums[Math.abs(n)] < 0) return Math.abs(n);
    nums[Math.abs(n)] *= -1; } }`,
  ],
  [
    'null-access',
    'head was null when line 2 used its val',
    206,
    `function reverseList(head) { let done = null; while (head) [head.next, done, head] = [done, head, head.next];
    console.log(head.val); return done; }`,
  ],
  [
    'null-access',
    'root.left.left was null when line 2 used its 0',
    104,
    `function maxDepth(root) { if (!root) return 0;
    return root.left.left[0]; }`,
  ],
  [
    'never-changed',
    'count starts as 0, and nothing ever changes it',
    191,
    `function hammingWeight(n) { let count = 0; for (; n; n >>>= 1) console.log(count);
    return count; }`,
  ],
  [
    'never-changed',
    'seen starts as new Set()',
    217,
    `function containsDuplicate(nums) { const seen = new Set();
    return nums.some((n) => seen.has(n)); }`,
  ],
  [
    'never-changed',
    'line 2 always sets the same tail.next',
    206,
    `function reverseList(head) { const dummy = new ListNode(); let tail = dummy;
    for (; head; head = head.next) tail.next = new ListNode(head.val); return dummy.next; }`,
  ],
  [
    'never-runs',
    'Nothing calls choose on line 2, so lines 3 to 4 never ran',
    78,
    `function subsets(nums) { const all = [];
    function choose(at, taken) {
      if (at === nums.length) return all.push(taken);
      choose(at + 1, taken); choose(at + 1, [...taken, nums[at]]); }
    return all; }`,
  ],
  [
    'never-runs',
    'Line 2 kept line 3 from running',
    53,
    `function maxSubArray(nums) { let best = nums[0], sum = nums[0], at = nums.length;
    while (at < nums.length) {
      sum = Math.max(sum, 0) + nums[at]; best = Math.max(best, sum); at++; }
    return best; }`,
  ],
  [
    'never-runs',
    'Line 2 kept lines 3 to 4 from running',
    104,
    `function maxDepth(root) {
    if (root !== undefined) return 0;
    const left = maxDepth(root.left); const right = maxDepth(root.right);
    return 1 + Math.max(left, right); }`,
  ],
  [
    'missing-argument',
    'depthOf(node.left) on line 2 leaves out depth',
    104,
    `const maxDepth = (root) => depthOf(root, 0); function depthOf(node, depth) { if (!node) return depth;
    return Math.max(depthOf(node.left), depthOf(node.right, depth + 1)); }`,
  ],
  [
    'dropped-result',
    'The result of isSameTree(p.left, q.left) on line 2 is thrown away',
    100,
    `function isSameTree(p, q) { if (!p || !q) return p === q;
    isSameTree(p.left, q.left); return p.val === q.val && isSameTree(p.right, q.right); }`,
  ],
  [
    'falsy-value',
    'lows[lows.length - 1] held 0',
    121,
    `function maxProfit(prices) { const lows = []; for (const price of prices)
    lows.push(Math.min(price, lows[lows.length - 1] || Infinity));
    return prices.reduce((best, price, at) => Math.max(best, price - lows[at]), 0); }`,
  ],
  [
    'text-sort',
    'line 2 sorted numbers as text',
    215,
    `const findKthLargest = (nums, k) => nums.slice()
    .sort()
    .at(-k);`,
  ],
  [
    'shared-rows',
    'are one array',
    118,
    `function generate(n) { const row = [];
    const rows = Array.from({ length: n }, () => row); for (const it of rows) it.push(1); return rows; }`,
  ],
  [
    'shared-rows',
    'are one array',
    118,
    `function generate(n) { const rows = [], row = [];
    for (let r = 0; r < n; r++) rows.push(row);
    for (let r = 0; r < n; r++) rows[r][r] = 1; return rows; }`,
  ],
  [
    'second-name',
    'old and nums are one array',
    189,
    `function rotate(nums, k) {
    const old = nums;
    for (let at = 0; at < nums.length; at++) nums[(at + k) % nums.length] = old[at]; }`,
  ],
  [
    'for-in',
    'finds nothing in sums',
    416,
    `function canPartition(nums) { let sums = new Set([0]); for (const n of nums) { const next = new Set(sums);
    for (const sum in sums) next.add(sum + n);
    sums = next; } return sums.has(nums.reduce((a, b) => a + b) / 2); }`,
  ],
  [
    'for-in',
    'gave the indexes of digits',
    66,
    `function plusOne(digits) { const copy = [];
    for (const digit in digits) copy.push(Number(digit)); return copy; }`,
  ],
  [
    'accidental-global',
    'assigns to left without let or const',
    104,
    `function maxDepth(root) { if (!root) return 0;
    left = maxDepth(root.left);
    const right = maxDepth(root.right); return 1 + Math.max(left, right); }`,
  ],
  [
    'missing-key',
    'nums.findIndex(…) on line 2 found nothing, and gave -1',
    35,
    `function searchInsert(nums, target) {
    return nums.findIndex((n) => n >= target); }`,
  ],
  [
    'incomplete-memo-key',
    'leaves out sum',
    494,
    `function findTargetSumWays(nums, target) { const known = {}; const ways = (at, sum) => at === nums.length ? +(sum === target)
    : (known[at] ??= ways(at + 1, sum + nums[at]) + ways(at + 1, sum - nums[at]));
    return ways(0, 0); }`,
  ],
  [
    'incomplete-memo-key',
    'leaves out sum',
    494,
    `function findTargetSumWays(nums, target) { const known = new Map(); function ways(at, sum) { if (at === nums.length) return +(sum === target);
    if (!known.has(at)) known.set(at, ways(at + 1, sum + nums[at]) + ways(at + 1, sum - nums[at]));
    return known.get(at); } return ways(0, 0); }`,
  ],
  [
    'array-key',
    'two arrays that both held',
    90,
    `function subsetsWithDup(nums) { let all = [[]]; for (const n of nums.sort((a, b) => a - b)) all = all.flatMap((it) => [it, [...it, n]]);
    return [...new Set(all)]; }`,
  ],
  [
    'unused-result',
    'n >>> 1 on line 2 gave',
    191,
    `function hammingWeight(n) { let count = 0; for (let step = 0; step < 32; step++) { count += n & 1;
    n >>> 1; } return count; }`,
  ],
  [
    'unused-result',
    "magazine.replace(letter, '') on line 2",
    383,
    `function canConstruct(note, magazine) { let lacks = 0; for (const letter of note)
    magazine.includes(letter) ? magazine.replace(letter, '') : lacks++; return lacks === 0; }`,
  ],
  [
    'shallow-copy',
    'made a shallow copy',
    48,
    `function rotate(matrix) { const last = matrix.length - 1;
    const old = matrix.map((row) => row);
    for (let r = 0; r <= last; r++) for (let c = 0; c <= last; c++) matrix[c][last - r] = old[r][c]; }`,
  ],
  [
    'missing-return',
    'without a return',
    70,
    `function climbStairs(n) {
    if (n < 4) return n;\n}`,
  ],
  [
    'endless-loop',
    'keeps coming round with left = 0 and right = ',
    11,
    `function maxArea(height) { let left = 0, right = height.length - 1, area = 0;
    while (left < right) area = height[left] * right; return area; }`,
  ],
  [
    'endless-loop',
    'Each turn ends on line 2',
    35,
    `function searchInsert(nums, target) { let at = 0; while (at < nums.length && nums[at] < target) {
    if (nums[at] > 0) at++; }
    return at; }`,
  ],
  [
    'endless-recursion',
    'walk(0) calls itself again on line 2, through walk(1)',
    70,
    `function climbStairs(n) { return walk(0); }
    function walk(at) { return 1 + walk(1 - at); }`,
  ],
])('%s: %s', async (trap, words, problem, source) => {
  const [note] = await trapsIn(problem, source);
  expect(note).toMatchObject({ trap, line: 2 });
  expect(trapText(note)).toContain(words);
});

test.each([
  ['cuont', 'count', 'function f(nums) { let count = 0; return cuont; }'],
  ['left', 'leftmost', 'function f(lift) { let leftmost = 0; return left; }'],
  ['walk', 'this.walk', 'class Solution { f() { return walk(); } walk() {} }'],
  ['i', undefined, 'function f(n) { for (let i = 0; i < n; i++); return i; }'],
])('the declared name nearest to %s is %s', (name, nearest, source) => {
  const location = {
    file: new PracticeFolder({ 'a.js': source }).path('a.js'),
    line: 1,
    column: 1,
  };
  const reason = { kind: 'threw', name: 'ReferenceError', message: `${name} is not defined` };
  expect(undeclaredName({ reason, location })).toMatchObject({ name, nearest });
});

test.each([
  [
    'a count that is meant to be falsy at 0',
    383,
    `function canConstruct(note, magazine) { const left = {};
    for (const c of magazine.slice(1)) left[c] = (left[c] || 0) + 1;
    for (const c of note) { if (!left[c]) return false; left[c]--; } return true; }`,
  ],
  [
    'a field that only some objects get',
    70,
    `function climbStairs(n) { const cell = { words: [] };
    if (n > 40) cell.word = 1; return cell.word ? 0 : n; }`,
  ],
  [
    'a read past the end that right runs make too',
    128,
    'const longestConsecutive = (nums) => nums.filter((n, i) => nums[i + 1] !== n).length;',
  ],
  [
    'an array that a helper fills',
    118,
    `function generate(n) { const rows = []; const add = (list) => list.push([1]);
    add(rows); return rows; }`,
  ],
  [
    'an object that only its cells fill',
    217,
    `function containsDuplicate(nums) { const seen = {};
    return nums.slice(1).some((n) => { const was = n in seen; seen[n] ??= true; return was; }); }`,
  ],
  [
    'a list that is built at its front',
    206,
    `function reverseList(head) { const dummy = new ListNode();
    for (; head; head = head.next) dummy.next = new ListNode(-head.val, dummy.next); return dummy.next; }`,
  ],
  [
    'a parameter that is meant to be optional',
    104,
    `function maxDepth(root, depth) { depth ??= 1;
    return root ? Math.max(depth, maxDepth(root.left)) : 0; }`,
  ],
  [
    'a recursive call that is made for its effect',
    226,
    `function invertTree(root) { if (!root) return null;
    [root.left, root.right] = [root.right, root.left]; invertTree(root.left); return root; }`,
  ],
  [
    'another solution that is kept as a method',
    53,
    `class Solution { maxSubArray(nums) { return Math.max(...nums.slice(0, 99)); }
    old(nums) { const first = nums[0]; const last = nums.at(-1); return first + last; } }`,
  ],
  [
    'a count that changes inside a print',
    191,
    'function hammingWeight(n) { let count = 0; for (; n; n >>>= 1) console.log(count++); return count; }',
  ],
  [
    'a var that is declared again',
    191,
    'function hammingWeight(n) { var count = 0; if (n > 1) { var count = 2; } return count; }',
  ],
])('there is no trap in %s', async (_, problem, source) => {
  expect(await trapsIn(problem, source)).toEqual([]);
});

test.each([
  ['accepted code', 1, []],
  ['code whose repair leaves it there', 2, ['suspect']],
])('a harmless sort as text gets no note in %s', async (_, start, kinds) => {
  const { suite, file } = await attempt(
    217,
    `function containsDuplicate(nums) { nums.sort();
    for (let i = ${start}; i < nums.length; i++) if (nums[i] === nums[i - 1]) return true;
    return false; }`,
  );
  const { notes } = await examine(suite, file, runner);
  expect(notes.map(({ kind }) => kind).filter((it) => /trap|suspect/.test(it))).toEqual(kinds);
});

test.each([
  ['function maxSubArray(nums) { { const nums = 5; return nums.at(0); } }', 'nums.at is not'],
  ['function maxSubArray(a1) { { const a1 = 5; return [...a1]; } }', 'a1 is not iterable'],
  ['const n = 1; { const n = n + 1; } function maxSubArray() {}', "Cannot access 'n' before"],
])('an error names a variable that hides another as it is written: %s', async (source, words) => {
  const { suite, file } = await attempt(53, source);
  const { failure } = await judge(suite, { file }, { runner });
  expect(failure!.reason).toMatchObject({ message: expect.stringContaining(words) });
});

test('a field is not blamed for a decoder that never ends', async () => {
  const source = `class Solution {
    encode(words) { this.count = words.length; return words.join(); }
    decode(text) { for (;;) if (text.length < 0) return [this.count]; } }`;
  expect((await trapsIn(271, source)).map(({ trap }) => trap)).not.toContain('kept-state');
});

test('joins on two different lines are not taken for one key', async () => {
  const source = `function isPalindrome(s) { const text = s.split(' ').join('').toLowerCase();
    const kept = [...text].filter((it) => /[a-z0-9]/.test(it)).join('');
    for (let left = kept.length >> 1, right = left; right < kept.length; left--, right++)
      if (kept[left] !== kept[right]) return false;
    return true; }`;
  expect((await trapsIn(125, source)).map(({ trap }) => trap)).not.toContain('joined-key');
});

test('a line that has both a repair and a trap is printed once', async () => {
  const folder = new PracticeFolder({
    'solutions/215.js': 'const findKthLargest = (nums, k) => nums.sort().at(-k);',
  });
  const { stdout } = await folder.kata(['judge', '215']);
  expect(stdout).toMatch(/Look at line 1[^]*sorted numbers as text/);
  expect(stdout.match(/> 1 \|/g)).toHaveLength(1);
});

test('the lesson has a part for every trap', () => {
  const lesson = readFileSync(path.join(REPO, 'patterns', 'javascript-traps.md'), 'utf8');
  const headings = lesson.match(/(?<=^## ).*/gm);
  expect(headings).toEqual(expect.arrayContaining(Object.values(LESSON_PARTS)));
});
