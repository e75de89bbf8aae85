import path from 'node:path';
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
} from 'playwright-core';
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

/**
 * Gives a test file one browser. A test fails if a page throws an error, or if the test has added
 * to `faults`.
 */
export function browserForTests(): {
  newContext(options?: BrowserContextOptions): Promise<BrowserContext>;
  faults: string[];
} {
  let browser: Browser;
  const faults: string[] = [];
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  return {
    faults,
    async newContext(options) {
      const viewport = { width: 1280, height: 720 };
      const context = await browser.newContext({ viewport, ...options });
      return context.on('weberror', (it) => faults.push(String(it.error())));
    },
  };
}
