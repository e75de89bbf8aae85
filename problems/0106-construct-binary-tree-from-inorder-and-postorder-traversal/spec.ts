import {
  array,
  inorderOf,
  int,
  type LevelOrder,
  mirroredTree,
  preorderOf,
  range,
  spec,
  tree,
  treeOf,
} from 'interview-kata/spec';

type Traversals = { inorder: number[]; postorder: number[] };

function traversalsOf(root: LevelOrder): Traversals {
  return { inorder: inorderOf(root), postorder: preorderOf(mirroredTree(root)).reverse() };
}

/** True when values pushed in the order `inorder` can be popped in the order `postorder`. */
function describeOneTree({ inorder, postorder }: Traversals): boolean {
  const stack: number[] = [];
  let popped = 0;
  for (const value of inorder) {
    stack.push(value);
    for (; stack.length > 0 && stack.at(-1) === postorder[popped]; popped++) stack.pop();
  }
  return stack.length === 0 && popped === postorder.length;
}

const traversal = array(int(-3000, 3000), { length: [1, 3000], unique: true });

export default spec({
  entry: 'buildTree',
  params: { inorder: traversal, postorder: traversal },
  rules: { 'inorder and postorder are traversals of one tree': describeOneTree },
  returns: tree(int()),
  edges: {
    'only a left child': 'inorder = [2,1], postorder = [2,1] => [1,2]',
    'only a right child': 'inorder = [1,2], postorder = [2,1] => [1,null,2]',
    'a left subtree of several nodes':
      'inorder = [4,2,5,1,3], postorder = [4,5,2,3,1] => [1,2,3,4,5]',
    'a zigzag': 'inorder = [2,4,3,1], postorder = [4,3,2,1] => [1,2,null,null,3,4]',
    'zero between the greatest and the least value':
      'inorder = [3000,0,-3000], postorder = [3000,-3000,0] => [0,3000,-3000]',
  },
  random: (random, draw) => traversalsOf(treeOf(draw().inorder, random)),
  large: {
    'a bushy tree': (random) =>
      traversalsOf(treeOf(random.distinct(3000, -3000, 3000), random, 'random')),
    'a long path to the left': (random) => traversalsOf(treeOf(range(2000), random, 'left')),
    'a long path to the right': (random) => traversalsOf(treeOf(range(2000), random, 'right')),
  },
  growth: {
    n: 'inorder.length',
    target: 'n',
    input: (n, random) => traversalsOf(treeOf(range(n), random, 'left')),
    sizes: [16, 4096],
  },
});
