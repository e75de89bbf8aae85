import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import { median } from './support';

const SAVES = 9;
/** Nobody saves faster than this, and it lets the next process warm up. */
const PAUSE_MS = 600;
const GIVE_UP_MS = 30_000;

/** From writing the attempt to seeing its verdict on a real pseudo-terminal. */
export async function saveToVerdictMs(
  kata: string,
  home: string,
  problem: string,
  file: string,
): Promise<number> {
  const env = { ...process.env, KATA_HOME: home };
  const terminal = spawn(process.execPath, [kata, 'watch', problem], { cwd: home, env });
  const nextVerdict = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('Watch gave no verdict.')), GIVE_UP_MS);
      const listener = terminal.onData((text) => {
        if (!text.includes('Accepted')) return;
        clearTimeout(timer);
        listener.dispose();
        resolve();
      });
    });

  try {
    await nextVerdict();
    const times: number[] = [];
    for (let save = 0; save < SAVES; save++) {
      await sleep(PAUSE_MS);
      const start = performance.now();
      // Code, since a comment would not change what is compiled.
      appendFileSync(path.join(home, file), `var save${save};\n`);
      await nextVerdict();
      times.push(performance.now() - start);
    }
    return median(times);
  } finally {
    terminal.kill();
  }
}
