import { char, charGrid, grid, gridOf, gridSize, int, sideOf, spec } from 'interview-kata/spec';

export default spec({
  entry: 'maximalSquare',
  params: { matrix: grid(char('01'), { rows: [1, 300], columns: [1, 300] }) },
  returns: int(),
  edges: {
    'one cell': { input: { matrix: [['1']] }, output: 1 },
    'one row': { input: { matrix: charGrid('0111') }, output: 1 },
    'the only one is in the first column': { input: { matrix: charGrid('00', '10') }, output: 1 },
    'the top left corner is missing': { input: { matrix: charGrid('01', '11') }, output: 1 },
    'a hole in the middle': { input: { matrix: charGrid('111', '101', '111') }, output: 1 },
    'the area, not the side': { input: { matrix: charGrid('111', '111', '111') }, output: 9 },
  },
  random(random) {
    const share = random.pick([0.5, 0.75, 0.85, 0.95]);
    return { matrix: gridOf(...gridSize(300, random), () => (random.chance(share) ? '1' : '0')) };
  },
  large: {
    'only ones': () => ({ matrix: gridOf(300, 300, () => '1') }),
    'a few holes': (random) => ({
      matrix: gridOf(300, 300, () => (random.chance(0.002) ? '0' : '1')),
    }),
  },
  slowReferences: ['solution1'],
  growth: {
    n: 'the number of cells',
    target: 'n',
    input: (n) => ({ matrix: gridOf(sideOf(n), sideOf(n), () => '1') }),
  },
});
