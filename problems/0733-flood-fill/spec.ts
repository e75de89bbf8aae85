import { grid, gridOf, int, isOnWindingPath, sideOf, spec } from 'interview-kata/spec';

const colour = int(0, 65_535);

export default spec({
  entry: 'floodFill',
  params: {
    image: grid(colour, { rows: [1, 50], columns: [1, 50] }),
    sr: int(0, 49),
    sc: int(0, 49),
    color: colour,
  },
  returns: grid(int()),
  rules: {
    'the start is inside the image': ({ image, sr, sc }) =>
      sr < image.length && sc < image[0].length,
  },
  edges: {
    'the old colour is 0': 'image = [[0,0]], sr = 0, sc = 1, color = 65535 => [[65535,65535]]',
    'the new colour is 0': 'image = [[65535]], sr = 0, sc = 0, color = 0 => [[0]]',
    'a pixel of the new colour blocks the way':
      'image = [[1,2,1]], sr = 0, sc = 0, color = 2 => [[2,2,1]]',
    'the region turns back up':
      'image = [[1,0,1],[1,1,1]], sr = 0, sc = 0, color = 2 => [[2,0,2],[2,2,2]]',
  },
  large: {
    'one colour, from the last corner': () => ({
      image: gridOf(50, 50, () => 1),
      sr: 49,
      sc: 49,
      color: 2,
    }),
    'nothing to change': () => ({ image: gridOf(50, 50, () => 1), sr: 25, sc: 25, color: 1 }),
    'a winding region': () => ({
      image: gridOf(50, 50, (row, column) => Number(isOnWindingPath(row, column, 50))),
      sr: 0,
      sc: 0,
      color: 2,
    }),
  },
  growth: {
    n: 'the number of pixels',
    target: 'n',
    input: (n) => ({ image: gridOf(sideOf(n), sideOf(n), () => 1), sr: 0, sc: 0, color: 2 }),
    sizes: [64, 32_768],
  },
});
