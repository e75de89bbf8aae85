import stringWidth from 'string-width';
import { shown } from '../../src/engine/judge/judgement';
import { picturesOf } from '../../src/report/pictures';
import { PLAIN } from '../../src/report/style';
import { valueRows } from '../../src/report/values';
import {
  array,
  char,
  edgeList,
  grid,
  int,
  interval,
  list,
  naryTree,
  nextPointersOf,
  quadTree,
  setup,
  spec,
  string,
  tree,
} from '../../src/engine/spec';
import { firstDifference } from '../../src/engine/spec/checkers';
import { PracticeFolder } from '../support/practice-folder';

function drawn(returns, expected, actual, width = 80, cycleAt?) {
  const problem = spec({ entry: 'f', params: {}, returns, examples: [] });
  const [wanted, value] = [JSON.parse(expected), JSON.parse(actual)];
  const failure = {
    expected: wanted,
    actual: { value, cycleAt },
    difference: firstDifference(value, wanted),
  };
  return picturesOf(shown(problem, failure), { ...PLAIN, width }).flat();
}

test('trees stand side by side, with the first difference marked even where a node is missing', () => {
  expect(drawn(tree(int()), '[4,2,17,1,3]', '[4,2,17,1]')).toEqual([
    'expected        got',
    '  ┌─────4─┐       ┌─────4─┐',
    '┌─2──┐    17    ┌─2──┐    17',
    '1   [3]         1   [·]',
  ]);
});

test('a list that came back with a cycle shows it', () => {
  expect(drawn(list(int()), '[1,2]', '[1,2,3]', 80, 1)).toEqual([
    'expected       got',
    '1 → 2 → [·]    1 → 2 → [3] ─┐',
    '                   ↑        │',
    '                   └────────┘',
  ]);
});

test("an input's cycle is drawn", () => {
  const params = { head: list(int(), { cycleAt: 'pos' }), pos: setup(int()) };
  const problem = spec({ entry: 'f', params, returns: int(), examples: [] });
  expect(picturesOf(shown(problem, { input: { head: [7, 8], pos: 0 } }), PLAIN).flat()).toEqual([
    'head',
    '7 → 8 ─┐',
    '↑      │',
    '└──────┘',
  ]);
});

test('grids line up with wide characters, and stack on a narrow terminal', () => {
  const grids = [grid(char()), '[["后","a"],["b","c"]]', '[["后","a"],["b","x"]]'] as const;
  expect(drawn(...grids)).toEqual(['expected    got', '后   a      后   a', ' b  [c]      b  [x]']);
  expect(drawn(...grids, 12)).toEqual([
    'expected',
    '后   a',
    ' b  [c]',
    '',
    'got',
    '后   a',
    ' b  [x]',
  ]);
  expect(drawn(...grids, 4)).toEqual([]);
});

test('among boards, one that is missing stands beside one that is extra', () => {
  expect(drawn(array(array(string())), '[["Q.",".Q"]]', '[[".Q","Q."]]')).toEqual([
    'missing    extra',
    'Q .        . Q',
    '. Q        Q .',
  ]);
});

test('a long value wraps between its numbers', () => {
  expect(valueRows([['got', '[1111,2222,3333,4444]']], { ...PLAIN, width: 24 })).toEqual([
    'got       [1111,2222,',
    '          3333,4444]',
  ]);
});

test('colour is off in a pipe and under NO_COLOR, and an attempt cannot bring its own', async () => {
  const attempt =
    'const totalNQueens = () => { console.log("\\x1b[31m" + "皇".repeat(99)); return 0; };';
  const folder = new PracticeFolder({ 'solutions/52.ts': attempt });
  const outputWith = async (env) => (await folder.kata(['judge', '52'], { env })).stdout;
  const piped = await outputWith({});
  expect(piped).not.toContain('\x1b');
  expect(Math.max(...piped.split('\n').map((line) => stringWidth(line)))).toBeLessThanOrEqual(100);
  expect(await outputWith({ FORCE_COLOR: '1', NO_COLOR: '' })).toContain('\x1b[');
  expect(await outputWith({ FORCE_COLOR: '1', NO_COLOR: '1' })).toBe(piped);
});

test('N-ary trees and quad trees are outlines', () => {
  expect(drawn(naryTree(int()), '[1,null,2,3,null,4]', '[1,null,2,3,null,5]')).toEqual([
    'expected     got',
    '1            1',
    '├─ 2         ├─ 2',
    '│  └─ [4]    │  └─ [5]',
    '└─ 3         └─ 3',
  ]);
  expect(drawn(quadTree(), '[[1,0]]', '[[0,1],[1,0],[1,0],null,[1,1]]')).toEqual([
    'expected        got',
    'root: leaf 0    root',
    '                ├─ topLeft: leaf 0',
    '                ├─ topRight: leaf 0',
    '                └─ bottomRight: leaf 1',
  ]);
});

test('next pointers are one list for each level', () => {
  expect(drawn(nextPointersOf('root'), '[1,"#",2,3,"#"]', '[1,"#",2,"#"]')).toEqual([
    'expected        got',
    '1 → null        1 → null',
    '2 → 3 → null    2 → null',
  ]);
});

test('an edge list is a graph with all its vertices, and intervals lie on a line', () => {
  const params = {
    n: int(),
    roads: edgeList('n', { first: 1, directed: true, weight: int() }),
    links: edgeList('n'),
    spans: array(interval(0, 99)),
  };
  const input = JSON.parse(
    '{"n":3,"roads":[[1,2,7],[1,3,4]],"links":[[0,1]],"spans":[[1,30],[2,2],[30,31]]}',
  );
  const problem = spec({ entry: 'f', params, returns: int(), examples: [] });
  expect(picturesOf(shown(problem, { input }), PLAIN).flat()).toEqual([
    'roads               links    spans',
    '1 → 2 (7), 3 (4)    0 ─ 1             1   2   30  31',
    '2                   1 ─ 0    [1,30]   ├───────┤',
    '3                   2        [2,2]        │',
    '                             [30,31]          ├───┤',
  ]);
});
