import { array, int, ints, type Random, repeated, spec } from 'interview-kata/spec';

interface Road {
  gas: number[];
  cost: number[];
}

/** A start works if the running balance never falls below its value there, on this lap or the next. */
function countStarts({ gas, cost }: Road): number {
  const balance = [0];
  for (let i = 0; i < 2 * gas.length; i++)
    balance.push(balance[i] + gas[i % gas.length] - cost[i % gas.length]);
  if (balance[gas.length] < 0) return 0;
  let lowest = Infinity;
  let starts = 0;
  for (let i = balance.length - 1; i >= 0; i--) {
    lowest = Math.min(lowest, balance[i]);
    if (i < gas.length && balance[i] === lowest) starts++;
  }
  return starts;
}

/** Only the last station works, and every other start fails just before it. */
function lateFailure(n: number): Road {
  return { gas: repeated(n, 1).with(-1, 2), cost: repeated(n, 1).with(-2, 2) };
}

/**
 * The balance falls by over 4 * 10^8 and then rises again, so rounded or narrow sums go wrong. Its
 * two lowest points differ by one unit. The whole circle is `missing` units short of fuel.
 */
function deepValley(missing: number, random: Random): Road {
  const steps = ints(49_998, 8000, 1e4, random);
  const none = repeated(steps.length, 0);
  return {
    gas: [...none, 1, 0, 1, ...steps],
    cost: [...random.shuffle(steps), 0, 2, missing, ...none],
  };
}

const amounts = array(int(0, 1e4), { length: [1, 1e5] });

export default spec({
  entry: 'canCompleteCircuit',
  params: { gas: amounts, cost: amounts },
  returns: int(),
  rules: {
    'gas and cost have the same length': ({ gas, cost }) => gas.length === cost.length,
    'at most one station works': (road) => countStarts(road) <= 1,
  },
  slowReferences: ['solution1'],
  edges: {
    'no fuel, and none needed': 'gas = [0], cost = [0] => 0',
    'one station, one unit short': { input: { gas: [9999], cost: [1e4] }, output: -1 },
    'only the last station works': { input: { gas: [0, 1e4], cost: [1e4, 0] }, output: 1 },
    'the greatest gain is not the start': 'gas = [2,2,0,3,0], cost = [0,0,3,0,4] => 0',
    'the first gain does not last': 'gas = [2,0,3], cost = [1,3,1] => 2',
  },
  // The totals are equal or differ by one, where the answer is hardest to see.
  random(random) {
    const gas = random.array(random.length(2, 25), () => random.value(0, 1e4));
    const cost = random.shuffle(gas);
    cost[random.int(0, cost.length - 1)] += random.pick([-1, 0, 0, 0, 1]);
    return { gas, cost };
  },
  large: {
    'only the last start works': () => lateFailure(1e5),
    'every start fails at the last station': () => ({
      gas: repeated(1e5, 0),
      cost: repeated(1e5, 0).with(-1, 1),
    }),
    'a long gain and a long loss': () => ({
      gas: [...repeated(5e4, 0), ...repeated(5e4, 2)],
      cost: repeated(1e5, 1),
    }),
    'huge sums, and just enough fuel': (random) => deepValley(0, random),
    'huge sums, and one unit short': (random) => deepValley(1, random),
  },
  growth: { n: 'gas.length', target: 'n', input: lateFailure },
});
