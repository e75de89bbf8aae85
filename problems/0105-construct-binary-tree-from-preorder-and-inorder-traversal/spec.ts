import {
  array,
  inorderOf,
  int,
  type LevelOrder,
  preorderOf,
  range,
  spec,
  tree,
  treeOf,
} from 'interview-kata/spec';

type Traversals = { preorder: number[]; inorder: number[] };

function traversalsOf(root: LevelOrder): Traversals {
  return { preorder: preorderOf(root), inorder: inorderOf(root) };
}

/** They do exactly when a stack that is fed `preorder` can be emptied in the order `inorder`. */
function describeOneTree({ preorder, inorder }: Traversals): boolean {
  const stack: number[] = [];
  let popped = 0;
  for (const value of preorder) {
    stack.push(value);
    for (; stack.length > 0 && stack.at(-1) === inorder[popped]; popped++) stack.pop();
  }
  return stack.length === 0 && popped === inorder.length;
}

const traversal = array(int(-3000, 3000), { length: [1, 3000], unique: true });

export default spec({
  entry: 'buildTree',
  params: { preorder: traversal, inorder: traversal },
  rules: { 'preorder and inorder are traversals of one tree': describeOneTree },
  returns: tree(int()),
  edges: {
    'only a left child': 'preorder = [1,2], inorder = [2,1] => [1,2]',
    'only a right child': 'preorder = [1,2], inorder = [1,2] => [1,null,2]',
    'a left subtree of several nodes':
      'preorder = [1,2,4,5,3], inorder = [4,2,5,1,3] => [1,2,3,4,5]',
    'a zigzag': 'preorder = [1,2,3,4], inorder = [2,4,3,1] => [1,2,null,null,3,4]',
    'zero between the greatest and the least value':
      'preorder = [0,3000,-3000], inorder = [3000,0,-3000] => [0,3000,-3000]',
  },
  random: (random, draw) => traversalsOf(treeOf(draw().inorder, random)),
  large: {
    'a bushy tree': (random) =>
      traversalsOf(treeOf(random.distinct(3000, -3000, 3000), random, 'random')),
    'a long path to the left': (random) => traversalsOf(treeOf(range(2000), random, 'left')),
    'a long path to the right': (random) => traversalsOf(treeOf(range(2000), random, 'right')),
  },
  growth: {
    n: 'preorder.length',
    target: 'n',
    input: (n, random) => traversalsOf(treeOf(range(n), random, 'left')),
    sizes: [16, 4096],
  },
});
