import { judgeSource, PracticeFolder } from '../support/practice-folder';
import { verdictOn } from '../support/verdict';

const TABLE = '[0, 1, 0, 0, 2, 10, 4, 40, 92, 352]';
const BODY = `(n) { return ${TABLE}[n]; }`;
const PLAIN = `// 八皇后\nfunction totalNQueens${BODY}\n`;

async function expectAccepted(source: string | Buffer, extension: string) {
  const { verdict, failure } = await verdictOn(52, source, extension);
  expect({ verdict, failure }).toEqual({ verdict: 'accepted' });
}

test.each([
  ['a var', 'js', `var totalNQueens = function ${BODY};`],
  ['an arrow', 'ts', `const totalNQueens = (n: number): number => ${TABLE}[n];`],
  ['a named export', 'ts', `export function totalNQueens${BODY}`],
  ['a renamed export', 'js', `function count${BODY}\nexport { count as totalNQueens };`],
  ['a default export', 'ts', `export default function ${BODY}`],
  ['module.exports', 'js', `module.exports = function ${BODY};`],
  ['a member of module.exports', 'ts', `module.exports = { totalNQueens${BODY} };`],
  ['export =', 'ts', `export = function ${BODY};`],
  [
    'the last of two vars',
    'js',
    `var totalNQueens = () => 0;\nvar totalNQueens = function ${BODY};`,
  ],
  [
    'the last of two vars',
    'ts',
    `var totalNQueens = () => 0;\nvar totalNQueens = function ${BODY};`,
  ],
  [
    "NeetCode's class",
    'js',
    `class Solution { totalNQueens(n) { return this.count(n); } count${BODY} }`,
  ],
  ["NeetCode's class with a field", 'ts', `class Solution { totalNQueens = (n) => ${TABLE}[n]; }`],
  ['a static method', 'js', `class Solution { static totalNQueens${BODY} }`],
  ['beside names of CommonJS', 'ts', `const module = 1, exports = 2, require = 3;\n${PLAIN}`],
  ['beside a bad assignment that never runs', 'js', `const a = 0; if (a) a++;\n${PLAIN}`],
  ['a file that ends in a comment', 'ts', `function totalNQueens${BODY} // done`],
  ['a file with its own demo', 'cjs', `${PLAIN}if (require.main === module) throw 1;`],
])('the entry may be %s, in .%s', (_, extension, source) => expectAccepted(source, extension));

test.each([
  ['a BOM and CRLF', Buffer.from(`\ufeff${PLAIN.replaceAll('\n', '\r\n')}`)],
  ['CR alone', Buffer.from(PLAIN.replaceAll('\n', '\r'))],
  ['UTF-16 LE', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${PLAIN}`, 'utf16le').swap16()],
  ['GBK', Buffer.from(`// \xb0\xcb\xbb\xca\xba\xf3\nfunction totalNQueens${BODY}`, 'latin1')],
  ['Latin-1', Buffer.from(`// caf\xe9\nfunction totalNQueens${BODY}`, 'latin1')],
])('a file saved with %s', (_, bytes) => expectAccepted(bytes, 'ts'));

test('a helper may be UTF-16, and may reuse the name of the entry', async () => {
  const folder = new PracticeFolder({
    'solutions/52.ts': `import { table } from './lib/table.js';\nconst totalNQueens = (n) => table[n];`,
    'solutions/lib/table.ts': Buffer.from(
      `\ufeffexport function totalNQueens() {}\nexport const table = ${TABLE};`,
      'utf16le',
    ),
  });
  expect(await folder.json(['judge', '52'])).toMatchObject({ verdict: 'accepted', notes: [] });
});

test('JavaScript is sloppy whatever lies beside it, and TypeScript is strict', async () => {
  const sloppy = `function totalNQueens(n) { table = ${TABLE}; with (Math) return table[abs(n)]; }`;
  const folder = new PracticeFolder({
    'solutions/52.js': sloppy,
    'solutions/tsconfig.json': '{ "compilerOptions": { "strict": true } }',
    'solutions/package.json': '{ "type": "module" }',
  });
  expect((await folder.json(['judge', '52'])).verdict).toBe('accepted');
  const strict = await judgeSource(52, `function totalNQueens(n) { table = ${TABLE}; }`);
  expect(strict.failure.message).toContain('table is not defined');
  expect(strict.notes).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ trap: 'undeclared-name', text: expect.stringContaining('.js') }),
    ]),
  );
});

