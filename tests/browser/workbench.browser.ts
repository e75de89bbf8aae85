// The workbench in a real browser: npm run test:browser
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import axe from 'axe-core';
import type { BrowserContextOptions, Page, Route } from 'playwright-core';
import { shipped } from '../support/practice-folder';
import { Served } from '../web/served';
import { browserForTests } from './chromium';

const FILE = 'solutions/0052-n-queens-ii.ts';
const RIGHT = shipped('0052-n-queens-ii/solution2.ts');
const STAIRS = `function climbStairs(n: number): number {
  let [a, b] = [1, 1];
  for (let i = 2; i < n; i++) [a, b] = [b, a + b];
  return b;
}
`;

const { newContext, faults } = browserForTests();

async function open(
  route: string,
  files: Record<string, string> | Served = {},
  options: BrowserContextOptions = {},
) {
  const served = files instanceof Served ? files : await Served.with(files);
  const context = await newContext(options);
  const { href, origin } = served.url;
  // A breach of the page's policy is a fault, and so is a request to any other place.
  context.on('console', (it) => /Security Policy/.test(it.text()) && faults.push(it.text()));
  context.on('request', (it) => it.url().startsWith(origin) || faults.push(it.url()));
  const newTab = async () => {
    const tab = await context.newPage();
    await tab.goto(`${href}#/${route}`);
    return tab;
  };
  return { served, newTab, page: await newTab() };
}

const see = (page: Page, text: string | RegExp) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();
const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name }).first().click();
const follow = (page: Page, name: string | RegExp) =>
  page.getByRole('link', { name }).first().click();
const codeOf = async (page: Page) => (await page.locator('.cm-line').allTextContents()).join('\n');

async function write(page: Page, code: string) {
  await page.getByLabel('Your code').press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
}

/** Waits for the value, and then asserts it, so that a failure shows what was there instead. */
async function eventually(read: () => unknown, expected: unknown) {
  for (let tries = 0; tries < 400 && (await read()) !== expected; tries++) await sleep(50);
  expect(await read()).toBe(expected);
}

async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

