import {
  array,
  evenIntervals,
  int,
  INT32_MAX,
  INT32_MIN,
  interval,
  ints,
  nestedIntervals,
  spec,
} from 'interview-kata/spec';

export default spec({
  entry: 'findMinArrowShots',
  params: { points: array(interval(INT32_MIN, INT32_MAX, { strict: true }), { length: [1, 1e5] }) },
  returns: int(),
  edges: {
    'one balloon': 'points = [[-1,0]] => 1',
    'equal balloons': 'points = [[1,2],[1,2]] => 1',
    'a wide balloon covers two that are apart': 'points = [[1,10],[2,3],[5,6]] => 2',
    'a chain has no common point': 'points = [[1,3],[2,5],[4,6]] => 2',
    'an arrow at zero': 'points = [[-2,0],[0,3]] => 1',
    '9 sorts before 10': 'points = [[10,11],[8,9]] => 2',
    'a difference passes 32 bits':
      'points = [[2147483646,2147483647],[-2147483648,-2147483647]] => 2',
  },
  large: {
    'the most balloons': (random) => ({
      points: ints(1e5, 0, 990, random).map((start) => [start, start + random.int(1, 9)]),
    }),
    'each balloon needs its own arrow': (random) => ({
      points: random.shuffle(evenIntervals(5e4, 1, 2)),
    }),
    'one arrow bursts them all': () => ({ points: nestedIntervals(5000) }),
  },
  growth: {
    n: 'points.length',
    target: 'n log n',
    input: (n, random) => ({ points: random.shuffle(evenIntervals(n, 1, 2)) }),
  },
});
