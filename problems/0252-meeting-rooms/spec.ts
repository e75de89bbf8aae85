import {
  array,
  boolean,
  evenIntervals,
  meeting,
  separateIntervals,
  spec,
} from 'interview-kata/spec';

export default spec({
  entry: 'canAttendMeetings',
  params: { intervals: array(meeting(0, 1e6), { length: [0, 1e4] }) },
  returns: boolean(),
  edges: {
    'no meetings': 'intervals = [] => true',
    'one meeting takes all the time there is': { input: { intervals: [[0, 1e6]] }, output: true },
    'one starts as another ends': 'intervals = [[5,8],[0,5]] => true',
    'two meetings are identical': 'intervals = [[0,1],[0,1]] => false',
    'one is inside a later entry': 'intervals = [[2,3],[1,5]] => false',
    'the clashing pair is not side by side': 'intervals = [[1,4],[7,8],[3,5]] => false',
    '9 sorts before 10': 'intervals = [[9,10],[10,11]] => true',
  },
  random(random) {
    const intervals = separateIntervals(random.length(2, 1e4), 1, 0, random);
    // At most one meeting is stretched or doubled, so that a clash is easy to miss.
    const changed = random.pick(intervals);
    if (random.chance(0.6)) changed[1] += random.pick([1, 2, 3, 8]);
    else if (random.chance(0.3)) intervals.push([...changed]);
    return { intervals: random.shuffle(intervals) };
  },
  large: {
    'back to back, shuffled': (random) => ({
      intervals: random.shuffle(evenIntervals(1e4, 100, 100)),
    }),
    'only the latest two clash': (random) => ({
      intervals: [...random.shuffle(evenIntervals(4999, 100, 200)), [999_699, 1e6]],
    }),
  },
  growth: {
    n: 'intervals.length',
    target: 'n log n',
    input: (n, random) => ({ intervals: random.shuffle(evenIntervals(n, 5, 7)) }),
  },
  slowReferences: ['solution1'],
});