describe('solving', () => {
  test('from the first page to an accepted N-Queens II, by keyboard', async () => {
    const { page, served } = await open('');
    await see(page, 'The plan');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Problems' }).press('Enter');
    await page.getByLabel('Search').pressSequentially('queens ii');
    await see(page, '1 of 250');
    await page.keyboard.press('Enter');
    await see(page, 'A chess queen attacks');
    await write(page, RIGHT);
    await page.keyboard.press("Control+'");
    await see(page, 'Right on 2 of 2');
    await page.keyboard.press('Control+Enter');
    await see(page, 'Next problem');
    expect(await page.locator('.verdict h2').innerText()).toBe('Accepted');
    await see(page, /review is due/);
    expect(served.read(FILE)).toBe(RIGHT);
    expect(served.events().filter(({ type }) => type === 'run')).toMatchObject([
      { verdict: 'accepted' },
    ]);
    await expectAccessible(page);

    await page.reload();
    await see(page, 'Accepted');
    await page.goBack();
    await see(page, 'review in');
    expect(await page.getByLabel('Search').inputValue()).toBe('queens ii');
    await expectAccessible(page);
  });

  test('a failure marks its line, can be watched, and shows its change on request', async () => {
    const { page } = await open(
      'problem/70',
      { 'solutions/70.ts': STAIRS },
      { colorScheme: 'dark' },
    );
    await press(page, 'Submit');
    await see(page, 'Look at line 3');
    expect(await page.locator('.cm-line.suspect').innerText()).toContain('for (let i = 2');
    await expectAccessible(page);
    await press(page, 'show the change');
    await see(page, /^\+ +for/);

    await follow(page, 'Watch it run');
    await page.locator('.trace .line.suspect').waitFor();
    expect(await page.getByLabel('Input to trace').inputValue()).toBe('n = 2');
    await page.keyboard.press('ArrowRight');
    await page.waitForURL(/step=2/);
    await page.reload();
    expect(await page.getByLabel('Step', { exact: true }).inputValue()).toBe('2');
    await expectAccessible(page);
  });

  test("the workbench's classes style nothing inside the trace", async () => {
    const { page } = await open('problem/56/trace', {
      'solutions/56.ts': shipped('0056-merge-intervals/solution1.ts'),
    });
    await page.getByRole('button', { name: 'Last step' }).click();
    const selectors = await page.evaluate<string[]>(`[...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules].filter((rule) => rule.name === 'workbench'))
      .flatMap((layer) => [...layer.cssRules].flatMap((rule) => rule.selectorText ?? []))`);
    const classes = selectors.flatMap((it) => it.split(', ')).filter((it) => /^\.[\w-]+$/.test(it));
    expect(classes).toContain('.card');
    const inside = await page.locator('.trace').locator(classes.join()).all();
    expect(await Promise.all(inside.map((it) => it.getAttribute('class')))).toEqual([]);
  });

  test('a line with a trap and a repair has one mark, which tells of both', async () => {
    const falsy = `var twoSum = function (nums, target) {
  const seen = {};
  for (let i = 0; i < nums.length; i++) {
    if (seen[target - nums[i]]) return [seen[target - nums[i]], i];
    seen[nums[i]] = i;
  }
};`;
    const { page } = await open('problem/1', { 'solutions/1.js': falsy });
    await press(page, 'Submit');
    await see(page, 'Look at line 4');
    await see(page, 'Read about it');
    expect(await page.locator('.flag[title*="line 4"]').getAttribute('title')).toMatch(
      /Look at[^]*falsy/,
    );
  });

  test('slow code gets a plot, and the cost of each line in the margin', async () => {
    const slow = `function containsDuplicate(nums: number[]): boolean {
  for (let i = 0; i < nums.length; i++)
    for (let j = 0; j < i; j++) if (nums[i] === nums[j]) return true;
  return false;
}`;
    const { page } = await open('problem/217', { 'solutions/217.ts': slow });
    await press(page, 'Submit');
    await page.locator('.measured .yours polyline').waitFor({ state: 'attached' });
    await see(page, 'O(n²)');
    expect(await page.locator('.cm-gutter .cost').count()).toBeGreaterThan(1);
    await expectAccessible(page);
  });

  test('the editor completes, describes and checks, and has Vim keys and JavaScript', async () => {
    const { page, served } = await open('problem/52');
    await write(page, 'const size: string = 1;\n');
    await page.locator('.cm-lintRange-error').waitFor();
    await page.keyboard.type('new MinPriorityQueue().enq');
    await page.getByRole('option', { name: 'enqueue' }).click();
    await page.locator('.cm-line').getByText('MinPriorityQueue').hover();
    await page.locator('.cm-tooltip-hover .type-fact').waitFor();

    await page.mouse.move(0, 0);
    await page.getByLabel('Vim').check();
    await page.getByLabel('Your code').pressSequentially('ggdd');
    await eventually(() => served.read(FILE), 'new MinPriorityQueue().enqueue');
    await page.getByLabel('Language').selectOption('js');
    await see(page, 'function totalNQueens(n) {');
    expect(served.read(FILE)).toBe('new MinPriorityQueue().enqueue');
    await page.getByLabel('Your code').press('u');
    expect(await codeOf(page)).toContain('function totalNQueens(n) {');
  });

  test('hints come one at a time, and starting again keeps the attempt', async () => {
    const { page, served } = await open('problem/70', { 'solutions/70.ts': STAIRS });
    await press(page, 'Hints');
    await press(page, 'Show a hint');
    await see(page, 'Show another hint');
    expect(served.events().filter(({ type }) => type === 'hint')).toHaveLength(1);
    await press(page, 'Attempts');
    await press(page, 'Start again');
    await see(page, 'Not implemented');
    await page.locator('.scroller summary').click();
    await press(page, 'Bring this back');
    await eventually(() => codeOf(page), STAIRS);
  });

  test('at the width of a phone, nothing is wider than the screen', async () => {
    const { page, served } = await open('', {}, { viewport: { width: 375, height: 700 } });
    const screens = {
      '': '.patterns',
      problems: '.rows',
      'problem/200': '.cm-line',
      'learn/dfs': '.prose',
    };
    for (const [route, part] of Object.entries(screens)) {
      await page.goto(`${served.url}#/${route}`);
      await page.locator(part).first().waitFor();
      const tooWide = `[...document.querySelectorAll('html, .scroller, .solve')].some((it) => it.scrollWidth > it.clientWidth)`;
      expect([route, await page.evaluate(tooWide)]).toEqual([route, false]);
    }
  });
});

