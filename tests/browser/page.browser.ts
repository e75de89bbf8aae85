// The trace page in a real browser: npm run test:browser
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { PracticeFolder } from '../support/practice-folder';
import { launchBrowser } from './chromium';

let browser: Browser;
/** Errors in the page, and anything that it tried to load. */
let faults: string[];

beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser?.close());
beforeEach(() => void (faults = []));
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(faults).toEqual([]);
});

async function open(args: string[], files = {}, options: BrowserContextOptions = {}) {
  const folder = new PracticeFolder(files);
  const { page: file } = await folder.json(['trace', ...args, '--yes', '--html', 'page.html']);
  const url = pathToFileURL(file).href;
  const page = await browser.newPage({ offline: true, ...options });
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.url() !== url && faults.push(request.url()));
  await page.goto(url);
  return page;
}

const stepOf = async (page: Page) =>
  Number(await page.getByLabel('Step', { exact: true }).inputValue());
const lineOf = (page: Page) => page.locator('.line.current').first().innerText();
const runTo = (page: Page, code: string) =>
  page.locator('.line', { hasText: code }).first().click();
const texts = (page: Page, selector: string) => page.locator(selector).allTextContents();

const STAIRS = {
  'solutions/70.js': `function climbStairs(n) {
    if (n < 2) return 1;
    const one = climbStairs(n - 1);
    console.log('one', one);
    return one + climbStairs(n - 2) + 1;
  }`,
};

test('buttons, keys, the slider and the lines all move through the run', async () => {
  const page = await open(['70', '3'], STAIRS);
  await page.getByLabel('Forward').click();
  expect(await lineOf(page)).toContain('if (n < 2)');

  await page.keyboard.press('Shift+ArrowRight');
  expect(await lineOf(page)).toContain('const one');
  expect(await texts(page, '.stack code')).toEqual(['climbStairs(n = 3)']);
  await page.keyboard.press('ArrowLeft');
  expect(await texts(page, '.stack code')).toEqual(['climbStairs(n = 2)', 'climbStairs(n = 3)']);
  expect(await texts(page, '.branch.current text')).toEqual(['2', '→ 3']);
  expect(await texts(page, '.logs pre')).toEqual(['one 1\n']);

  await runTo(page, 'console.log');
  expect(await texts(page, '.logs pre')).toEqual(['one 1\none 3\n']);
  await page.getByLabel('Step', { exact: true }).fill('2');
  expect([await stepOf(page), await texts(page, '.logs, .ending')]).toEqual([2, []]);

  await page.getByLabel('Steps a second').selectOption('30');
  await page.keyboard.press('Space');
  await page.locator('.ending').waitFor();
  expect(await texts(page, '.ending :is(h2, dd)')).toEqual(['✗ Wrong answer', '5', '3']);
  await page.keyboard.press('Home');
  expect(await stepOf(page)).toBe(1);
});

test('queens are tried, placed and taken back on a board', async () => {
  const page = await open(['52', '4', '--solution', '2']);
  const captions = new Set<string>();
  for (let step = 0; step < 150; step++) {
    await page.keyboard.press('ArrowRight');
    captions.add(await page.locator('.caption').innerText());
  }
  expect([...captions]).toEqual(
    expect.arrayContaining([
      'Trying row 1, column 1: attacked.',
      '2 of 4 placed.',
      'Taking back row 1, column 2.',
    ]),
  );
  expect(await page.locator('.squares .square').count()).toBe(16);
});

test('markup in the code, the input and the logs stays text', async () => {
  const markup = '</script><img src=x><!--<script>';
  const code = `// ${markup}\nfunction lengthOfLongestSubstring(s) { const seen = { [s]: s }; console.log(s); throw new Error(s); }`;
  const page = await open(['3', JSON.stringify(markup)], { 'solutions/3.js': code });
  await page.keyboard.press('End');
  for (const part of ['.input', '.lines', '.logs', '.values', '.ending']) {
    expect(await page.locator(part).textContent()).toContain(markup);
  }
  expect(await page.locator('img').count()).toBe(0);
});

test('the suspect line is marked', async () => {
  const code =
    'function climbStairs(n) {\nlet [a, b] = [1, 1];\nwhile (--n >= 0) [a, b] = [b, a * b];\nreturn a;\n}';
  const page = await open(['70', '3'], { 'solutions/70.js': code });
  expect(await texts(page, '.line.suspect .number')).toEqual(['3']);
  expect(await page.locator('.suspicion').innerText()).toContain('Look at line 3');
});

test('it follows the dark setting', async () => {
  const page = await open(['70', '2'], STAIRS, { colorScheme: 'dark' });
  const brightness = async () =>
    Number(/\d+/.exec(await page.evaluate('getComputedStyle(document.body).backgroundColor')));
  expect(await brightness()).toBeLessThan(50);
  await page.emulateMedia({ colorScheme: 'light' });
  expect(await brightness()).toBeGreaterThan(200);
});

test.each([
  ['3', '3', '.slot .pointer'],
  ['25', '2', '.diagram polygon'],
  ['104', '2', '.node.held'],
  ['146', '2', '.side-link'],
  ['200', '1', 'td.written'],
  ['207', '2', '.diagram polygon'],
  ['215', '2', '.diagram .node'],
])('every step of problem %s is drawn, and fits a phone', async (problem, solution, selector) => {
  const page = await open(
    [problem, '--solution', solution],
    {},
    { viewport: { width: 360, height: 700 } },
  );
  const found = await page.evaluate(`(async () => {
    let [widest, isDrawn] = [0, false];
    while (!document.querySelector('.ending')) {
      document.querySelector('[aria-label=Forward]').click();
      await new Promise((done) => setTimeout(done));
      widest = Math.max(widest, document.documentElement.scrollWidth);
      isDrawn ||= document.querySelector('${selector}') !== null;
    }
    return { widest, isDrawn };
  })()`);
  expect(found).toEqual({ widest: 360, isDrawn: true });
});
