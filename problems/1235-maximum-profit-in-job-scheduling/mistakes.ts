import { mistakes } from 'interview-kata/spec';

function needsAGap(startTime: number[], endTime: number[], profit: number[]): number {
  const jobs = startTime.map((start, i) => ({ start, end: endTime[i], pay: profit[i] }));
  jobs.sort((a, b) => a.end - b.end);

  function countEndedBy(time: number): number {
    let low = 0;
    let high = jobs.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (jobs[middle].end < time) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  const best = [0];
  for (const [i, job] of jobs.entries()) {
    best.push(Math.max(best[i], job.pay + best[countEndedBy(job.start)]));
  }
  return best[jobs.length];
}

function assumesSortedJobs(startTime: number[], endTime: number[], profit: number[]): number {
  const best = new Array<number>(profit.length + 1).fill(0);
  for (let job = profit.length - 1; job >= 0; job--) {
    let next = job + 1;
    while (next < profit.length && startTime[next] < endTime[job]) next++;
    best[job] = Math.max(best[job + 1], profit[job] + best[next]);
  }
  return best[0];
}

function takesTheEarliestEnd(startTime: number[], endTime: number[], profit: number[]): number {
  let freeFrom = 0;
  let total = 0;
  for (const job of [...endTime.keys()].sort((a, b) => endTime[a] - endTime[b])) {
    if (startTime[job] < freeFrom) continue;
    freeFrom = endTime[job];
    total += profit[job];
  }
  return total;
}

export default mistakes([
  {
    flaw: 'does not let a job start at the time at which another ends',
    verdict: 'wrong-answer',
    solution: needsAGap,
  },
  {
    flaw: 'assumes that the jobs are given in order of start time',
    verdict: 'wrong-answer',
    solution: assumesSortedJobs,
  },
  {
    flaw: 'always takes the job that ends first, whatever it pays',
    verdict: 'wrong-answer',
    solution: takesTheEarliestEnd,
  },
]);
