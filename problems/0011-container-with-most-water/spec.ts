import { array, int, ints, range, repeated, spec } from 'interview-kata/spec';

/** Rises evenly from 0 at both ends to `peak` in the middle. */
function hill(length: number, peak: number): { height: number[] } {
  const fromEnd = (index: number): number => Math.min(index, length - 1 - index);
  return { height: range(length).map((index) => Math.round((2 * peak * fromEnd(index)) / length)) };
}

export default spec({
  entry: 'maxArea',
  params: { height: array(int(0, 1e4), { length: [2, 1e5] }) },
  returns: int(),
  edges: {
    'one wall alone holds nothing': 'height = [0,9,0] => 0',
    'the shorter wall sets the level': { input: { height: [1e4, 2] }, output: 2 },
    'the widest pair beats the tallest': 'height = [3,5,5,3] => 9',
    'neighbours beat the widest pair': 'height = [1,20,20,1] => 20',
    'the tallest wall is not used': 'height = [4,9,4] => 8',
    'the way to the best pair leads past low walls': 'height = [2,1,30,30,1,1,3] => 30',
    'the right wall must move first': 'height = [7,3,8,1] => 14',
  },
  large: {
    'the greatest area': () => ({ height: repeated(1e5, 1e4) }),
    'a hill': () => hill(1e5, 1e4),
    'uneven walls': (random) => ({ height: ints(1e5, 0, 1e4, random) }),
  },
  growth: { n: 'height.length', target: 'n', input: (n) => hill(n, n) },
  slowReferences: ['solution1'],
});
