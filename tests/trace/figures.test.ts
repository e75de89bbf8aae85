import type { Diagram, Strip, Table } from '../../src/engine/live/figure';
import { figuresAt, figuresEver } from '../../src/engine/trace/figures';
import type { Replay } from '../../src/engine/trace/replay';
import { replayOf, stepsAt } from './support';
import { falsehoodsAt, falsehoodsIn } from './truth';

function figure<T>(replay: Replay, index: number, name: string, form = 'strip') {
  return figuresAt(replay, index).figures.find(
    (it) => ((it as Diagram).title ?? it.name) === name && it.form === form,
  ) as T;
}

const pointersOf = ({ slots }: Strip) =>
  Object.fromEntries(slots.flatMap(({ label, pointers }) => pointers.map((it) => [it, label])));

const linksOf = ({ nodes, links }: Diagram) => {
  const text = (id: number) => nodes.find((node) => node.id === id)!.text;
  return links.map((it) => `${text(it.from)}>${text(it.to)}${it.mark === 'written' ? '!' : ''}`);
};

test('the ends of a binary search are pointers, though only the middle indexes', async () => {
  const code = `function searchInsert(nums, target) {
    const n = nums.length;
    let lo = 0, hi = n;
    while (lo < hi) {
      const mid = (lo + hi) >> 1;
      if (nums[mid] < target) lo = mid + 1; else hi = mid;
    }
    return lo;
  }`;
  const replay = await replayOf(35, code, '[1,3,5,6], 2');
  const nums = figure<Strip>(replay, stepsAt(replay, 'nums[mid] <')[0], 'nums');
  expect(pointersOf(nums)).toEqual({ lo: '0', mid: '2', hi: '4' });
  expect(nums.slots.map(({ mark }) => mark)).toEqual([
    undefined,
    undefined,
    'read',
    undefined,
    undefined,
  ]);
  expect(nums.slots[4].text).toBeUndefined();
});

test('a table marks the cells that were read and the one that was written', async () => {
  const code = `function minDistance(a, b) {
    const dp = Array.from({ length: a.length + 1 }, () => Array(b.length + 1).fill(0));
    for (let i = 1; i <= a.length; i++)
      for (let j = 1; j <= b.length; j++)
        dp[i][j] = Math.max(dp[i - 1][j], dp[i][j - 1]) * Number(a[i - 1] === b[j - 1]);
    return 0;
  }`;
  const replay = await replayOf(72, code, '"ab", "cd"');
  const index = stepsAt(replay, 'dp[i][j] =')[2];
  const { rows } = figure<Table>(replay, index, 'dp', 'table');
  expect(rows.map(({ boxes }) => boxes.map(({ mark }) => mark?.[0] ?? '.').join(''))).toEqual([
    '...',
    '.r.',
    'rw.',
  ]);
  expect(pointersOf(figure(replay, index, 'a'))).toEqual({ 'i−1': '1' });
});

test('a list is drawn half relinked, and with its cycle', async () => {
  const code = `function reverseList(head) {
    const second = head.next;
    second.next = head;
    return null;
  }`;
  const replay = await replayOf(206, code, '[1,2,3]');
  const [before, after] = [1, 2].map((it) => figure<Diagram>(replay, it, 'Linked list', 'diagram'));
  expect(linksOf(before)).toEqual(['1>2', '2>3']);
  expect(linksOf(after)).toEqual(['1>2', '2>1!']);
  expect(after.nodes.map(({ pointers }) => pointers)).toEqual([['head'], ['second']]);
});

test('a recursion keeps the whole tree in sight, and marks the path to its node', async () => {
  const code =
    'const maxDepth = (root) => root ? 1 + Math.max(maxDepth(root.left), maxDepth(root.right)) : 0';
  const replay = await replayOf(104, code, '[1,2,3,4]');
  const { nodes } = figure<Diagram>(replay, 2, 'Tree', 'diagram');
  expect(
    nodes.map(({ text, isWaiting, pointers }) => `${text} ${isWaiting ? 'held' : pointers}`),
  ).toEqual(['1 held', '2 held', '4 root', '3 ']);
});

