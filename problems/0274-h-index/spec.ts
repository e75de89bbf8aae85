import { array, int, ints, range, repeated, spec } from 'interview-kata/spec';

const rising = (): number[] => range(5000).map((paper) => Math.floor(paper / 5));

export default spec({
  entry: 'hIndex',
  params: { citations: array(int(0, 1000), { length: [1, 5000] }) },
  returns: int(),
  edges: {
    'no paper is cited': 'citations = [0] => 0',
    'one paper with one citation': 'citations = [1] => 1',
    'h cannot pass the number of papers': 'citations = [1000] => 1',
    'exactly h citations are enough': 'citations = [2,2] => 2',
    'more than h papers qualify': 'citations = [2,2,2] => 2',
    'h is not one of the values': 'citations = [4,0,4] => 2',
    '2 sorts before 10': 'citations = [10,2,11] => 2',
  },
  large: {
    'the greatest answer': () => ({ citations: repeated(5000, 1000) }),
    'nothing is cited': () => ({ citations: repeated(5000, 0) }),
    'in rising order': () => ({ citations: rising() }),
    'in falling order': () => ({ citations: rising().reverse() }),
    'in random order': (random) => ({ citations: ints(5000, 0, 1000, random) }),
  },
  growth: {
    n: 'citations.length',
    target: 'n',
    expected: 'n log n',
    input: (n, random) => ({ citations: ints(n, 0, n, random) }),
  },
});
