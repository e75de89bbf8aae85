import { readFileSync } from 'node:fs';
import path from 'node:path';
import { transformSync } from 'esbuild';
import { evaluate } from '../../src/engine/compile/evaluate';
import * as vocabulary from '../../src/engine/spec';
import { withStatedEdges, withStatedExamples } from '../../src/engine/spec/examples';
import { largeInputs, randomInputs } from '../../src/engine/spec/inputs';
import { QuadNode, TreeNode } from '../../src/engine/spec/nodes';
import { Random } from '../../src/engine/spec/random';
import {
  brokenConstraint,
  formatAnswer,
  isValid,
  parseAnswer,
  type Spec,
} from '../../src/engine/spec/spec';
import { renderStub } from '../../src/engine/spec/stub';
import { answerOf, complaintOf, firstComplaint } from './run';

const { anyOrder, array, bigint, classSpec, edgeList, int, spec, string, tree, vertex } =
  vocabulary;
const specOf = (params, returns, rest = {}) =>
  spec({ entry: 'f', params, returns, ...rest }) as Spec;

describe('a count and a prefix', () => {
  const evens = specOf({ nums: array(int(0, 9)) }, vocabulary.prefixOf('nums', int()), {
    check: anyOrder(),
  });
  const input = { nums: [1, 2, 4] };

  test('is written and read with blanks', () => {
    expect(formatAnswer(evens, [2, 4], input)).toBe('2, nums = [2,4,_]');
    expect(formatAnswer(evens, [], { nums: [] })).toBe('0, nums = []');
    for (const text of [
      '2, nums = [2,4,_]',
      ' 2， nums = [2, 4, _ ]\n',
      '2, [2,4,1]',
      '2, nums = [2,4]',
    ]) {
      expect(parseAnswer(evens, text, input)).toEqual([2, 4]);
    }
    expect(() => parseAnswer(evens, '3, nums = [2,4,_]', input)).toThrow('The count is 3');
    expect(() => parseAnswer(evens, '2', input)).toThrow('2, nums = [1,2,_]');
  });

  test.each([
    ['overwrites', (nums) => ((nums[0] = 4), (nums[2] = 'junk'), 2), undefined],
    ['shortens the array', (nums) => (nums.shift(), 2), undefined],
    ['only counts', () => 2, 'Missing: 4. Extra: 1.'],
    ['counts too far', () => 4, 'It returned the count 4, but nums has 3 elements.'],
    ['returns the array', () => [2, 4], expect.stringContaining('a whole number')],
  ])('code that %s', (_, solution, complaint) => {
    expect(complaintOf(evens, solution, input, [2, 4])).toEqual(complaint);
  });
});

