import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** The sum of every process's own peak resident memory, which is at least their joint peak. */
export async function peakMemoryMb(args: string[], home: string): Promise<string> {
  if (process.platform !== 'linux') return 'measured on Linux only';
  const child = spawn(process.execPath, args, {
    env: { ...process.env, KATA_HOME: home },
    stdio: 'ignore',
  });
  const peaksKb = new Map<string, number>();
  const visit = (pid: string): void => {
    try {
      const peak = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
      if (peak) peaksKb.set(pid, Number(peak[1]));
      for (const task of readdirSync(`/proc/${pid}/task`)) {
        readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g)?.forEach(visit);
      }
    } catch {
      // The process ended between two reads.
    }
  };
  for (; child.exitCode === null; await sleep(2)) visit(String(child.pid));
  const totalKb = [...peaksKb.values()].reduce((sum, peak) => sum + peak, 0);
  return `${Math.round(totalKb / 1024)} MB in ${peaksKb.size} processes`;
}
