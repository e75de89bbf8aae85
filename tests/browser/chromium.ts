import path from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { isFile } from '../../src/support/files';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** `KATA_BROWSER`, or else the first Chromium or Chrome on the PATH. */
export function findBrowser(): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.KATA_BROWSER || candidates.find(isFile);
}

export function launchBrowser(): Promise<Browser> {
  const executablePath = findBrowser();
  if (executablePath) return chromium.launch({ executablePath });
  throw new Error(
    'There is no Chromium on the PATH. Install it, or set KATA_BROWSER to the path of Chrome or Edge.',
  );
}
