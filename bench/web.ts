import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { manifest } from '#bootstrap/bundle';
import { packageRoot } from '#bootstrap/sources';
import type { Page } from 'playwright-core';
import { launchBrowser } from '../tests/browser/chromium';
import { bareJestProject, node, ratioTo, row, timeOf } from './speed';
import { median, scratchFolder } from './support';

const ROUNDS = 9;
/** Nobody submits faster than this, and it lets the next process warm up. */
const PAUSE_MS = 1500;

/** In a real browser that is already open, as a learner's is. B is taken in the same rounds. */
export async function benchWeb(): Promise<void> {
  const queens = path.join(packageRoot, 'problems', '0052-n-queens-ii', 'solution2.ts');
  const home = scratchFolder({ 'solutions/0052-n-queens-ii.ts': readFileSync(queens, 'utf8') });
  const bareJest = node([require.resolve('jest/bin/jest')], home, bareJestProject());
  const browser = await launchBrowser();
  const rounds: Record<'baseline' | 'cold' | 'warm' | 'submit', number>[] = [];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      const page = await browser.newPage();
      for (const name of ['manifest', 'workbench'])
        rmSync(path.join(manifest().cache, 'data', name), { force: true });
      const cold = await served(home, page, async () => 0);
      const warm = await served(home, page, () => submitMs(page));
      await page.close();
      rounds.push({ baseline: timeOf(bareJest), cold: cold[0], warm: warm[0], submit: warm[1] });
    }
  } finally {
    await browser.close();
  }

  const ms = (name: keyof (typeof rounds)[0]): number => median(rounds.map((it) => it[name]));
  row('B', `${Math.round(ms('baseline'))} ms`);
  row('kata web to a usable page', ratioTo(ms('baseline'), ms('warm')), 'at most 1.5 B');
  row('  the first time, with no bundle', ratioTo(ms('baseline'), ms('cold')));
  row('Submit to the verdict, problem 52', ratioTo(ms('baseline'), ms('submit')), 'at most 0.15 B');
}

/** Gives the time from the command to the plan on the screen, and what `use` measures after it. */
async function served(home: string, page: Page, use: () => Promise<number>): Promise<number[]> {
  const start = performance.now();
  const server = spawn(process.execPath, [path.join(packageRoot, 'kata.js'), 'web', '--json'], {
    env: { ...process.env, KATA_HOME: home },
  });
  try {
    const [printed] = await once(server.stdout, 'data');
    await page.goto(JSON.parse(String(printed)).url);
    await page.evaluate(whenShown('.rows'));
    return [performance.now() - start, await use()];
  } finally {
    await page.goto('about:blank');
    server.kill();
    await once(server, 'close');
  }
}

/** By the page's own clock, from the key to the verdict on the screen. */
async function submitMs(page: Page): Promise<number> {
  await page.goto(`${page.url()}#/problem/52`);
  await page.locator('.cm-content').waitFor();
  // Code, since a comment would not change what is compiled.
  await page.keyboard.insertText(`var edit${Date.now()};\n`);
  await sleep(PAUSE_MS);
  await page.evaluate(`addEventListener('keydown', (it) => (self.pressedAt = it.timeStamp), true)`);
  await page.evaluate(`void (self.shownAt = ${whenShown('.verdict .right')})`);
  await page.keyboard.press('Control+Enter');
  return page.evaluate('shownAt.then((at) => at - pressedAt)');
}

/** Code for the page. Playwright's own waiting polls, which is too coarse here. */
function whenShown(selector: string): string {
  return `new Promise((resolve) => {
    const look = () => document.querySelector('${selector}') && resolve(performance.now());
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
    look();
  })`;
}
