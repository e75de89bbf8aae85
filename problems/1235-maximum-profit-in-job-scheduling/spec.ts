import { array, crowdedIntervals, int, ints, range, spec } from 'interview-kata/spec';

const times = array(int(1, 1e9), { length: [1, 5e4] });

/** Each job is `[start, end, profit]`. */
function inputOf(jobs: number[][]): { startTime: number[]; endTime: number[]; profit: number[] } {
  const field = (index: number): number[] => jobs.map((job) => job[index]);
  return { startTime: field(0), endTime: field(1), profit: field(2) };
}

export default spec({
  entry: 'jobScheduling',
  params: { startTime: times, endTime: times, profit: array(int(1, 1e4), { length: [1, 5e4] }) },
  returns: int(),
  rules: {
    'the three arrays are equally long': ({ startTime, endTime, profit }) =>
      startTime.length === endTime.length && startTime.length === profit.length,
    'startTime[i] < endTime[i]': ({ startTime, endTime }) =>
      startTime.every((start, i) => start < endTime[i]),
  },
  slowReferences: ['solution1'],
  unreachable: {
    'startTime[i] = 1000000000': 'a job ends after it starts',
    'endTime[i] = 1': 'a job ends after it starts',
  },
  edges: {
    'one job fills all the time': { input: inputOf([[1, 1e9, 1e4]]), output: 1e4 },
    'jobs touch, and come out of order': 'startTime = [2,1], endTime = [3,2], profit = [1,1] => 2',
    'two short jobs beat the best paid one':
      'startTime = [1,1,3], endTime = [5,3,5], profit = [5,3,3] => 6',
    'one long job beats two short ones':
      'startTime = [1,1,3], endTime = [5,3,5], profit = [7,3,3] => 7',
    'several jobs end when another starts':
      'startTime = [1,1,2,3], endTime = [3,3,3,4], profit = [1,2,9,1] => 10',
    '9 sorts before 10': 'startTime = [9,8,10], endTime = [10,9,11], profit = [1,1,1] => 3',
  },
  random(random) {
    const spans = crowdedIntervals(random.length(1, 40), [1, 1e9], 1, random);
    return inputOf(spans.map((span) => [...span, random.value(1, 1e4)]));
  },
  large: {
    'every job fits, and the last comes first': () =>
      inputOf(range(5e4, 5e4, -1).map((start) => [start, start + 1, 1e4])),
    'each job overlaps thousands of others': (random) =>
      inputOf(
        range(5e4, 1).map((start) => [start, start + random.int(1e4, 3e4), random.int(1, 99)]),
      ),
    'times up to a billion': (random) =>
      inputOf(
        ints(3000, 1, 9e8, random).map((start) => [
          start,
          start + random.int(1, 1e7),
          random.int(1, 1e4),
        ]),
      ),
  },
  growth: {
    n: 'the number of jobs',
    target: 'n log n',
    input: (n, random) =>
      inputOf(
        ints(n, 1, 4 * n, random).map((start) => [
          start,
          start + random.int(1, 2 * n),
          random.int(1, 1e4),
        ]),
      ),
  },
});