describe('a given API', () => {
  const hidden = (given) =>
    specOf({ n: int(1, 1e9), pick: vocabulary.setup(int(1, 1e9)) }, int(), {
      api: {
        name: 'isBelow',
        given,
        params: { x: int() },
        returns: vocabulary.boolean(),
        answer: ({ pick }, x) => x < pick,
        maxCalls: 50,
      },
    });
  const scan = (isBelow) => () => {
    let x = 1;
    while (isBelow(x)) x++;
    return x;
  };
  const overBudget = 'It called isBelow more than 50 times, which is the limit for one case.';

  test.each([
    ['wrapper', scan],
    ['global', () => scan(Reflect.get(globalThis, 'isBelow'))()],
  ])('given as a %s, it answers for each case and counts its calls', (given, solution) => {
    expect(complaintOf(hidden(given), solution, { n: 99, pick: 51 }, 51)).toBe(overBudget);
    expect(complaintOf(hidden(given), solution, { n: 99, pick: 50 }, 50)).toBeUndefined();
  });

  test('catching the error does not escape the limit', () => {
    const catches = (isBelow) => () => {
      try {
        return scan(isBelow)();
      } catch {
        return 99;
      }
    };
    expect(complaintOf(hidden('wrapper'), catches, { n: 99, pick: 99 }, 99)).toBe(overBudget);
  });

  test('has its place in the stub', () => {
    expect(renderStub(hidden('global').signature)).toMatch(
      /^declare function isBelow\(x: number\): boolean;\n\nfunction f\(n: number\)/,
    );
    expect(renderStub(hidden('wrapper').signature)).toMatch(
      /^function f\(isBelow: \(x: number\) => boolean\) \{\n {2}return function \(n: number\): number \{/,
    );
  });
});

describe('next pointers', () => {
  const connect = specOf({ root: vocabulary.nextTree(int()) }, vocabulary.nextPointersOf('root'));
  const expected = [1, '#', 2, 2, '#'];

  test('are written and read with #', () => {
    expect(formatAnswer(connect, expected, {})).toBe('[1,#,2,2,#]');
    expect(parseAnswer(connect, '[1, #, 2,2,#]', {})).toEqual(expected);
  });

  test.each([
    [(root) => (root.left.next = root.right), undefined],
    [() => {}, 'At depth 1, the next of node 2 is null, but the node to its right is 2.'],
    [(root) => (root.left.next = { ...root.right }), expect.stringContaining('another node 2')],
    [(root) => (root.left.next = root.left), expect.stringContaining('another node 2')],
    [
      (root) => ((root.next = root.left).next = root.right),
      expect.stringContaining('last on its level'),
    ],
    [
      (root) => ((root.left.next = root.right), (root.right = null)),
      expect.stringContaining('change only next'),
    ],
  ])('are compared by identity %#', (link, complaint) => {
    const solution = (root) => (link(root), root);
    expect(complaintOf(connect, solution, { root: [1, 2, 2] }, expected)).toEqual(complaint);
  });
});

test("an N-ary tree is built from LeetCode's notation", () => {
  const preorder = (node) => (node ? [node.val, ...node.children.flatMap(preorder)] : []);
  const walk = specOf({ root: vocabulary.naryTree(int()) }, array(int()));
  const root = [1, null, 2, 3, 4, null, null, 5, 6, null, 7, null, null, 8];
  expect(answerOf(walk, preorder, { root })).toEqual([1, 2, 3, 5, 6, 8, 4, 7]);
  expect(() => brokenConstraint(walk, { root: [1, 2] })).toThrow('null before each group');
});

describe('a returned quad tree', () => {
  const build = specOf({}, vocabulary.quadTree());
  const expected = [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, 1],
    [1, 0],
  ];
  const [zero, one] = [new QuadNode(false, true), new QuadNode(true, true)];
  const cyclic = new QuadNode(true, false, zero, one, one);
  cyclic.bottomRight = cyclic;

  test.each([
    [new QuadNode(false, false, zero, one, one, zero), undefined],
    [{ ...new QuadNode(true, false, zero, one, one, zero), val: undefined, isLeaf: 0 }, undefined],
    [
      new QuadNode(true, false, zero, one, zero, one),
      'At root.bottomLeft: expected a leaf with the value 1, got a leaf with the value 0.',
    ],
    [
      new QuadNode(true, false, new QuadNode(false, true, one), one, one, zero),
      expect.stringContaining('root.topLeft.topLeft: expected null'),
    ],
    [null, 'At root: expected an inner node, got null.'],
    [cyclic, expect.stringContaining('its own descendant')],
  ])('%#', (root, complaint) => {
    expect(complaintOf(build, () => root, {}, expected)).toEqual(complaint);
  });
});

test('a returned tree shares subtrees only where the spec allows it', () => {
  const doubled = (depth) => {
    const child = depth > 1 ? doubled(depth - 1) : null;
    return new TreeNode(0, child, child);
  };
  const complaint = (shared, depth) =>
    complaintOf(specOf({}, array(tree(int(), { shared }))), () => [doubled(depth)], {}, [
      [0, 0, 0],
    ]);
  expect(complaint(true, 2)).toBeUndefined();
  expect(complaint(false, 2)).toContain('two links');
  expect(complaint(true, 60)).toContain('far too large');
});

describe('an edge list', () => {
  const graphSpec = (options) =>
    specOf({ edges: edgeList('n', options), n: int(1, 500), k: vertex('n', options) }, int());

  test.each([
    {},
    { first: 1, directed: true, weight: int(1, 9) },
    { loops: true, repeats: true },
    { connected: true, length: [0, 900] },
    { connected: true, acyclic: true },
    { acyclic: true },
    { directed: true, acyclic: true, connected: true },
  ])('draws valid graphs, small and large, with %j', (options) => {
    const graphs = graphSpec(options);
    const random = new Random(1);
    for (let size = 1; size < 40; size++) {
      const input = graphs.draw(random.begin(size));
      expect(brokenConstraint(graphs, input)).toBeUndefined();
      expect((input as { n: number }).n).toBeLessThanOrEqual(size + 1);
    }
    expect(largeInputs(graphs, 1)[0][1]).toMatchObject({ n: 500 });
  });

  test.each([
    [{}, [[0, 3]], 'edges[i][1] <= n - 1, but it is 3'],
    [{ first: 1 }, [[0, 3]], '1 <= edges[i][0]'],
    [{}, [[1, 1]], 'to itself'],
    [
      {},
      [
        [0, 1],
        [1, 0],
      ],
      'no repeated edge',
    ],
    [{ connected: true }, [[0, 1]], 'connects all'],
    [
      { acyclic: true },
      [
        [0, 1],
        [1, 2],
        [0, 2],
      ],
      'no cycle',
    ],
    [
      { acyclic: true, directed: true },
      [
        [0, 1],
        [1, 2],
        [2, 0],
      ],
      'no cycle',
    ],
  ])('names the broken constraint with %j', (options, edges, constraint) => {
    expect(brokenConstraint(graphSpec(options), { edges, n: 3, k: 1 })).toContain(constraint);
  });

  test('shrinks together with its count and its vertices', () => {
    const graphs = graphSpec({ first: 1, directed: true, weight: int(0, 9) });
    const fails = (it) =>
      isValid(graphs, it) && it.edges.some(([from, , weight]) => from === it.k && weight === 7);
    let input: unknown = {
      edges: [
        [3, 9, 1],
        [40, 17, 7],
        [17, 3, 2],
      ],
      n: 50,
      k: 40,
    };
    for (let next = input; next; next = [...graphs.shrink(input)].find(fails)) input = next;
    expect(input).toEqual({ edges: [[2, 1, 7]], n: 2, k: 2 });
  });

  test("in a class, the constructor's count bounds the methods' vertices", () => {
    const network = classSpec({
      entry: 'Net',
      params: { n: int(1, 9) },
      methods: { cut: { params: { v: vertex('n') } } },
    }) as Spec;
    expect(
      brokenConstraint(network, [
        ['Net', 2],
        ['cut', 2],
      ]),
    ).toContain('v <= n - 1');
    expect(isValid(network, network.draw(new Random(1).begin(9)))).toBe(true);
  });
});

describe('large integers', () => {
  test('a bigint keeps every digit, in a function and in a class', () => {
    const next = specOf({ xs: array(bigint()), k: int() }, bigint());
    const input = next.parse('xs = [9007199254740993, 1n], k = 2');
    const answer = answerOf(next, (xs, k) => xs[0] + BigInt(k), input);
    expect(formatAnswer(next, answer, input)).toBe('9007199254740995');
    expect(complaintOf(next, () => 5, input, '5')).toContain('Expected a bigint');

    const sum = classSpec({
      entry: 'Sum',
      methods: { add: { params: { x: bigint() }, returns: bigint() } },
    }) as Spec;
    const text = '["Sum","add"] [[],[9007199254740993]]';
    const calls = sum.parse(text);
    expect(sum.format(calls)).toBe(text);
    expect(parseAnswer(sum, '[null, 9007199254740993]', calls)).toEqual([null, '9007199254740993']);
    expect(formatAnswer(sum, [null, '7'], calls)).toBe('[null,7]');
  });

  test('an expected number from 2^53 on is a fault, unless it is a float', () => {
    expect(specOf({}, array(int())).faultInExpected!([1, -(2 ** 53)], {})).toContain('2^53');
    expect(specOf({}, int()).faultInExpected!(2 ** 53 - 1, {})).toBeUndefined();
    expect(specOf({}, array(vocabulary.float())).faultInExpected!([1e300], {})).toBeUndefined();
  });
});

test.each([
  ['bigints', array(bigint()), ['1', '2'], (x) => (x[0] += 1n)],
  ['a Set', { ...array(int()), build: (values) => new Set(values) }, [1, 2], (x) => x.delete(1)],
  ['an array of lists', array(vocabulary.list(int())), [[1], [2]], (x) => x.pop()],
])('an input of %s is unchanged unless the code changes it', (_, shape, x, change) => {
  const guarded = specOf({ x: shape }, int(), { demands: [vocabulary.unchanged('x')] });
  expect(complaintOf(guarded, () => 0, { x }, 0)).toBeUndefined();
  expect(complaintOf(guarded, (live) => (change(live), 0), { x }, 0)).toContain('x was modified');
});

test.each([
  [['y'], 'unchanged() names "y". Give it one or more of these: x, k.'],
  [['x', 'K'], 'unchanged() names "K".'],
  [[], 'unchanged() names no parameter.'],
])('a demand on %j, which could never fail, is refused', (names, message) => {
  const demands = [vocabulary.unchanged(...names)];
  expect(() => specOf({ x: array(int()), k: int() }, int(), { demands })).toThrow(message);
});

test('a round trip with shared state must remember more than the latest value', () => {
  const shortener = vocabulary.roundTripSpec({
    encode: 'encode',
    decode: { entry: 'decode', param: 'short' },
    params: { url: string({ length: [1, 20] }) },
    sharedState: true,
  });
  const urls: string[] = [];
  const encode = (url) => String(urls.push(url) - 1);
  const right = { encode, decode: (short) => urls[short] };
  expect(firstComplaint(shortener, right, right)).toBeUndefined();
  expect(firstComplaint(shortener, { encode, decode: () => urls.at(-1) }, right)).toBeDefined();
});

test("a class's check knows which call it judges", () => {
  const check = (actual, _, calls, index) =>
    actual % calls[index][1] === 0 ? undefined : 'It is no multiple.';
  const multiples = classSpec({
    entry: 'M',
    methods: { of: { params: { x: int() }, returns: int(), check } },
  });
  const calls: vocabulary.Call[] = [['M'], ['of', 2], ['of', 5]];
  expect(multiples.check([null, 4, 10], [null, 2, 5], calls)).toBeUndefined();
  expect(multiples.check([null, 4, 4], [null, 2, 5], calls)).toContain('call 3, of(5)');
});

test('the arguments of a call need no cast in a rule', () => {
  const calendar = classSpec({
    entry: 'Calendar',
    methods: { book: { params: { start: int(), end: int() } } },
    rules: { 'start < end': (calls) => calls.slice(1).every(([, start, end]) => start < end) },
  });
  expect(brokenConstraint(calendar as Spec, [['Calendar'], ['book', 2, 2]])).toBe('start < end');
});

describe('examples that a spec leaves out', () => {
  const statement = (input) =>
    `Text.\n\n\`\`\`text\nInput: ${input}\nOutput: 1, nums = [2,_]\nExplanation: Why.\n\`\`\`\n`;
  const parts = [{ nums: array(int()) }, vocabulary.prefixOf('nums', int())] as const;

  test('are read from the statement', () => {
    const { examples } = withStatedExamples(specOf(...parts), statement('nums = [1,2]')).definition;
    expect(examples).toEqual([{ input: { nums: [1, 2] }, output: [2] }]);
  });

  test('must have the right types', () => {
    expect(() => withStatedExamples(specOf(...parts), statement('nums = "12"'))).toThrow(
      'Example 1 cannot be read. nums must be an array',
    );
  });

  test('a spec that lists its own, even none, is left alone', () => {
    const listed = specOf(...parts, { examples: [] });
    expect(withStatedExamples(listed, statement('?'))).toBe(listed);
  });
});

test('the shape in docs/spec.md works as it is printed', () => {
  const file = path.join(__dirname, '../../docs/spec.md');
  const [, source] = /## A shape of your own[^]*?```ts([^]*?)```/.exec(readFileSync(file, 'utf8'))!;
  const { code } = transformSync(source, { loader: 'ts', format: 'cjs' });
  const common = (evaluate({ file, code }).exports as { default: Spec }).default;
  // The sample runs outside Jest's sandbox, so its `Set` is not this file's.
  const setLike = (a, values) => new a.constructor(values);
  const right = (a, b) =>
    setLike(
      a,
      [...a].filter((it) => b.has(it)),
    );

  expect(randomInputs(common, 1)).toHaveLength(300);
  expect(renderStub(common.signature)).toContain('(a: Set<number>, b: Set<number>): Set<number>');
  expect(
    firstComplaint(common, (a, b) => setLike(a, [...right(a, b)].reverse()), right),
  ).toBeUndefined();
  expect(firstComplaint(common, (a) => a, right)).toContain('first difference');
  expect(firstComplaint(common, () => [], right)).toContain('Expected a Set');
});

test('a key that several calls share shrinks in all of them', () => {
  const key = string({ length: [1, 9] });
  const store = classSpec({
    entry: 'Store',
    methods: { set: { params: { key } }, has: { params: { key } } },
  });
  const calls = [['Store'], ['set', 'abcd'], ['has', 'abcd']];
  const shared = [...store.shrink(calls)].filter(([, set, has]) => has && set[1] === has[1]);
  expect(shared.some(([, set]) => set[1].length < 4)).toBe(true);
});

test.each([
  [
    'two numbers fall together',
    { left: int(0), right: int(0) },
    ({ left, right }) => right === left + 1,
    { left: 900, right: 901 },
    { left: 0, right: 1 },
  ],
  [
    'a position falls when an earlier item leaves',
    { nums: array(int(0, 9)), at: int(0) },
    ({ nums, at }) => nums[at] === 7,
    { nums: [1, 2, 3, 7], at: 3 },
    { nums: [7], at: 0 },
  ],
])('in shrinking, %s', (_, params, fails, start, smallest) => {
  const shapes = specOf(params, int());
  let input: unknown = start;
  for (let next = input; next; next = [...shapes.shrink(input)].find(fails)) input = next;
  expect(input).toEqual(smallest);
});

describe('edges in notation', () => {
  const withEdges = (edges) =>
    withStatedEdges(spec({ entry: 'f', params: { s: string() }, returns: string(), edges }));

  test('keep their order among the others, and may hold an arrow in a string', () => {
    const edges = { first: 's = "a => b" => "=>"', second: { input: { s: '' }, output: '' } };
    expect(Object.entries(withEdges(edges).definition.edges)).toEqual([
      ['first', { input: { s: 'a => b' }, output: '=>' }],
      ['second', edges.second],
    ]);
  });

  test.each(['s = "a"', 's = 1 => "a"'])('%s is refused by its name', (edge) => {
    expect(() => withEdges({ odd: edge })).toThrow('The edge "odd" cannot be read.');
  });
});
