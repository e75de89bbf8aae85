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

function isBuiltIn(method: unknown): boolean {
  return Function.prototype.toString.call(method).endsWith('{ [native code] }');
}

/** A method of the same name that the attempt wrote, on `nums` or on its prototype, is allowed. */
const noBuiltInSort: Demand = ({ args }) => {
  let called: string | undefined;
  for (const name of ['sort', 'toSorted']) {
    Object.defineProperty(args.nums, name, {
      configurable: true,
      writable: true,
      value(this: number[], ...rest: unknown[]): unknown {
        const inherited = Reflect.get(Object.getPrototypeOf(this) as object, name) as () => unknown;
        if (isBuiltIn(inherited)) called = name;
        return Reflect.apply(inherited, this, rest);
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
  edges: {
    'one value': 'nums = [2] => [2]',
    'the last unseen value needs a look too': 'nums = [1,0] => [0,1]',
    'a 0 comes back from the far end': 'nums = [1,2,0] => [0,1,2]',
    'a 2 is swapped with a 2': 'nums = [2,1,2] => [1,2,2]',
    'no white': 'nums = [2,0,2,0] => [0,0,2,2]',
    'one colour only': 'nums = [0,0,0] => [0,0,0]',
    'a count of 256 does not fit in a byte': {
      input: { nums: [2, ...repeated(256, 1), 0] },
      output: [0, ...repeated(256, 1), 2],
    },
    'already in order': 'nums = [0,1,1,2] => [0,1,1,2]',
  },
  large: {
    mixed: (random) => ({ nums: ints(300, 0, 2, random) }),
    backwards: (random) => ({ nums: sorted(ints(300, 0, 2, random)).reverse() }),
    'nearly all red': () => ({ nums: [2, 1, ...repeated(298, 0)] }),
    'all blue': () => ({ nums: repeated(300, 2) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n, random) => ({ nums: ints(n, 0, 2, random) }),
  },
  restrictions: { forbids: { 'no built-in sort': ['.sort', '.toSorted'] }, followUpSpace: '1' },
});
