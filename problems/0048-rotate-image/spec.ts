import { grid, gridOf, inPlace, int, spec } from 'interview-kata/spec';

function numbered(side: number): { matrix: number[][] } {
  return { matrix: gridOf(side, side, (row, column) => row * side + column) };
}

export default spec({
  entry: 'rotate',
  params: { matrix: grid(int(-1000, 1000), { rows: [1, 20], square: true }) },
  returns: inPlace('matrix', grid(int())),
  edges: {
    'one cell stays where it is': 'matrix = [[7]] => [[7]]',
    'four corners and nothing else': 'matrix = [[1,2],[3,4]] => [[3,1],[4,2]]',
    'zeros move like other values': 'matrix = [[0,5],[0,0]] => [[0,0],[0,5]]',
    'negatives and the bounds': 'matrix = [[-1000,1000],[-1,0]] => [[-1,-1000],[0,1000]]',
    'the middle of a side moves once':
      'matrix = [[0,1,0],[0,0,0],[0,0,0]] => [[0,0,0],[0,0,1],[0,0,0]]',
  },
  large: {
    'the largest even side': () => numbered(20),
    'the largest odd side': () => numbered(19),
  },
  growth: { n: 'matrix.length', target: 'n^2', sizes: [8, 512], input: numbered },
  restrictions: { space: '1' },
});
