import type { Diagram, Strip, Table } from '../../src/engine/live/figure';
import { figuresAt } from '../../src/engine/trace/figures';
import type { Replay } from '../../src/engine/trace/replay';
import { replayOf, stepsAt } from './support';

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
