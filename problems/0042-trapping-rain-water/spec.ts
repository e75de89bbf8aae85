import { array, int, ints, range, repeated, spec } from 'interview-kata/spec';

function valley(length: number): { height: number[] } {
  return { height: range(length).map((index) => Math.abs(2 * index - length)) };
}

export default spec({
  entry: 'trap',
  params: { height: array(int(0, 1e5), { length: [1, 2e4] }) },
  returns: int(),
  edges: {
    'one bar holds nothing': 'height = [5] => 0',
    'water runs off both sides of a hill': 'height = [0,2,5,2,0] => 0',
    'the right wall is the lower': 'height = [4,2,3] => 1',
    'the left wall is the lower': 'height = [3,2,4] => 1',
    'the walls are equal': 'height = [2,0,2,0,2] => 4',
    'a peak lies under water': 'height = [5,1,3,1,5] => 10',
    'a flat floor': 'height = [3,1,1,1,2] => 3',
    'pools step down at different levels': 'height = [6,0,4,0,2] => 6',
  },
  random: (random) => ({ height: random.array(random.length(3, 60), () => random.value(0, 1e5)) }),
  large: {
    'the most water': () => ({ height: [1e5, ...repeated(19_998, 0), 1e5] }),
    'one long valley': () => valley(2e4),
    'one long slope': () => ({ height: range(2e4, 2e4, -1) }),
    'uneven bars': (random) => ({ height: ints(2e4, 0, 1e5, random) }),
  },
  growth: { n: 'height.length', target: 'n', input: valley },
});
