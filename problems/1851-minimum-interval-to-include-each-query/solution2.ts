/**
 * Answer the queries from left to right. A min-heap by size holds the intervals that have started,
 * and those that have ended are dropped when they reach the top.
 *
 * Time O(n log n + q log q), space O(n + q).
 */
export function minInterval(intervals: number[][], queries: number[]): number[] {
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
  return answers;
}
