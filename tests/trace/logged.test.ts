import { format } from 'node:util';
import { withNotation } from '../../src/engine/live/logged';
import { toTree } from '../../src/engine/spec/level-order';
import {
  GraphNode,
  ListNode,
  NaryNode,
  NextTreeNode,
  QuadNode,
  RandomListNode,
} from '../../src/engine/spec/nodes';

const logged = (value: unknown) => format(withNotation(value));
const list = (...values: number[]) =>
  values.reduceRight<ListNode | null>((next, val) => new ListNode(val, next), null)!;

test('nodes print in the notation of their problems', () => {
  const ring = list(1, 2, 3);
  ring.next!.next!.next = ring.next;
  const random = new RandomListNode(7, new RandomListNode(8));
  random.random = random.next;
  const [one, two] = [new GraphNode(1), new GraphNode(2)];
  [one.neighbors, two.neighbors] = [[two], [one]];
  const leaves = [true, false, false, true].map((val) => new QuadNode(val, true));
  const shared = toTree([1, 2])!;
  shared.right = shared.left;

  expect(logged(list(1, 2, 3, 4, 5))).toBe('[1,2,3,4,5]');
  expect(logged(ring)).toBe('[1,2,3] (cycle to index 1)');
  expect(logged({ val: 1, next: { val: 2, next: null } })).toBe('[1,2]');
  expect(logged(toTree([3, 9, 20, null, null, 15, 7]))).toBe('[3,9,20,null,null,15,7]');
  expect(logged(shared)).toBe('[1,2,(2 again)]');
  expect(logged(new NextTreeNode(1, null, new NextTreeNode(2)))).toBe('[1,null,2]');
  expect(logged(random)).toBe('[[7,1],[8,null]]');
  expect(logged(two)).toBe('[[2],[1]]');
  expect(logged(new NaryNode(1, [new NaryNode(3, [new NaryNode(5)]), new NaryNode(2)]))).toBe(
    '[1,null,3,2,null,5]',
  );
  expect(logged(new QuadNode(true, false, ...leaves))).toBe('[[0,1],[1,1],[1,0],[1,0],[1,1]]');
});

test('so do nodes inside collections', () => {
  expect(logged({ slow: list(1, 2), at: 3 })).toBe('{ slow: [1,2], at: 3 }');
  expect(logged([list(1), null])).toBe('[ [1], null ]');
  expect(logged(new Map([[1, [list(4, 5)]]]))).toBe('Map(1) { 1 => [ [4,5] ] }');
});

test('a very long list is cut', () => {
  expect(logged(list(...Array(50_000).keys()))).toMatch(/^\[0,1,2,[\d,]*,299,…\]$/);
});

test('anything else is left as it is, and no getter runs', () => {
  const loop: unknown[] = [NaN];
  loop.push(loop);
  const getter = {
    get next(): never {
      throw new Error('It ran.');
    },
    val: 1,
  };
  for (const value of [
    loop,
    getter,
    { val: 1 },
    { val: 1, min: 0, next: null },
    new Error('x'),
    new Date(),
    5n,
    new Uint8Array(2),
  ]) {
    expect(withNotation(value)).toBe(value);
  }
});