test('rows of neighbours are a graph, and buckets of the same numbers are not', async () => {
  const code = `function canFinish(n, pairs) {
    const after = Array.from({ length: n }, () => []), buckets = Array.from({ length: n }, () => []);
    for (const [a, b] of pairs) { after[b].push(a); buckets[b].push(a); }
    for (let i = 0; i < n; i++) { for (const x of after[i]) after[x]; for (const x of buckets[i]); }
    return true;
  }`;
  const replay = await replayOf(207, code, '3, [[1,0],[2,1]]');
  const last = replay.steps.length - 1;
  expect(linksOf(figure(replay, last, 'after', 'diagram'))).toEqual(['0>1', '1>2']);
  expect(figure(replay, last, 'buckets', 'diagram')).toBeUndefined();
});

test('collections are drawn as what they are, private fields included', async () => {
  const code = `class LRUCache {
    #seen = new Set([7]);
    constructor() {
      const stack = [], line = [1], heap = new MinPriorityQueue(), queue = new Queue([4, 5]);
      stack.push(1, 2, 3); stack.pop(); line.push(2, 3); line.shift(); queue.dequeue();
      for (const x of [3, 1, 2]) heap.enqueue(x);
      this.map = new Map([['k', 1]]);
    }
  }`;
  const replay = await replayOf(146, code, '["LRUCache"] [[1]]');
  const { figures } = figuresAt(replay, replay.steps.length - 1);
  const drawn = figures.map(
    (it) =>
      `${it.name} ${it.note} ${it.form === 'strip' ? it.slots.map(({ text }) => text) : linksOf(it as Diagram)}`,
  );
  expect(drawn).toEqual([
    'heap as a tree 1>3,1>2',
    'this.#seen set 7',
    'this.map map 1',
    'stack stack 1,2',
    'line queue 2,3',
    'heap MinPriorityQueue 1,3,2',
    'queue Queue 5',
  ]);
});

/** The kinds of figure that a run has, other than plain rows. Its figures must all be true. */
async function kindsOf(problem: number, code: string, input: string) {
  const replay = await replayOf(problem, code, input);
  expect(falsehoodsIn(replay)).toEqual([]);
  const kinds = figuresEver(replay).map(({ kind }) => kind);
  return [...new Set(kinds)].filter((it) => !/array|string|map|set/.test(it)).sort();
}

const last = <T>(replay: Replay, name: string, form: string) =>
  figure<T>(replay, replay.steps.length - 1, name, form);

describe('a weighted graph', () => {
  const search = (
    make: string,
    add: string,
    walk: string,
  ) => `function networkDelayTime(times, n, k) {
    const g = ${make};
    for (const [a, b, c] of times) ${add};
    const best = Array(n + 1).fill(Infinity), todo = [[0, k]];
    while (todo.length) {
      const [sum, at] = todo.shift();
      if (best[at] <= sum) continue;
      best[at] = sum;
      ${walk} todo.push([sum + cost, Number(to)]);
    }
    return 0;
  }`;
  const rows = 'Array.from({ length: n + 1 }, () => [])';

  test.each([
    ['pairs', rows, 'g[a].push([b, c])', 'for (const [to, cost] of g[at])'],
    ['pairs, weight first', rows, 'g[a].push([c, b])', 'for (const [cost, to] of g[at])'],
    [
      'records made on demand',
      'new Map()',
      '{ if (!g.has(a)) g.set(a, []); g.get(a).push({ cost: c, to: b }); }',
      'for (const { to, cost } of g.get(at) ?? [])',
    ],
    [
      'objects in an object',
      '{}',
      '(g[a] ??= {})[b] = c',
      'for (const [to, cost] of Object.entries(g[at] ?? {}))',
    ],
    [
      'rows walked by index',
      rows,
      'g[a].push([b, c])',
      'for (let i = 0, to, cost; i < g[at].length; i++) if ([to, cost] = g[at][i])',
    ],
    [
      'a matrix',
      'Array.from({ length: n + 1 }, () => Array(n + 1).fill(Infinity))',
      'g[a][b] = c',
      'for (let to = 1, cost; to <= n; to++) if ((cost = g[at][to]) < Infinity)',
    ],
  ])('of %s has its weights, current node, frontier and distances', async (_, make, add, walk) => {
    const replay = await replayOf(743, search(make, add, walk), '[[1,2,3],[1,3,1],[2,3,2]], 3, 1');
    expect(falsehoodsIn(replay)).toEqual([]);
    const graph = figure<Diagram>(replay, stepsAt(replay, 'best[at] = sum')[1], 'g', 'diagram');
    expect(linksOf(graph).map((it, at) => `${it}:${graph.links[at].label}`)).toEqual([
      '1>2:3',
      '1>3:1',
      '2>3:2',
    ]);
    const node = (text: string) => graph.nodes.find((it) => it.text === text);
    expect(node('2')).toMatchObject({ isCurrent: true, facts: ['best 3'] });
    expect(node('3')).toMatchObject({ isWaiting: true, facts: ['best ∞'] });
  });
});

