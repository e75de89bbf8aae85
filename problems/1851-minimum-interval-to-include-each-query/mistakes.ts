import { mistakes } from 'interview-kata/spec';

function losesTheOrder(intervals: number[][], queries: number[]): number[] {
  const byLeft = intervals.toSorted((a, b) => a[0] - b[0]);
  const order = [...queries.keys()].sort((a, b) => queries[a] - queries[b]);
  const sizeOf = (interval: number[]): number => interval[1] - interval[0] + 1;

  const started = new MinPriorityQueue<number[]>(sizeOf);
  const answers = new Array<number>(queries.length).fill(-1);
  let next = 0;
  for (const index of order) {
    const query = queries[index];
    while (next < byLeft.length && byLeft[next][0] <= query) started.enqueue(byLeft[next++]);
    while (!started.isEmpty() && started.front()![1] < query) started.dequeue();
    if (!started.isEmpty()) answers[index] = sizeOf(started.front()!);
  }
  return order.map((index) => answers[index]);
}

function dropsOneAtATime(intervals: number[][], queries: number[]): number[] {
  const byLeft = intervals.toSorted((a, b) => a[0] - b[0]);
  const order = [...queries.keys()].sort((a, b) => queries[a] - queries[b]);
  const sizeOf = (interval: number[]): number => interval[1] - interval[0] + 1;

  const started = new MinPriorityQueue<number[]>(sizeOf);
  const answers = new Array<number>(queries.length).fill(-1);
  let next = 0;
  for (const index of order) {
    const query = queries[index];
    while (next < byLeft.length && byLeft[next][0] <= query) started.enqueue(byLeft[next++]);
    if (!started.isEmpty() && started.front()![1] < query) started.dequeue();
    if (!started.isEmpty()) answers[index] = sizeOf(started.front()!);
  }
  return answers;
}

function excludesTheRightEnd(intervals: number[][], queries: number[]): number[] {
  const byLeft = intervals.toSorted((a, b) => a[0] - b[0]);
  const order = [...queries.keys()].sort((a, b) => queries[a] - queries[b]);
  const sizeOf = (interval: number[]): number => interval[1] - interval[0] + 1;

  const started = new MinPriorityQueue<number[]>(sizeOf);
  const answers = new Array<number>(queries.length).fill(-1);
  let next = 0;
  for (const index of order) {
    const query = queries[index];
    while (next < byLeft.length && byLeft[next][0] <= query) started.enqueue(byLeft[next++]);
    while (!started.isEmpty() && started.front()![1] <= query) started.dequeue();
    if (!started.isEmpty()) answers[index] = sizeOf(started.front()!);
  }
  return answers;
}

function answersOneCopy(intervals: number[][], queries: number[]): number[] {
  const byLeft = intervals.toSorted((a, b) => a[0] - b[0]);
  const order = [...queries.keys()].sort((a, b) => queries[a] - queries[b]);
  const sizeOf = (interval: number[]): number => interval[1] - interval[0] + 1;

  const started = new MinPriorityQueue<number[]>(sizeOf);
  const answers = new Array<number>(queries.length).fill(-1);
  let next = 0;
  for (const index of order) {
    const query = queries[index];
    while (next < byLeft.length && byLeft[next][0] <= query) started.enqueue(byLeft[next++]);
    while (!started.isEmpty() && started.front()![1] < query) started.dequeue();
    if (!started.isEmpty()) answers[queries.indexOf(query)] = sizeOf(started.front()!);
  }
  return answers;
}

export default mistakes([
  {
    flaw: 'returns the answers in the order of the sorted queries',
    verdict: 'wrong-answer',
    solution: losesTheOrder,
  },
  {
    flaw: 'drops at most one finished interval for each query, and so may answer with one that has ended',
    verdict: 'wrong-answer',
    solution: dropsOneAtATime,
  },
  {
    flaw: 'treats the right end of an interval as outside it',
    verdict: 'wrong-answer',
    solution: excludesTheRightEnd,
  },
  {
    flaw: 'answers only the first copy of a repeated query',
    verdict: 'wrong-answer',
    solution: answersOneCopy,
  },
]);
