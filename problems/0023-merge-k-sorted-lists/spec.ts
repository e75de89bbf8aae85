import {
  array,
  int,
  ints,
  list,
  type Random,
  range,
  repeated,
  sorted,
  spec,
} from 'interview-kata/spec';

function sortedLists(count: number, length: number, random: Random): { lists: number[][] } {
  return { lists: random.array(count, () => sorted(ints(length, -1e4, 1e4, random))) };
}

export default spec({
  entry: 'mergeKLists',
  params: {
    lists: array(list(int(-1e4, 1e4), { length: [0, 500], sorted: true }), { length: [0, 1e4] }),
  },
  rules: { 'the lists have at most 10^4 nodes in all': ({ lists }) => lists.flat().length <= 1e4 },
  returns: list(int()),
  edges: {
    'one list has nothing to merge with': 'lists = [[1,2]] => [1,2]',
    'several lists, all empty': 'lists = [[],[],[]] => []',
    'empty lists come first and between': 'lists = [[],[2],[],[1]] => [1,2]',
    'the fifth list has no partner for two rounds': 'lists = [[5],[4],[3],[2],[1]] => [1,2,3,4,5]',
    'zero is a value': 'lists = [[0,0],[-1,0,1]] => [-1,0,0,0,1]',
    'numbers do not sort as text': 'lists = [[-1,10],[-2,9]] => [-2,-1,9,10]',
    'a bound is no sentinel': { input: { lists: [[1e4], [-1e4, 1e4]] }, output: [-1e4, 1e4, 1e4] },
  },
  large: {
    'the most lists': (random) => sortedLists(1e4, 1, random),
    'the longest lists': (random) => sortedLists(20, 500, random),
    'one list among thousands of empty ones': () => ({
      lists: [...repeated(9999, []), range(500)],
    }),
    'every value is the same': () => ({ lists: repeated(100, repeated(100, 7)) }),
  },
  growth: { n: 'lists.length', target: 'n log n', input: (n, random) => sortedLists(n, 2, random) },
});