describe('never losing a keystroke', () => {
  test('a change from another editor or tab appears', async () => {
    const { page, served, newTab } = await open('problem/52', { [FILE]: '// one' });
    await see(page, '// one');
    served.write(FILE, '// two');
    await see(page, '// two');
    await write(await newTab(), '// three');
    await see(page, '// three');
    expect(served.read(FILE)).toBe('// three');
  });

  test('text that is typed while the server is stopped is saved when it is back', async () => {
    const { page, served } = await open('problem/52', { [FILE]: '// old' });
    await see(page, '// old');
    await served.stop();
    await write(page, '// new');
    await see(page, 'The server has stopped');
    await see(page, 'Not saved yet');
    await follow(page, 'Learn');
    await served.start();
    await eventually(() => served.read(FILE), '// new');
    await see(page, 'Sliding window');
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('it is saved even if the tab was closed meanwhile', async () => {
    const { page, served, newTab } = await open('problem/52', { [FILE]: '// old' });
    await see(page, '// old');
    await served.stop();
    await write(page, '// new');
    await page.close();
    await served.start();
    await see(await newTab(), '// new');
    await eventually(() => served.read(FILE), '// new');
  });

  test('a save whose answer is lost is no conflict', async () => {
    const { page, served } = await open('problem/52', { [FILE]: '// old' });
    const loseAnswer = async (route: Route) => {
      await route.fetch();
      await page.keyboard.insertText(' and more');
      await route.abort();
    };
    await page.route(/api\/save/, loseAnswer, { times: 1 });
    await write(page, '// new');
    await eventually(() => served.read(FILE), '// new and more');
  });

  test.each([
    ["Keep the editor's version", '// mine', '// theirs'],
    ["Take the file's version", '// theirs', '// mine'],
  ])('where both changed: %s', async (choice, chosen, kept) => {
    const { page, served } = await open('problem/52', { [FILE]: '// old' });
    await see(page, '// old');
    await served.stop();
    await write(page, '// mine');
    served.write(FILE, '// theirs');
    await served.start();
    await see(page, 'also changed elsewhere');
    await page.reload();
    await press(page, 'Submit');
    await see(page, 'Choose one first');
    expect([await codeOf(page), served.read(FILE)]).toEqual(['// mine', '// theirs']);
    await expectAccessible(page);

    await press(page, choice);
    await page.locator('.conflict').waitFor({ state: 'detached' });
    await eventually(() => served.read(FILE), chosen);
    expect(await codeOf(page)).toBe(chosen);
    const { earlier } = await served.call('problem', { problem: 52 });
    expect(earlier).toContainEqual(
      expect.objectContaining({ place: 1, files: [{ name: FILE, text: kept }] }),
    );
  });
});

describe('reading', () => {
  test('an explanation asks first, hides its comments, and runs a reference on any input', async () => {
    const { page, served } = await open('problem/200/read');
    await see(page, 'You have not solved this yet');
    expect(served.events()).toEqual([]);
    await press(page, 'Show the answer');
    await see(page, 'The insight');
    expect(await page.locator('.reading').textContent()).not.toMatch(
      /<!--|pattern: dfs|<\/?details|summary>/,
    );
    await expectAccessible(page);

    await press(page, 'Run it step by step');
    await page.getByLabel('Input to trace').fill('[["1","0","1"]]');
    await page.getByLabel('Input to trace').press('Enter');
    await eventually(() => page.locator('.trace .ending dd').first().innerText(), '2');
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  test("a lesson's template runs on a call that the reader writes", async () => {
    const { page } = await open('learn');
    await follow(page, /Sliding window/);
    await see(page, 'Its problems');
    expect(await page.getByRole('heading', { name: 'Sliding window', exact: true }).count()).toBe(
      1,
    );
    await expectAccessible(page);
    await page.locator('pre:has-text("function longestWithKinds") + button').click();
    await page.getByLabel('Input to trace').fill("longestWithKinds('aabbbc', 1)");
    await page.getByLabel('Input to trace').press('Enter');
    await see(page, "'aabbbc', 1");
    await page.getByRole('button', { name: 'Last step' }).click();
    await eventually(() => page.locator('.trace .logs pre').innerText(), '3\n');
  });

  test('HTML in a statement, a log or an answer stays text', async () => {
    const tag = '<img src=x onerror=alert(1)>';
    const served = new Served({
      'solutions/14.js': `function longestCommonPrefix() { console.log('${tag}log'); return '${tag}answer'; }`,
    }).copyProblem('0014-longest-common-prefix');
    const readme = 'problems/0014-longest-common-prefix/README.md';
    served.write(
      readme,
      `${served.read(readme)}\n${tag}block\n\nIn ${tag}line [go](javascript:alert(1)) ![a](x)\n`,
    );
    const { page } = await open('problem/14', await served.start());
    await press(page, /^Run/);
    for (const place of ['block', 'line', 'log', 'answer']) await see(page, tag + place);
    expect(await page.locator('main img, a[href^="javascript"]').count()).toBe(0);
  });
});

describe('practising', () => {
  test('the plan takes a study list, and leads to its first problem', async () => {
    const { page, served } = await open('');
    await page.getByRole('radio', { name: /hot100/ }).check();
    await page.getByLabel('Minutes a day').fill('30');
    await press(page, 'Save');
    await eventually(() => served.events().at(-1)?.minutes, 30);
    expect(served.events()).toContainEqual(expect.objectContaining({ list: 'hot100' }));
    await press(page, 'Go to 1. Two Sum');
    await see(page, 'function twoSum');
  });

  test('a drill asks for a pattern, a recall with its note, and an input that breaks code', async () => {
    const { page, served } = await open('problem/52', { [FILE]: RIGHT });
    await press(page, 'Notes');
    await page.getByLabel('A new note').fill('Mind <b>both</b> diagonals');
    await page.keyboard.press('Enter');
    await press(page, 'Submit');
    await see(page, 'as a card');
    served.daysLater = 30;
    await follow(page, 'Drill');
    for (let left = (await served.api.drill()).length; left > 0; left--) {
      const [{ kind }] = await served.api.drill();
      await see(page, left === 1 ? 'the last card' : `${left} cards left`);
      if (kind === 'recall') {
        await press(page, 'Show the answer');
        await see(page, 'Mind <b>both</b> diagonals');
        await press(page, 'good');
      } else if (kind === 'pattern') {
        for (const group of await page.getByRole('radiogroup').all())
          await group.getByRole('radio').first().check();
        await press(page, 'Check');
      } else {
        await page.getByLabel('An input that breaks it').fill('99');
        await press(page, 'Run it');
        await see(page, 'breaks a constraint');
        await press(page, 'Give up');
      }
      await see(page, 'Continue');
      await expectAccessible(page);
      await press(page, 'Continue');
    }
    await see(page, 'No card is left');
    const kinds = served.events().flatMap(({ type, kind }) => (type === 'card' ? kind : []));
    expect(new Set(kinds)).toEqual(new Set(['recall', 'pattern', 'break-it']));
  });

  test('a review starts from a stub, and leaves the last solution as it is', async () => {
    const { page, served } = await open('problem/52/read', { [FILE]: RIGHT });
    await served.call('open', { problem: 52, language: 'ts' });
    await press(page, 'Show the answer');
    await see(page, 'Run it step by step');
    await follow(page, 'Solve');
    await press(page, 'Submit');
    await see(page, 'when you solve it again');
    served.daysLater = 30;
    await page.reload();
    await press(page, 'Solve it again');
    await see(page, 'Not implemented');
    await write(page, shipped('0052-n-queens-ii/solution3.ts'));
    await press(page, 'Submit');
    await see(page, 'What differs from your last solution');
    expect(served.read(FILE)).toBe(RIGHT);
  });

  test('a mock has a clock, questions and a debrief, but no hints or completion', async () => {
    const { page, served } = await open('mock?problems=1&minutes=20');
    await page.getByLabel('Difficulty').selectOption('easy');
    await expectAccessible(page);
    await press(page, 'Begin the interview');
    await see(page, /^(20:00|19:\d\d) left/);
    await expectAccessible(page);
    await page.getByLabel('How will you solve it?').fill('<i>By thinking</i>');
    await press(page, 'Answer');
    await page.locator('.questions').waitFor({ state: 'detached' });
    expect(await page.getByText(/^(Hints|Explanation|Attempts)$/).count()).toBe(0);

    const asked: string[] = [];
    page.on('request', (it) => it.url().includes('/types') && asked.push(it.postDataJSON().ask));
    await write(page, '');
    await page.keyboard.type('Math.f + f');
    await page.keyboard.press('Control+Space');
    await page.locator('.cm-lintPoint, .cm-lintRange').first().waitFor({ state: 'attached' });
    expect(new Set(asked)).toEqual(new Set(['errors']));
    expect(await page.locator('.cm-tooltip-autocomplete').count()).toBe(0);

    const [problem] = (await served.api.openInterview())!.problems;
    await write(page, readFileSync(problem.references().at(-1)!, 'utf8'));
    await press(page, 'Submit');
    await press(page, 'Go to the debrief');
    await page.getByLabel('time complexity').fill('O(n)');
    await press(page, 'Answer');
    await see(page, 'Your approach: <i>By thinking</i>');
    await see(page, 'Solved 1 of 1');
    await expectAccessible(page);
  });
});

test('a link with no token shows nothing', async () => {
  const { page, served } = await open('');
  expect((await page.goto(served.url.origin))!.status()).toBe(401);
  await see(page, 'Open the one that');
});
