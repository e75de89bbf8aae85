import {
  array,
  inorderOf,
  int,
  type LevelOrder,
  range,
  spec,
  tree,
  treeNodes,
} from 'interview-kata/spec';

/** Says which node, if any, has subtrees whose heights differ by more than one. */
function imbalanceOf(levels: LevelOrder): string | undefined {
  const heights = new Map<unknown, number>();
  for (const node of treeNodes(levels).reverse()) {
    const left = heights.get(node.left) ?? 0;
    const right = heights.get(node.right) ?? 0;
    if (Math.abs(left - right) > 1) {
      return `The node ${node.val} is not balanced: its subtrees have heights ${left} and ${right}.`;
    }
    heights.set(node, 1 + Math.max(left, right));
  }
  return undefined;
}

/** Says why the tree is not a search tree of exactly these values. */
function disorderOf(levels: LevelOrder, nums: number[]): string | undefined {
  const values = inorderOf(levels);
  const [present, wanted] = [new Set(values), new Set(nums)];
  const missing = nums.find((value) => !present.has(value));
  if (missing !== undefined) return `The tree lacks the value ${missing}.`;
  const extra = values.find((value) => !wanted.has(value));
  if (extra !== undefined) return `The tree holds ${extra}, which is not in nums.`;
  if (values.length > nums.length) return 'The tree holds a value more than once.';
  const index = values.findIndex((value, i) => i > 0 && value < values[i - 1]);
  if (index < 0) return undefined;
  return `This is no search tree: ${values[index - 1]} is to the left of ${values[index]}.`;
}

export default spec({
  entry: 'sortedArrayToBST',
  params: { nums: array(int(-1e4, 1e4), { length: [1, 1e4], sorted: true, unique: true }) },
  returns: tree(int()),
  check: (actual, _, { nums }) => disorderOf(actual, nums) ?? imbalanceOf(actual),
  edges: {
    'a lone zero is still a node': 'nums = [0] => [0]',
    'three values allow one tree only': 'nums = [9,10,11] => [10,9,11]',
    'the middle position is far from the middle value': 'nums = [1,2,3,1000] => [3,2,1000,1]',
    'the subtrees must be balanced too': 'nums = [1,2,3,4,5,6,7] => [4,2,6,1,3,5,7]',
    'the least and the greatest value': 'nums = [-10000,-1,10000] => [-1,-10000,10000]',
  },
  large: {
    'the longest array': () => ({ nums: range(1e4, -1e4, 2) }),
    'one value more than a perfect tree holds': () => ({ nums: range(2 ** 13) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    expected: 'n log n',
    input: (n) => ({ nums: range(n) }),
  },
});
