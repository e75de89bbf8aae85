import {
  array,
  type Demand,
  inPlace,
  int,
  ints,
  repeated,
  sorted,
  spec,
} from 'interview-kata/spec';

const noBuiltInSort: Demand = ({ args }) => {
  let called: string | undefined;
  for (const method of ['sort', 'toSorted'] as const) {
    Object.defineProperty(args.nums, method, {
      value(this: number[], compare?: (a: number, b: number) => number): number[] {
        called = method;
        return Array.prototype[method].call(this, compare);
      },
    });
  }
  return () => called && `nums.${called} was called, and the problem forbids a built-in sort.`;
};

export default spec({
  entry: 'sortColors',
  params: { nums: array(int(0, 2), { length: [1, 300] }) },
  returns: inPlace('nums', array(int())),
  demands: [noBuiltInSort],
  examples: [
    { input: { nums: [2, 0, 2, 1, 1, 0] }, output: [0, 0, 1, 1, 2, 2] },
    { input: { nums: [2, 0, 1] }, output: [0, 1, 2] },
  ],
  edges: {
    'one value': { input: { nums: [2] }, output: [2] },
    'the last unseen value needs a look too': { input: { nums: [1, 0] }, output: [0, 1] },
    'a 0 comes back from the far end': { input: { nums: [1, 2, 0] }, output: [0, 1, 2] },
    'a 2 is swapped with a 2': { input: { nums: [2, 1, 2] }, output: [1, 2, 2] },
    'no white': { input: { nums: [2, 0, 2, 0] }, output: [0, 0, 2, 2] },
    'one colour only': { input: { nums: [0, 0, 0] }, output: [0, 0, 0] },
    'already in order': { input: { nums: [0, 1, 1, 2] }, output: [0, 1, 1, 2] },
  },
  random(random) {
    const colours = random.pick([
      [0, 1, 2],
      [0, 1, 2],
      [0, 1, 2],
      [0, 1],
      [0, 2],
      [1, 2],
    ]);
    return { nums: random.array(random.length(1, 300), () => random.pick(colours)) };
  },
  large: {
    mixed: (random) => ({ nums: ints(300, 0, 2, random) }),
    backwards: (random) => ({ nums: sorted(ints(300, 0, 2, random)).reverse() }),
    'all blue': () => ({ nums: repeated(300, 2) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n, random) => ({ nums: ints(n, 0, 2, random) }),
  },
});
