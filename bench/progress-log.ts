import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '#bootstrap/sources';
import { listProblems } from '../src/engine/library/problem';
import { workspaceAt } from '../src/engine/library/workspace';
import { type Action, formatEvent } from '../src/app/progress/events';
import { MINUTE_MS } from '../src/app/time';
import { median, scratchFolder } from './support';

const ROUNDS = 9;
const LOG = path.join('solutions', 'progress.jsonl');

/** How many times as long the command takes with 100,000 events as with 1,000. */
export function measureProgressLog(command: 'drill' | 'plan'): number {
  const homes = [1000, 100_000].map((count) => scratchFolder({ [LOG]: logOf(count) }));
  // Taking turns, so that a drift in the machine's speed touches both alike.
  const rounds = Array.from({ length: ROUNDS }, () => homes.map((home) => time(command, home)));
  const [small, large] = homes.map((_, index) => median(rounds.map((round) => round[index])));
  return large / small;
}

/** Each run comes after a new event. */
function time(command: string, home: string): number {
  appendFileSync(path.join(home, LOG), formatEvent({ type: 'resume', problem: 1, at: Date.now() }));
  const start = performance.now();
  execFileSync(process.execPath, [path.join(packageRoot, 'kata.js'), command, '--json'], {
    env: { ...process.env, KATA_HOME: home },
  });
  return performance.now() - start;
}

/** Rounds of ten events, one problem after another, ending now. */
function logOf(count: number): string {
  const problems = listProblems(workspaceAt(packageRoot));
  const actionAt = (index: number): Action => {
    const { number: problem, folderName } = problems[Math.floor(index / 10) % problems.length];
    if (index % 10 === 0) return { type: 'start', problem, difficulty: 'medium' };
    const verdict = index % 10 === 9 ? 'accepted' : 'wrong-answer';
    const hash = index.toString(16).padStart(16, '0');
    return { type: 'run', problem, file: `solutions/${folderName}.ts`, hash, verdict };
  };
  const first = Date.now() - count * 2 * MINUTE_MS;
  return Array.from({ length: count }, (_, index) =>
    formatEvent({ ...actionAt(index), at: first + index * 2 * MINUTE_MS }),
  ).join('');
}
