import { array, evenIntervals, int, meeting, nestedIntervals, spec } from 'interview-kata/spec';

export default spec({
  entry: 'minMeetingRooms',
  params: { intervals: array(meeting(0, 1e6), { length: [1, 1e4] }) },
  returns: int(),
  edges: {
    'one meeting takes all the time there is': { input: { intervals: [[0, 1e6]] }, output: 1 },
    'a room is free the moment that its meeting ends': 'intervals = [[5,8],[0,5]] => 1',
    'identical meetings each need a room': 'intervals = [[1,2],[1,2],[1,2]] => 3',
    'a chain of clashes needs only two': 'intervals = [[1,4],[3,6],[5,8],[7,9]] => 2',
    'the busiest moment is not the last': 'intervals = [[1,3],[2,3],[5,6]] => 2',
    'two rooms come free together': 'intervals = [[1,3],[2,3],[3,5],[3,4]] => 2',
    'filling rooms in input order wastes one': 'intervals = [[0,2],[5,7],[1,4],[3,6]] => 2',
    '9 sorts before 10': 'intervals = [[8,9],[9,10],[10,11]] => 1',
  },
  large: {
    'all are nested': (random) => ({ intervals: random.shuffle(nestedIntervals(5000)) }),
    'back to back, in descending order': () => ({
      intervals: evenIntervals(1e4, 100, 100).reverse(),
    }),
    'all are at the same time': () => ({ intervals: evenIntervals(1e4, 1, 0) }),
    'long meetings come and go': (random) => ({
      intervals: random.array(1e4, () => {
        const start = random.int(0, 5e5);
        return [start, start + random.int(1, 5e5)];
      }),
    }),
  },
  growth: {
    n: 'intervals.length',
    target: 'n log n',
    input: (n, random) => ({ intervals: random.shuffle(evenIntervals(n, n, 2)) }),
  },
  slowReferences: ['solution1'],
});
