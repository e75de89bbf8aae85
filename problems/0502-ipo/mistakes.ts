import { mistakes } from 'interview-kata/spec';

function needsMoreThanTheCapital(
  k: number,
  w: number,
  profits: number[],
  capital: number[],
): number {
  const byCapital = [...capital.keys()].sort((a, b) => capital[a] - capital[b]);
  const available = new MaxPriorityQueue<number>();
  let money = w;
  let next = 0;
  for (let round = 0; round < k; round++) {
    while (next < byCapital.length && capital[byCapital[next]] < money) {
      available.enqueue(profits[byCapital[next++]]);
    }
    if (available.isEmpty()) break;
    money += available.dequeue()!;
  }
  return money;
}

function assumesSortedCapital(k: number, w: number, profits: number[], capital: number[]): number {
  const available = new MaxPriorityQueue<number>();
  let money = w;
  let next = 0;
  for (let round = 0; round < k; round++) {
    while (next < capital.length && capital[next] <= money) {
      available.enqueue(profits[next++]);
    }
    if (available.isEmpty()) break;
    money += available.dequeue()!;
  }
  return money;
}

function forgetsOpenProjects(k: number, w: number, profits: number[], capital: number[]): number {
  const byCapital = [...capital.keys()].sort((a, b) => capital[a] - capital[b]);
  const available = new MaxPriorityQueue<number>();
  let money = w;
  let next = 0;
  for (let round = 0; round < k; round++) {
    while (next < byCapital.length && capital[byCapital[next]] <= money) {
      available.enqueue(profits[byCapital[next++]]);
    }
    if (available.isEmpty()) break;
    money += available.dequeue()!;
    available.clear();
  }
  return money;
}

export default mistakes([
  {
    flaw: "needs more money than a project's capital, although an equal amount is enough",
    verdict: 'wrong-answer',
    solution: needsMoreThanTheCapital,
  },
  {
    flaw: 'assumes that the projects are already sorted by capital',
    verdict: 'wrong-answer',
    solution: assumesSortedCapital,
  },
  {
    flaw: 'forgets the projects that it could have started in an earlier round',
    verdict: 'wrong-answer',
    solution: forgetsOpenProjects,
  },
]);
