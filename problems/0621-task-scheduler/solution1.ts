/**
 * In each unit, run the ready letter that has the most tasks left. It then waits in a queue, outside
 * the heap, until it has cooled down.
 *
 * Time O(u) for a schedule of u units, space O(1), because there are at most 26 letters.
 */
export function leastInterval(tasks: string[], n: number): number {
  const counts = new Map<string, number>();
  for (const task of tasks) counts.set(task, (counts.get(task) ?? 0) + 1);

  const ready = new MaxPriorityQueue<number>();
  for (const count of counts.values()) ready.enqueue(count);

  const cooling: { left: number; until: number }[] = [];
  let time = 0;
  while (!ready.isEmpty() || cooling.length > 0) {
    time++;
    if (!ready.isEmpty()) {
      const left = ready.dequeue()! - 1;
      if (left > 0) cooling.push({ left, until: time + n });
    }
    if (cooling[0]?.until === time) ready.enqueue(cooling.shift()!.left);
  }
  return time;
}