test.each<[string, number, string, string, string[]]>([
  [
    'links that are followed to a root are a forest, under any name',
    684,
    '[[1,2],[1,3],[2,3]]',
    `function findRedundantConnection(e) { const q = [0, 1, 2, 3], f = (x) => (q[x] === x ? x : f(q[x]));
      for (const [a, b] of e) q[f(a)] = f(b); return []; }`,
    ['forest', 'graph'],
  ],
  [
    'an array called parent that is not followed is an array',
    1,
    '[1,0], 1',
    'function twoSum(nums) { const parent = [0, 1]; for (let i = 0; i < 2; i++) parent[i] = nums[i]; return [0, 1]; }',
    [],
  ],
  [
    'counts that happen to be keys are no forest',
    1,
    '[1,2,2], 3',
    'function twoSum(nums) { const c = {}; for (const x of nums) c[x] = (c[x] ?? 0) + 1; for (const k in c) c[k]; return [0, 1]; }',
    [],
  ],
  [
    'a sorted array called heap is no heap',
    215,
    '[3,1,2], 1',
    'function findKthLargest(nums) { const heap = []; for (const x of nums) { heap.push(x); heap.sort(); } return heap.pop(); }',
    [],
  ],
  [
    'halving an index without moving items is no heap',
    338,
    '5',
    'function countBits(n) { const a = [0]; for (let i = 1; i <= n; i++) a.push(a[i >> 1] + (i & 1)); return a; }',
    [],
  ],
  [
    'a table that copies its values is no heap, though the code halves an index',
    416,
    '[1,1]',
    `function canPartition() { let sum = 6; sum = sum / 2; const dp = Array(sum + 1).fill(false); dp[0] = true;
      for (const x of [1, 1]) for (let j = sum; j >= x; j--) dp[j] = dp[j] || dp[j - x]; return dp[sum]; }`,
    [],
  ],
  [
    'lists whose indexes are used as keys are no graph',
    1,
    '[1,0], 1',
    `function twoSum() { const byRank = { 0: [7, 8], 1: [9] };
      for (const at in byRank[0]) byRank[at]; return [0, 1]; }`,
    [],
  ],
  [
    'maps in maps are a trie',
    14,
    '["ab","ac"]',
    `function longestCommonPrefix(words) { const top = new Map();
      for (const w of words) { let at = top; for (const c of w) { if (!at.has(c)) at.set(c, new Map()); at = at.get(c); } } return 'a'; }`,
    ['trie'],
  ],
  [
    'rows of child numbers are a trie',
    14,
    '["ab","ac"]',
    `function longestCommonPrefix(words) { const row = () => Array(26).fill(0), t = [row()];
      for (const w of words) { let at = 0; for (const c of w) at = t[at][c.charCodeAt(0) - 97] ||= t.push(row()) - 1; } return 'a'; }`,
    ['trie'],
  ],
  [
    'a letter that repeats does not make a trie a list',
    14,
    '["aaa"]',
    `function longestCommonPrefix([word]) { const top = {}; [...word].reduce((at, c) => (at[c] ??= {}), top); return ''; }`,
    ['trie'],
  ],
  [
    'an array that sorts itself by its own values is no forest',
    41,
    '[1,2,0]',
    'function firstMissingPositive(a) { while (a[0] !== 0) { const j = a[0]; [a[0], a[j]] = [a[j], j]; } return 3; }',
    ['graph'],
  ],
  [
    'objects in objects are none, where the code does not walk down them',
    14,
    '["ab","ac"]',
    `function longestCommonPrefix(words) { const memo = {}; for (const w of words) (memo[w[0]] ??= {})[w[1]] = 1; return 'a'; }`,
    [],
  ],
  [
    'a square that is turned over is only a grid',
    48,
    '[[1,0],[1,1]]',
    'function rotate(m) { for (let i = 0; i < 2; i++) for (let j = 0; j < i; j++) [m[i][j], m[j][i]] = [m[j][i], m[i][j]]; }',
    ['grid'],
  ],
  [
    'links that are nothing well known are plain objects',
    70,
    '2',
    'function climbStairs() { const a = { up: null, over: null }, b = { up: a, over: null }, c = { up: a, over: b }; return 2; }',
    ['objects'],
  ],
  [
    'intervals lie on a line',
    56,
    '[[1,3],[2,6]]',
    'function merge(all) { return all; }',
    ['intervals'],
  ],
])('%s', async (_, problem, input, code, kinds) => {
  expect(await kindsOf(problem, code, input)).toEqual(kinds);
});

