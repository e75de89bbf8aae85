import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageRoot } from '#bootstrap/sources';
import { findProblem } from '../src/engine/library/lookup';
import { listProblems } from '../src/engine/library/problem';
import { workspaceAt } from '../src/engine/library/workspace';
import { findBrowser, launchBrowser } from '../tests/browser/chromium';
import { median, scratchFolder } from './support';

const ROUNDS = 9;
const ISLANDS = Array.from({ length: 22 }, (_, row) =>
  Array.from({ length: 22 }, (_, column) => (row % 4 === 3 || column % 5 === 4 ? '0' : '1')),
);

/** A problem, one of its references, and an input. */
type Subject = [problem: string, reference: number, input: string];

const SMALL: Subject[] = [
  ['52', 2, 'n = 4'],
  ['33', 3, '[4,5,6,7,0,1,2], 0'],
  ['206', 2, '[1,2,3,4,5]'],
];
/** Each of these has more than 5,000 steps. */
const LONG: Subject[] = [
  ['52', 2, 'n = 7'],
  ['200', 1, JSON.stringify(ISLANDS)],
];

/** Moves by a click, and waits until the browser has laid the new step out. */
const MOVES = `(async () => {
  const slider = document.querySelector('input');
  const time = async (move) => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    move();
    await Promise.resolve();
    document.body.offsetHeight;
    return performance.now() - start;
  };
  const [jumps, steps] = [[], []];
  for (let round = 1; round <= 40; round++) {
    const to = 1 + ((round * 2477) % (slider.max - 10));
    jumps.push(await time(() => ((slider.value = to), slider.dispatchEvent(new Event('input')))));
    for (let step = 0; step < 5; step++) {
      steps.push(await time(() => document.querySelector('[aria-label=Forward]').click()));
    }
    if (Number(slider.value) !== to + 5) throw new Error('The page did not move.');
  }
  return { count: slider.max, jumps, steps };
})()`;

export async function benchTrace(): Promise<void> {
  const home = scratchFolder();
  const page = path.join(home, 'page.html');
  const problems = listProblems(workspaceAt(packageRoot));
  const kata = (
    command: string,
    [problem, reference, input]: Subject,
    ...flags: string[]
  ): number => {
    const file = findProblem(problems, problem).references()[reference - 1];
    const args = [path.join(packageRoot, 'kata.js'), command, problem, input, file, ...flags];
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args, {
      env: { ...process.env, KATA_HOME: home },
    });
    if (status !== 0) throw new Error(`kata ${command} ${problem} failed: ${stderr}`);
    return performance.now() - start;
  };

  console.log('Time against kata run on the same input. The target is at most 2.\n');
  for (const subject of [...SMALL, ...LONG]) {
    const rounds = Array.from({ length: ROUNDS }, () => [
      kata('run', subject),
      kata('trace', subject),
      kata('trace', subject, '--html', page),
    ]);
    const [run, table, html] = [0, 1, 2].map((at) => median(rounds.map((round) => round[at])));
    const ratios = `table ${(table / run).toFixed(2)}, page ${(html / run).toFixed(2)}`;
    console.log(
      `${subject[0].padStart(4)}  ${subject[2].slice(0, 20).padEnd(22)}${ratios} (run: ${Math.round(run)} ms)`,
    );
  }

  if (!findBrowser()) return console.log('\nThe page is not measured: there is no Chromium.');
  console.log(
    '\nTime for the page to move, at the median and the 95th percentile. Lag shows from 100 ms.\n',
  );
  const browser = await launchBrowser();
  try {
    for (const subject of LONG) {
      kata('trace', subject, '--html', page);
      const tab = await browser.newPage();
      await tab.goto(pathToFileURL(page).href);
      const { count, jumps, steps } = await tab.evaluate<{
        count: string;
        jumps: number[];
        steps: number[];
      }>(MOVES);
      console.log(
        `${subject[0].padStart(4)}  ${count} steps: one step ${spread(steps)}, a jump ${spread(jumps)}`,
      );
    }
  } finally {
    await browser.close();
  }
}

function spread(times: number[]): string {
  const high = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)];
  return `${median(times).toFixed(0)} and ${high.toFixed(0)} ms`;
}
