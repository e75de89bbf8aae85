import { array, int, ints, range, repeated, spec } from 'interview-kata/spec';

function rising(length: number): number[] {
  return range(length).map((index) => 1 + Math.floor((index * 1e4) / length));
}

export default spec({
  entry: 'largestRectangleArea',
  params: { heights: array(int(0, 1e4), { length: [1, 1e5] }) },
  returns: int(),
  edges: {
    'one bar of no height': 'heights = [0] => 0',
    'a bar of no height splits the rest': 'heights = [3,0,3] => 3',
    'the rectangle spreads both ways from a low bar': 'heights = [2,1,2] => 3',
    'no shorter bar ever comes': 'heights = [1,2,3,4] => 6',
    'the bars only fall': 'heights = [4,3,2,1] => 6',
    'equal bars join up': 'heights = [1,3,3,3,1] => 9',
    'one tall bar beats a wide rectangle': { input: { heights: [1, 1e4, 1] }, output: 1e4 },
  },
  large: {
    'the bars only rise': () => ({ heights: rising(1e5) }),
    'the bars only fall, far and slowly': () => ({ heights: rising(1e5).reverse() }),
    'every bar is the tallest': () => ({ heights: repeated(1e5, 1e4) }),
    'a jagged skyline': (random) => ({ heights: ints(1e5, 0, 1e4, random) }),
  },
  growth: { n: 'heights.length', target: 'n', input: (n) => ({ heights: rising(n) }) },
  slowReferences: ['solution1'],
});
