import { mistakes } from 'interview-kata/spec';

function ignoresOverflow(tasks: string[], n: number): number {
  const counts = new Map<string, number>();
  for (const task of tasks) counts.set(task, (counts.get(task) ?? 0) + 1);

  const most = Math.max(...counts.values());
  const tied = [...counts.values()].filter((count) => count === most).length;
  return (most - 1) * (n + 1) + tied;
}

function ignoresTies(tasks: string[], n: number): number {
  const counts = new Map<string, number>();
  for (const task of tasks) counts.set(task, (counts.get(task) ?? 0) + 1);

  const most = Math.max(...counts.values());
  return Math.max(tasks.length, (most - 1) * (n + 1) + 1);
}

function idlesAtTheEnd(tasks: string[], n: number): number {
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
    time += n + 1;
  }
  return time;
}

function sortsCountsAsText(tasks: string[], n: number): number {
  const counts = new Map<string, number>();
  for (const task of tasks) counts.set(task, (counts.get(task) ?? 0) + 1);

  const most = [...counts.values()].sort().at(-1)!;
  const tied = [...counts.values()].filter((count) => count === most).length;
  return Math.max(tasks.length, (most - 1) * (n + 1) + tied);
}

export default mistakes([
  {
    flaw: 'returns fewer units than there are tasks when the gaps cannot hold them all',
    verdict: 'wrong-answer',
    solution: ignoresOverflow,
  },
  {
    flaw: 'allows for only one most frequent letter, although several may tie',
    verdict: 'wrong-answer',
    solution: ignoresTies,
  },
  {
    flaw: 'counts idle units after the last task',
    verdict: 'wrong-answer',
    solution: idlesAtTheEnd,
  },
  {
    flaw: 'sorts the counts with no comparator, and so takes 9 to be more than 10',
    verdict: 'wrong-answer',
    solution: sortsCountsAsText,
  },
]);
