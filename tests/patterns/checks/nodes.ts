import fc from 'fast-check';
import { range, sum, uniq } from 'lodash';
import { ListNode, TreeNode } from '../../../src/engine/spec/nodes';
import { agrees, forAll, int, ints, longest, nums, word } from './support';

const isEven = (value) => value % 2 === 0;
const toList = (values) => values.reduceRight((next, value) => new ListNode(value, next), null);
const toArray = (node) => (node ? [node.val, ...toArray(node.next)] : []);

function insert(node, value) {
  if (node === null) return new TreeNode(value);
  if (value < node.val) node.left = insert(node.left, value);
  if (value > node.val) node.right = insert(node.right, value);
  return node;
}

const searchTree = ints(-9, 9, 0, 12).map((values) => values.reduce(insert, null));
const inorder = (node) => (node ? [...inorder(node.left), node, ...inorder(node.right)] : []);
const valuesOf = (nodes) => nodes.map((node) => node.val);

/** A tree of any shape, with values in no order. */
export const tree = fc.tuple(searchTree, ints(-2, 2, 12, 12)).map(([root, values]) => {
  inorder(root).forEach((node, i) => (node.val = values[i]));
  return root;
});

/** The path from the root to each node, in preorder. */
export const pathsDown = (node) =>
  node
    ? [[], ...pathsDown(node.left), ...pathsDown(node.right)].map((path) => [node, ...path])
    : [];

function pathBetween(a, b) {
  const shared = a.filter((node) => b.includes(node)).length;
  return [...a.slice(shared - 1), ...b.slice(shared)];
}

const preorder = (node) =>
  node ? [node.val, ...preorder(node.left), ...preorder(node.right)] : [null];

const listsInorder = agrees([tree], (root) => valuesOf(inorder(root)));

export const nodeChecks = {
  'linked-list': {
    filterList: (filterList) =>
      forAll([nums], (a) =>
        expect(toArray(filterList(toList(a), isEven))).toEqual(a.filter(isEven)),
      ),
    reverseFirst: (reverseFirst) =>
      forAll([nums, int(0, 9)], (a, k) => {
        expect(toArray(reverseFirst(toList(a), k))).toEqual([
          ...a.slice(0, k).reverse(),
          ...a.slice(k),
        ]);
      }),
    RecentKeys: (RecentKeys) =>
      forAll([ints(0, 3)], (uses) => {
        const keys = new RecentKeys();
        let model: number[] = [];
        expect(keys.oldest()).toBeUndefined();
        for (const key of uses) {
          keys.use(key);
          model = [...model.filter((other) => other !== key), key];
          expect(keys.oldest()).toBe(model[0]);
        }
      }),
  },

  'fast-and-slow-pointers': {
    cutInHalf: (cutInHalf) =>
      forAll([ints(0, 9, 1)], (a) => {
        const head = toList(a);
        const middle = Math.ceil(a.length / 2);
        expect([head, cutInHalf(head)].map(toArray)).toEqual([a.slice(0, middle), a.slice(middle)]);
      }),
    cycleEntrance: (cycleEntrance) =>
      forAll([ints(0, 8, 9, 9)], (next) => {
        const seen = new Set();
        let value = 0;
        for (; !seen.has(value); value = next[value]) seen.add(value);
        expect(cycleEntrance(0, (i) => next[i])).toBe(value);
      }),
    kthFromEnd: (kthFromEnd) =>
      forAll([ints(0, 99, 1)], (a) => {
        expect(a.map((_, i) => kthFromEnd(toList(a), i + 1).val)).toEqual(a.toReversed());
      }),
  },

  'tree-dfs': {
    positivePaths: agrees([tree], (root) => {
      const toLeaves = pathsDown(root).filter((path) => !path.at(-1).left && !path.at(-1).right);
      return toLeaves.filter((path) => sum(valuesOf(path)) > 0).length;
    }),
    longestEvenPath: agrees([tree], (root) => {
      const down = pathsDown(root);
      const paths = down.flatMap((a) => down.map((b) => valuesOf(pathBetween(a, b))));
      return longest(paths.filter((path) => path.every(isEven)));
    }),
    inorder: listsInorder,
    preorderDepths: agrees([tree], (root) =>
      pathsDown(root).map((path) => [path.at(-1).val, path.length - 1]),
    ),
    inorderByLoop: (inorderByLoop) => {
      listsInorder(inorderByLoop);
      const chain = range(50_000).reduce((left, value) => new TreeNode(value, left), null);
      expect(inorderByLoop(chain)).toHaveLength(50_000);
    },
    fromPreorder: (fromPreorder) =>
      forAll([tree], (root) => expect(fromPreorder(preorder(root))).toEqual(root)),
  },

  'binary-search-tree': {
    floorOf: agrees(
      [searchTree, int(-10, 10)],
      (root, target) => valuesOf(inorder(root)).findLast((value) => value <= target) ?? null,
    ),
    widestGap: agrees([searchTree], (root) => {
      const values = valuesOf(inorder(root));
      return Math.max(0, ...values.slice(1).map((value, i) => value - values[i]));
    }),
  },

  trie: {
    Trie: (Trie) =>
      forAll([fc.array(word('ab', 4)), word('abc', 2)], (words: string[], prefix) => {
        const trie = new Trie();
        for (const text of words) trie.add(text);
        const expected = uniq(words).filter((text) => text.startsWith(prefix));
        expect(trie.complete(prefix).sort()).toEqual(expected.sort());
      }),
  },
};
