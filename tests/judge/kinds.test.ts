import { SHRUNK, verdictOn } from '../support/verdict';

// Each attempt is written as people paste it from LeetCode: JavaScript, with no export.

test.each([
  [
    'another right answer among many',
    108,
    `var sortedArrayToBST = (nums, mid = (nums.length - 1) >> 1) => nums.length
      ? new TreeNode(nums[mid], sortedArrayToBST(nums.slice(0, mid)), sortedArrayToBST(nums.slice(mid + 1)))
      : null;`,
  ],
  [
    'a float that is off by less than 1e-5',
    4,
    `var findMedianSortedArrays = (a, b, all = [...a, ...b].sort((x, y) => x - y)) =>
      (all[(all.length - 1) >> 1] + all[all.length >> 1]) / 2 + 5e-6;`,
  ],
  [
    'a typed array for an array',
    1,
    `var twoSum = (nums, target) => {
      const last = new Map(nums.map((value, i) => [value, i]));
      const i = nums.findIndex((value, i) => last.get(target - value) > i);
      return Int32Array.of(last.get(target - nums[i]), i);
    };`,
  ],
  [
    "plain objects for nodes, and LeetCode's heap",
    23,
    `var mergeKLists = (lists) => {
      const heap = new MaxPriorityQueue();
      for (let node of lists) for (; node; node = node.next) heap.enqueue(node.val);
      let head = null;
      while (!heap.isEmpty()) head = { val: heap.dequeue(), next: head };
      return head;
    };`,
  ],
  [
    'Node as the older name of _Node',
    138,
    `var copyRandomList = (head, copies = new Map([[null, null]])) => {
      for (let node = head; node; node = node.next) copies.set(node, new Node(node.val, null, null));
      for (const [node, copy] of copies) {
        if (node) [copy.next, copy.random] = [copies.get(node.next), copies.get(node.random)];
      }
      return copies.get(head);
    };`,
  ],
  [
    'a prototype-style class, whose void method returns something',
    155,
    `var MinStack = function () { this.items = []; };
    MinStack.prototype.push = function (val) {
      return this.items.push([val, Math.min(val, this.items.at(-1)?.[1] ?? val)]);
    };
    MinStack.prototype.pop = function () { return this.items.pop(); };
    MinStack.prototype.top = function () { return this.items.at(-1)[0]; };
    MinStack.prototype.getMin = function () { return this.items.at(-1)[1]; };`,
  ],
  [
    'a getter on a built-in prototype, though a round trip loads the file twice',
    271,
    `Object.defineProperty(Array.prototype, 'text', { get() { return JSON.stringify(this); } });
    var encode = (strs) => strs.text, decode = (s) => JSON.parse(s);`,
  ],
  [
    "NeetCode's class for a round trip, with a sloppy global constant",
    271,
    `GAP = '\\u0100';
    class Solution { encode(strs) { return strs.join(GAP); } decode(s) { return s.split(GAP); } }`,
  ],
])('accepts %s', async (_, problem, source) => {
  const { verdict, failure } = await verdictOn(problem, source, 'js');
  expect({ verdict, failure }).toEqual({ verdict: 'accepted' });
});

const CYCLE_ENTRY = `const entryOf = (node, seen = new Set()) => {
  for (; node && !seen.has(node); node = node.next) seen.add(node);
  return node;
};`;

test.each([
  [
    'a new matrix where the argument is the answer',
    48,
    'var rotate = (matrix) => matrix.map((_, c) => matrix.map((row) => row[c]).reverse());',
    'first difference is at [0][0]',
  ],
  [
    'moved values where nodes must move',
    143,
    `var reorderList = (head, values = []) => {
      for (let node = head; node; node = node.next) values.push(node.val);
      for (let node = head; node; node = node.next) { node.val = values.shift(); values.reverse(); }
    };`,
    'value was changed',
  ],
  [
    'a returned cycle',
    23,
    'var mergeKLists = ([head]) => { head.next.next = head; return head; };',
    'node 1 points back to node 0',
  ],
  [
    'a tree that shares a node',
    108,
    'var sortedArrayToBST = (_, leaf = new TreeNode(1)) => new TreeNode(0, leaf, leaf);',
    'two links lead to',
  ],
  [
    'an equal node in place of the very one',
    142,
    `${CYCLE_ENTRY} var detectCycle = (head) => entryOf(head) && { ...entryOf(head) };`,
    'not one of the nodes of head',
  ],
  [
    'a modified list',
    142,
    `${CYCLE_ENTRY} var detectCycle = (head) => { head.val++; return entryOf(head); };`,
    'head was modified',
  ],
  ['the original for a copy', 133, 'var cloneGraph = (node) => node;', 'shares a node'],
  [
    'a wrong call, by name',
    146,
    'class LRUCache extends Map { constructor() { super(); } put(k, v) { this.set(k, v); } get(k) { return super.get(k) ?? -1; } }',
    'In call 4, get(0): expected -1, got 0.',
  ],
  [
    'a crashing call, by name',
    146,
    'class LRUCache { put() {} }',
    'no method called get (in call 2, get(0))',
  ],
  [
    'a round trip through a module-level variable',
    297,
    'let kept = null; var serialize = (root) => ((kept = root), ""); var deserialize = () => kept;',
    'first difference',
  ],
  [
    'a round trip through a global',
    297,
    'var serialize = (root) => ((kept = root), ""); var deserialize = () => kept;',
    'kept is not defined',
  ],
])('rejects %s', async (_, problem, source, message) => {
  expect((await verdictOn(problem, source, 'js', SHRUNK)).failure.message).toContain(message);
});

test('an input that only builds the structure is not passed', async () => {
  const source = `${CYCLE_ENTRY} var detectCycle = (...args) => args.length === 1 && entryOf(args[0]);`;
  expect((await verdictOn(142, source, 'js')).verdict).toBe('accepted');
});