describe("LeetCode's environment", () => {
  const asserting = (code: string, before = '') =>
    `${before}\nconst { deepStrictEqual: same } = require('node:assert');
    function totalNQueens(n) { ${code}; return ${TABLE}[n]; }`;

  test.each([
    ['lodash', 'same(_.chunk([1, 2, 3], 2), [[1, 2], [3]])'],
    ['lodash by require', 'same(require("lodash").sum([1, 2]), 3)'],
    ['nodes', 'same([new ListNode().val, new TreeNode(1).left, Node === _Node], [0, null, true])'],
    [
      'queues and heaps',
      `for (const Class of [MinPriorityQueue, MinHeap, Queue]) {
        const items = new Class(); items.push(1); items.push(2); same(items.pop(), 1);
      }
      same(new MaxPriorityQueue().enqueue(1).enqueue(2).front(), 2);
      same(new PriorityQueue((a, b) => a - b, [2, 1]).dequeue(), 1);
      same(new Deque([1, 2]).popBack(), 2)`,
    ],
    [
      'the built-ins of Node 22',
      `same(Object.groupBy([1, 2, 3], (x) => x % 2)[1], [1, 3]);
      same(Map.groupBy([1, 2], (x) => x % 2).get(0), [2]);
      same([...new Set([1]).union(new Set([2]))], [1, 2]);
      same(new Set([1]).isSubsetOf(new Set([1, 2])), true);
      same(new Map([[1, 2]]).values().map((x) => x * 2).filter(Boolean).toArray(), [4]);
      same(Iterator.from([1, 2]).reduce((a, b) => a + b), 3);
      same(typeof Promise.withResolvers().resolve, 'function')`,
    ],
  ])('%s', (_, code) => expectAccepted(asserting(code), 'js'));

  test("a learner's own classes shadow ours", () =>
    expectAccepted(
      asserting(
        'for (const Own of [PriorityQueue, Queue, Node, ListNode]) same(new Own().isOwn, true)',
        `class PriorityQueue { isOwn = true; }
        const Queue = PriorityQueue;
        function Node() { this.isOwn = true; }
        var ListNode = Node;`,
      ),
      'ts',
    ));

  test('a library loads only when it is used', () =>
    expectAccepted(
      asserting("same(typeof Object.getOwnPropertyDescriptor(globalThis, '_').get, 'function')"),
      'js',
    ));

  test.each([
    'const q = new MinPriorityQueue(); q.enqueue(n); return q.dequeue().element;',
    'new MaxPriorityQueue({ priority: (item) => item });',
  ])('the old priority queue gets a note: %s', async (body) => {
    const result = await judgeSource(52, `function totalNQueens(n) { ${body} }`, 'js');
    expect(result.verdict).not.toBe('accepted');
    expect(result.notes).toEqual([{ kind: 'old-api', text: expect.stringContaining('.element') }]);
  });

  test.each(['{ priority: n }', 'new (class { constructor() { this.priority = n; } })()'])(
    'items with a priority of their own are not the old API: %s',
    async (item) => {
      const body = `const q = new MinPriorityQueue((it) => it.priority);
      q.enqueue(${item}); return q.dequeue().priority;`;
      expect((await judgeSource(52, `function totalNQueens(n) { ${body} }`, 'js')).notes).toEqual(
        [],
      );
    },
  );
});

test('UTF-16 with no BOM is refused with the fix', async () => {
  const { failure } = await judgeSource(52, Buffer.from(PLAIN, 'utf16le'));
  expect(failure.message).toContain('Save it as UTF-8');
});

test.each([
  ['ts', '\n'],
  ['js', ' // The next free slot.\r\n'],
])(
  'in a .%s file with no semicolons, a line may start with [ after i++',
  async (extension, gap) => {
    const source = `function moveZeroes(nums) {
    let free = 0
    for (let i = 0; i < nums.length; i++) {
      if (nums[i] === 0) continue
      const to = free++${gap}[nums[to], nums[i]] = [nums[i], nums[to]]
      if ('++[' !== '+' + '+[') throw 0
    }
  }`;
    expect((await verdictOn(283, source, extension)).verdict).toBe('accepted');
  },
);
