import type { Run } from './grade';
import { type Limits, seconds } from './limits';

/** The most that a run used of each limit. */
function usageOf(runs: Run[]): Pick<Limits, 'caseMs' | 'runMs' | 'memoryMb'> {
  return {
    caseMs: Math.max(0, ...runs.map((run) => run.outcome.cpuMs)),
    runMs: runs.reduce((total, run) => total + run.outcome.cpuMs, 0),
    memoryMb: Math.max(0, ...runs.map((run) => run.outcome.memoryMb)),
  };
}

/** One sentence for each limit of which more than `share` was used. */
export function usageOver(share: number, runs: Run[], limits: Limits): string[] {
  const used = usageOf(runs);
  const slowest = runs.find((run) => run.outcome.cpuMs === used.caseMs)?.testCase.name;
  const sentences = {
    caseMs: `"${slowest}" took ${seconds(used.caseMs)} of the ${seconds(limits.caseMs)} allowed.`,
    runMs: `All cases took ${seconds(used.runMs)} of the ${seconds(limits.runMs)} allowed.`,
    memoryMb: `It used ${Math.round(used.memoryMb)} MB of the ${limits.memoryMb} MB allowed.`,
  };
  return (['caseMs', 'runMs', 'memoryMb'] as const)
    .filter((limit) => used[limit] > limits[limit] * share)
    .map((limit) => sentences[limit]);
}
