import fs from 'node:fs';
import path from 'node:path';
import { draftOf, evaluateSpec } from '../../src/authoring/importer/draft';
import { readme } from '../../src/authoring/importer/files';
import { readPage } from '../../src/authoring/importer/page';
import { Remarks } from '../../src/authoring/importer/remarks';
import { findStarter } from '../../src/authoring/importer/starter';
import { withStatedExamples } from '../../src/engine/spec/examples';

export const FIXTURES = ['browser.txt', 'chinese.txt', 'class.html', 'article.md'];

export function fixture(name: string): string {
  return fs.readFileSync(path.join(__dirname, '..', 'fixtures', 'pages', name), 'utf8');
}

/** Reads a page as `kata new` does, but writes nothing. */
export function imported(text: string) {
  const remarks = new Remarks();
  const page = readPage(text);
  const starter = findStarter(page.code, page.examples[0]?.input.join(' ') ?? '', remarks);
  const draft = draftOf(page, starter!, remarks);
  const statement = readme({ number: 1, title: 'A' }, draft);
  const spec = withStatedExamples(evaluateSpec(draft.specCode), statement);
  const { examples, unread = [], todo = [] } = spec.definition;
  return {
    ...draft,
    readme: statement,
    spec,
    examples,
    unread,
    todo,
    warnings: [...remarks.warnings],
  };
}

/** A page with only the parts that a test is about. */
export function pageOf(
  signature: string,
  { statement = 'Solve it.', examples = [] as string[], constraints = [] as string[] } = {},
): string {
  return ['9100. A Title', statement, ...examples, 'Constraints:', ...constraints, signature].join(
    '\n',
  );
}

function kindOf(
  code: string,
  statement: string,
  input: string,
  output: string,
  ...constraints: string[]
) {
  return pageOf(code, {
    statement,
    examples: [`Input: ${input}`, `Output: ${output}`],
    constraints,
  });
}

const NUMS = ['1 <= nums.length <= 50', '1 <= nums[i] <= 9'];
const CALLS = 'At most 1000 calls will be made.';

/** A page for each kind of problem that needs more than plain shapes. */
export const KINDS: Record<string, string> = {
  prefix: kindOf(
    'function dropOdd(nums: number[]): number {}',
    'Keep the even values.',
    'nums = [1,2,4]',
    '2, nums = [2,4,_]',
    ...NUMS,
  ),
  wrapper: kindOf(
    '/**\n * The isWet API is defined for you.\n * isWet(day: number): boolean {\n *     ...\n * };\n */\nvar solution = function(isWet: any) {\n    return function(n: number): number {\n    };\n};',
    'Find the first wet day.',
    'n = 5, first = 4',
    '4',
    '1 <= first <= n <= 231 - 1',
  ),
  global: kindOf(
    'declare function probe(depth: number): number;\nfunction findOil(n: number): number {}',
    'Find the oil.',
    'n = 9, oil = 6',
    '6',
    '1 <= oil <= n <= 1000',
  ),
  next: kindOf(
    '/**\n * class _Node {\n *     val: number\n *     left: _Node | null\n *     right: _Node | null\n *     next: _Node | null\n * }\n */\nfunction link(root: _Node | null): _Node | null {}',
    'Link each level.',
    'root = [1,2,3]',
    '[1,#,2,3,#]',
    'The number of nodes in the tree is in the range [0, 100].',
    '0 <= Node.val <= 9',
  ),
  'n-ary': kindOf(
    '/**\n * function _Node(val, children) {\n *    this.val = val;\n *    this.children = children;\n * };\n */\n/**\n * @param {_Node|null} root\n * @return {number}\n */\nvar leaves = function(root) {};',
    'Count the leaves.',
    'root = [1,null,2,3]',
    '2',
    'The total number of nodes is in the range [0, 100].',
    '0 <= Node.val <= 9',
  ),
  quad: kindOf(
    '/*\nclass Node {\n    public boolean isLeaf;\n    public Node topLeft;\n    public Node topRight;\n    public Node bottomLeft;\n    public Node bottomRight;\n}\n*/\nclass Solution {\n    public Node invert(Node tree) {}\n}',
    'Swap the colours.',
    'tree = [[1,0]]',
    '[[1,1]]',
  ),
  bigint: kindOf(
    'function twice(n: bigint): bigint {}',
    'Double n.',
    'n = 9007199254740993',
    '18014398509481986',
    '1 <= n <= 1018',
  ),
  'shared state': kindOf(
    'function encode(link: string): string {}\nfunction decode(code: string): string {}',
    'Shorten a link.',
    'link = "abc"',
    '"abc"',
    '1 <= link.length <= 9',
    'link consists of lowercase letters.',
  ),
  'shared subtrees': kindOf(
    'function shapes(n: number): Array<TreeNode | null> {}',
    'Build them all.',
    'n = 3',
    '[[0,0,0]]',
    '1 <= n <= 9',
  ),
  shuffle: kindOf(
    'class Solution { constructor(nums: number[]); shuffle(): number[]; }',
    'Every order is equally likely.',
    '["Solution","shuffle"] [[[1,2]],[]]',
    '[null,[2,1]]',
    ...NUMS,
    CALLS,
  ),
  weights: kindOf(
    'class Solution { constructor(nums: number[]); pickIndex(): number; }',
    '按权重随机返回下标。',
    '["Solution","pickIndex"] [[[1,3]],[]]',
    '[null,1]',
    ...NUMS,
    CALLS,
  ),
  set: kindOf(
    'class Hat { add(x: number): void; remove(x: number): void; getRandom(): number; }',
    'Draw from a hat.',
    '["Hat","add","getRandom"] [[],[4],[]]',
    '[null,null,4]',
    '0 <= x <= 9',
    CALLS,
  ),
  budget: kindOf(
    'function total(grid: number[][]): number {}',
    'Add the cells.',
    'grid = [[1]]',
    '1',
    'm == grid.length',
    'n == grid[i].length',
    '1 <= m, n <= 500',
    'm * n <= 104',
    '0 <= grid[i][j] <= m',
  ),
  edges: kindOf(
    'function reach(n: number, roads: number[][], home: number): number {}',
    'Count the towns in reach, where roads[i] = [ai, bi, costi].',
    'n = 2, roads = [[0,1,5]], home = 0',
    '2',
    '2 <= n <= 50',
    '0 <= roads.length <= 99',
    '0 <= ai, bi, home < n',
    'ai != bi',
    'costi is 1 or 5.',
    '1 <= costi <= 5',
  ),
  rules: kindOf(
    'class Top { constructor(k: number, nums: number[]); top(): number; }',
    'Give the top.',
    '["Top","top"] [[1,[2]],[]]',
    '[null,2]',
    ...NUMS,
    '1 <= k <= nums.length',
    CALLS,
  ),
};
