/**
 * Work in rounds of n + 1 units. Each round runs the letters that have the most tasks left, once
 * each.
 *
 * Time O(t) for t tasks, space O(1), because the heap holds at most 26 counts.
 */
export function leastInterval(tasks: string[], n: number): number {
  const counts = new Map<string, number>();
  for (const task of tasks) counts.set(task, (counts.get(task) ?? 0) + 1);
  const remaining = new MaxPriorityQueue<number>();
  for (const count of counts.values()) remaining.enqueue(count);

  let time = 0;
  while (!remaining.isEmpty()) {
    const round: number[] = [];
    while (round.length <= n && !remaining.isEmpty()) round.push(remaining.dequeue()!);
    for (const count of round) {
      if (count > 1) remaining.enqueue(count - 1);
    }
    // The last round needs no idle units at its end.
    time += remaining.isEmpty() ? round.length : n + 1;
  }
  return time;
}
