/**
 * Sort by end time, and skip or take each job. Binary search finds the jobs that fit before it.
 *
 * Time O(n log n), space O(n).
 */
export function jobScheduling(startTime: number[], endTime: number[], profit: number[]): number {
  const jobs = startTime.map((start, i) => ({ start, end: endTime[i], pay: profit[i] }));
  jobs.sort((a, b) => a.end - b.end);

  function countEndedBy(time: number): number {
    let low = 0;
    let high = jobs.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (jobs[middle].end <= time) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  // best[i] is the greatest pay from the first i jobs.
  const best = [0];
  for (const [i, job] of jobs.entries()) {
    best.push(Math.max(best[i], job.pay + best[countEndedBy(job.start)]));
  }
  return best[jobs.length];
}
