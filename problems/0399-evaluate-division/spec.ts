import {
  array,
  DIGITS,
  float,
  LOWERCASE,
  pathEdges,
  range,
  repeated,
  spec,
  string,
  withMoreEdges,
} from 'interview-kata/spec';

const TOLERANCE = 1e-5;

const name = string({ length: [1, 5], alphabet: LOWERCASE + DIGITS });
const pairs = array(array(name, { length: [2, 2] }), { length: [1, 20] });

function isConsistent(equations: string[][], values: number[]): boolean {
  const known = new Map<string, number>();
  function assign(variable: string, value: number): void {
    if (known.has(variable)) return;
    known.set(variable, value);
    for (const [i, [a, b]] of equations.entries()) {
      if (a === variable) assign(b, value / values[i]);
      if (b === variable) assign(a, value * values[i]);
    }
  }
  for (const [a] of equations) assign(a, 1);
  return equations.every(
    ([a, b], i) => Math.abs(known.get(a)! / known.get(b)! / values[i] - 1) < 1e-12,
  );
}

/** A chain of `count` equations, with queries that reach from each variable to the last. */
function chain(
  count: number,
  value: number,
): { equations: string[][]; values: number[]; queries: string[][] } {
  const nameOf = (index: number): string => `x${index.toString(36)}`;
  return {
    equations: pathEdges(count + 1).map((edge) => edge.map(nameOf)),
    values: repeated(count, value),
    queries: range(count).map((index) => (index % 2 ? [count, index] : [index, count]).map(nameOf)),
  };
}

export default spec({
  entry: 'calcEquation',
  params: { equations: pairs, values: array(float(0, 20), { length: [1, 20] }), queries: pairs },
  returns: array(float()),
  rules: {
    'each equation has one value': ({ equations, values }) => equations.length === values.length,
    'values[i] > 0': ({ values }) => values.every((value) => value > 0),
    'the equations do not contradict each other': ({ equations, values }) =>
      isConsistent(equations, values),
  },
  unreachable: { 'values[i] = 0': 'the values are positive' },
  // Results reach 20^20, where the order of the multiplications changes far more than 10^-5.
  check(actual, expected, { queries }) {
    if (actual.length !== expected.length) return 'There must be one result for each query.';
    const wrong = expected.findIndex(
      (value, i) => Math.abs(actual[i] - value) > TOLERANCE * Math.max(1, value),
    );
    if (wrong === -1) return undefined;
    return `For ${queries[wrong].join(' / ')}: expected ${expected[wrong]}, got ${actual[wrong]}.`;
  },
  edges: {
    'two known variables are not connected':
      'equations = [["a","b"],["c","d"]], values = [2,3], queries = [["a","d"]] => [-1]',
    'a later equation joins two groups':
      'equations = [["a","b"],["c","d"],["b","d"]], values = [2,4,8], queries = [["a","c"]] => [4]',
    'a name is not a product':
      'equations = [["ab","cb"]], values = [2], queries = [["a","c"],["cb","cb"]] => [-1,1]',
    'a cycle':
      'equations = [["a","b"],["b","c"],["a","c"]], values = [2,3,6], queries = [["c","a"]] => [0.16666666666666666]',
  },
  random(random) {
    const names = random
      .shuffle(['a', 'b', 'c', 'ab', 'bc', '0', '1', '11', 'x1', 'abcde'])
      .slice(0, random.length(3, 10));
    // Hidden values keep the equations consistent, and every ratio short and at most 20.
    const hidden = names.map(() => random.pick([1, 2, 4, 5, 8, 10, 16, 20]));
    const links = withMoreEdges([], names.length, random.int(1, names.length + 1), random);
    return {
      equations: links.map(([a, b]) => [names[a], names[b]]),
      values: links.map(([a, b]) => hidden[a] / hidden[b]),
      queries: random.array(random.length(1, 8), () => [random.pick(names), random.pick(names)]),
    };
  },
  large: {
    'the greatest results': () => chain(20, 20),
    'results that are rounded many times': () => chain(20, 0.3),
  },
  growth: {
    n: 'the number of equations and of queries',
    target: 'n',
    expected: 'n^2',
    input: (n) => chain(n, 1),
    sizes: [16, 8192],
  },
});