test.each([
  ['0', '[]', 'i > 0', '(i - 1) >> 1'],
  ['1', '[0]', 'i > 1', 'Math.floor(i / 2)'],
])('a heap that counts from %s has its least item at the root', async (_, start, more, up) => {
  const code = `function findKthLargest(nums) {
    const a = ${start};
    for (const x of nums)
      for (let i = a.push(x) - 1; ${more} && a[i] < a[${up}]; i = ${up}) [a[i], a[${up}]] = [a[${up}], a[i]];
    return a.pop();
  }`;
  const replay = await replayOf(215, code, '[5,7,6,4,9], 1');
  expect(linksOf(last(replay, 'a', 'diagram'))).toEqual(['4>5', '4>6', '5>7']);
});

test('a table has its strings on the axes, and its lengths are no pointers', async () => {
  const code = `function longestCommonSubsequence(a, b) {
    const m = a.length, n = b.length, dp = Array.from({ length: m + 1 }, () => Array(n + 1).fill(0));
    for (let i = 0; i < m; i++) for (let j = 0; j < n; j++) dp[i + 1][j + 1] = dp[i][j] + (a[i] === b[j]);
    return dp[m][n];
  }`;
  const { rows, columns } = last<Table>(await replayOf(1143, code, '"abc", "xy"'), 'dp', 'table');
  expect([rows, columns].map((axis) => axis.map(({ text }) => text).join())).toEqual([
    ',a,b,c',
    ',x,y',
  ]);
  expect([...rows, ...columns].flatMap(({ pointers }) => pointers)).toEqual([]);
});

test('a long row of zeros says nothing of the cells that were not recorded', async () => {
  const code = 'function climbStairs() { const counts = Array(300).fill(0); counts[250] = 1; }';
  expect(last<Strip>(await replayOf(70, code, '1'), 'counts', 'strip').note).toBe(
    'array · the first 200 of 300 · among these 200 cells, those not shown hold 0',
  );
});

test('a value leads back to the step that wrote it, in its own call', async () => {
  const code = `function climbStairs(n, memo = []) {
    let ways = 1;
    if (n > 1) ways = climbStairs(n - 1, memo);
    memo[n] = ways;
    n > 1 && climbStairs(0, memo);
    return ways;
  }`;
  const replay = await replayOf(70, code, '2');
  const end = replay.steps.length - 1;
  const ways = figuresAt(replay, end).scalars.find(({ name }) => name === 'ways')!;
  expect(replay.writerOf(ways.origin, end)).toBe(stepsAt(replay, 'let ways')[0]);
  const { origin } = last<Strip>(replay, 'memo', 'strip').slots[1];
  expect(replay.writerOf(origin!, end)).toBe(stepsAt(replay, 'memo[n] =')[0]);
});

test('the check of truth notices a false arrow, pointer or value, and a lost node', async () => {
  const replay = await replayOf(
    206,
    'function reverseList(head) { const seen = [7]; return head; }',
    '[1,2]',
  );
  const after = (spoil: (list: Diagram, seen: Strip) => unknown) => {
    const drawn = figuresAt(replay, 1);
    spoil(...(drawn.figures as [Diagram, Strip]));
    return falsehoodsAt(replay, 1, drawn).length;
  };
  expect(after(() => undefined)).toBe(0);
  expect(after((list) => list.links.push({ from: 1, to: 0, role: 'next', field: 'next' }))).toBe(1);
  expect(after((list) => list.nodes[1].pointers.push('head'))).toBe(1);
  expect(after((_, seen) => (seen.slots[0].text = '8'))).toBe(1);
  expect(after((list) => list.nodes.pop())).toBe(1);
});
