// The trace page in a real browser: npm run test:browser
import { pathToFileURL } from 'node:url';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { PracticeFolder } from '../support/practice-folder';
import { browserForTests } from './chromium';

const { newContext, faults } = browserForTests();

async function open(args: string[], files = {}, options: BrowserContextOptions = {}) {
  const folder = new PracticeFolder(files);
  const { page: file } = await folder.json(['trace', ...args, '--yes', '--html', 'page.html']);
  const url = pathToFileURL(file).href;
  const page = await (await newContext(options)).newPage();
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
  expect([await stepOf(page), await texts(page, '.logs pre')]).toEqual([2, ['']]);
  expect(await texts(page, '.ending :is(h2, dd)')).toEqual(['✗ Wrong answer', '5', '3']);

  await page.getByLabel('Steps a second').selectOption('30');
  await page.keyboard.press('Space');
  await page.getByText(/^Step (\d+) of \1$/).waitFor();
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
  await page.locator('.suspicion').click();
  expect(await lineOf(page)).toContain('while');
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
    const slider = document.querySelector('input');
    while (slider.value !== slider.max) {
      document.querySelector('[aria-label=Forward]').click();
      await new Promise((done) => setTimeout(done));
      widest = Math.max(widest, document.querySelector('.trace').scrollWidth);
      isDrawn ||= document.querySelector('${selector}') !== null;
    }
    return { widest, isDrawn };
  })()`);
  expect(found).toEqual({ widest: 360, isDrawn: true });
});

/** The text as it is rendered, in which a run of spaces may have collapsed. */
const rendered = (page: Page, selector: string) => page.locator(selector).allInnerTexts();
const traceOf = (problem: number, input: string, code: string, ...flags: string[]) =>
  open([String(problem), input, ...flags], { [`solutions/${problem}.js`]: code });

/** Whether the element lies inside the window, and inside every box around it that scrolls. */
const isInSight = (page: Page, selector: string) =>
  page.evaluate(`(() => {
    const element = document.querySelector('${selector}'), own = element.getBoundingClientRect();
    for (let box = element.parentElement; box; box = box.parentElement) {
      if (box !== document.documentElement && getComputedStyle(box).overflowY === 'visible') continue;
      const outer = box.getBoundingClientRect();
      if (own.top < outer.top - 1 || own.bottom > outer.bottom + 1 || own.left < outer.left - 1 || own.right > outer.right + 1) return false;
    }
    return true;
  })()`);

describe('what it shows is so', () => {
  test('runs of spaces stay', async () => {
    const code = `function reverseWords(s) { const words = [s]; return s.split(' ').reverse().join(' '); }`;
    const page = await traceOf(151, '"a  b"', code);
    await page.keyboard.press('End');
    expect(await rendered(page, '.ending dd')).toEqual(['"b  a"', '"b a"']);
    for (const part of ['.input', '.scalar', '.cell', '.story']) {
      expect((await rendered(page, part))[0]).toContain('"a  b"');
    }
  });

  test("a throw in a loop's head has that turn's values, and a caught error has its message", async () => {
    const code = `function middleNode(head) {
      try { JSON.parse(null).deep; } catch {}
      for (let hare = head; hare.next; hare = hare.next.next);
    }`;
    const page = await traceOf(876, '[1,2]', code);
    await runTo(page, 'try');
    expect((await rendered(page, '.story'))[0]).toMatch(/an error is thrown: .*null/);
    await page.keyboard.press('End');
    expect(await rendered(page, '[data-name=hare]')).toEqual(['hare null']);
  });

  test('plain objects are sentinels, whatever their owner calls them', async () => {
    const code = `class LRUCache {
      left = {}; right = {}; byKey = new Map();
      constructor() { this.left.after = this.right; this.right.before = this.left; }
      put(key) {
        const entry = { key, before: this.right.before, after: this.right };
        entry.before.after = this.right.before = entry;
        this.byKey.set(key, entry);
      }
    }`;
    const page = await traceOf(146, '["LRUCache","put","put"] [[2],[7,0],[8,0]]', code);
    await page.keyboard.press('End');
    expect(await texts(page, '[data-kind=list] .value')).toEqual(['', '', '7', '8']);
    expect(await page.locator('[data-kind=list] polygon').count()).toBe(6);
    expect(await rendered(page, '[data-kind=map] .cell')).toEqual(['(7)', '(8)']);
  });

  test("an index stands only under its own heap, and a heap's top is its root", async () => {
    const code = `class Pile {
      items = [];
      push(x) {
        for (let i = this.items.push(x) - 1; i > 0; i = (i - 1) >> 1) {
          const up = (i - 1) >> 1;
          if (x < this.items[up]) [this.items[i], this.items[up]] = [this.items[up], x];
        }
      }
      pop() { return this.items.pop(); }
    }
    function findKthLargest(nums) {
      const one = new Pile(), other = new Pile();
      other.push(9);
      for (const x of nums) one.push(x);
    }`;
    const page = await traceOf(215, '[5,3], 1', code);
    await runTo(page, 'const up');
    expect(await texts(page, '.strip[data-name^=one] .pointer')).toEqual(['up', 'top', 'i']);
    expect(await texts(page, '.strip[data-name^=other] .pointer')).toEqual(['top']);
  });

  test('two links to one child are both drawn, and a call on a missing child has a place', async () => {
    const code = `function invertTree(root) {
      if (root) root.right = root.left;
      if (root) invertTree(root.left.left ? root.left : root.left.right);
      return null;
    }`;
    const page = await traceOf(226, '[1,2]', code);
    await runTo(page, 'return null');
    expect(await texts(page, '.link .letter')).toEqual(['L', 'R']);
    expect(await texts(page, '.node.missing text')).toEqual(['∅', 'root']);
  });

  test('a search outlines the cell that left its queue, and values differ in colour', async () => {
    const code = `function orangesRotting(grid) {
      for (let r = 0; r < 1; r++) for (let c = 0; c < 1; c++) {
        const todo = grid[r][c] ? [[r, c]] : [];
        while (todo.length) {
          const [y, x] = todo.shift();
          const down = y + 1, across = x + 1;
          if (grid[down]?.[across] && grid[down][across]) todo.push([down, across]);
        }
      }
      return 0;
    }`;
    const page = await traceOf(994, '[[2,0,0],[0,1,0],[0,0,0]]', code);
    await runTo(page, 'const down');
    await runTo(page, 'const down');
    expect(await rendered(page, 'tr:nth-child(2) td.current')).toEqual(['1']);
    expect((await rendered(page, '.table figcaption'))[0]).toContain('outlined: [y][x]');
    const colours = `new Set([...document.querySelectorAll('td')].map((it) => getComputedStyle(it).backgroundColor)).size`;
    expect(await page.evaluate(colours)).toBe(3);
  });

  test('no edge passes under a node', async () => {
    const pairs = [...Array(8).keys()].flatMap((a) =>
      [1, 3, 6].filter((by) => a + by < 8).map((by) => [a + by, a]),
    );
    const page = await open(['207', `8, ${JSON.stringify(pairs)}`, '--solution', '2']);
    await page.keyboard.press('End');
    const crossings = await page.evaluate(`(() => {
      const nodes = [...document.querySelectorAll('.node')].map((it) => it.transform.baseVal[0].matrix);
      return [...document.querySelectorAll('.link path')].map((path) => {
        const points = Array.from({ length: 99 }, (_, at) => path.getPointAtLength((path.getTotalLength() * at) / 98));
        return nodes.filter(({ e, f }) => points.some(({ x, y }) => Math.hypot(x - e, y - f) < 16)).length;
      });
    })()`);
    expect(crossings).toEqual(pairs.map(() => 0));
  });

  test('a trie shows where the walk is', async () => {
    const code = `class Trie {
      top = { next: [] };
      insert(word) {
        let at = this.top;
        for (const c of word) at = at.next[c.charCodeAt(0) - 97] ??= { next: [] };
      }
    }`;
    const page = await traceOf(208, '["Trie","insert"] [[],["go"]]', code);
    await page.keyboard.press('End');
    expect(await texts(page, '[data-kind=trie] :is(.letter, .pointer)')).toEqual([
      'g',
      'o',
      'this.top',
      'at',
    ]);
  });

  test('a hang on this input is not blamed on another', async () => {
    const code =
      'function searchInsert(nums, target) {\nconst at = 0;\nwhile (nums[at] < target);\nreturn 7;\n}';
    const page = await traceOf(35, '[1,3,5,6], 4', code);
    expect(await rendered(page, '.suspicion')).toEqual(['Look at line 3. This input hangs there.']);
  });
});

describe('it is easy to follow', () => {
  test('the button goes to the first wrong step, once that has been asked for', async () => {
    const plain = await open(['70', '3'], STAIRS);
    await plain.getByText('Where it first goes wrong').click();
    expect((await rendered(plain, '.divergence'))[0]).toContain('trace 70 --compare --html');

    const page = await open(['70', '3', '--compare'], STAIRS);
    const wrong = await stepOf(page);
    await page.keyboard.press('Home');
    expect(await rendered(page, '.divergence')).toEqual([]);
    await page.getByText('Where it first goes wrong').click();
    expect(await stepOf(page)).toBe(wrong);
    expect((await rendered(page, '.divergence'))[0]).toContain(
      '`climbStairs(n = 2)` returned 3. It should have returned 2.',
    );
  });

  test('the address keeps the step, and a value leads to the step that wrote it', async () => {
    const page = await open(['70', '3'], STAIRS);
    await page.keyboard.press('End');
    const end = await stepOf(page);
    await page.waitForURL(({ hash }) => hash === `#step=${end}`);
    await page.reload();
    expect(await stepOf(page)).toBe(end);
    await page.locator('[data-name=one]').click();
    expect(await lineOf(page)).toContain('const one');
  });

  test('lines, frames and calls work by keyboard, and the menu gives the arrows back', async () => {
    const page = await open(['70', '3'], STAIRS);
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.getByLabel('Steps a second').focus();
    await press('Escape', 'ArrowRight');
    expect(await stepOf(page)).toBe(2);
    await press('Tab', 'Tab', 'Tab', 'ArrowDown', 'ArrowDown', 'Enter');
    expect(await lineOf(page)).toContain('console.log');
    // The note on the faulty line comes before the stack.
    await press('Tab', 'Tab', 'ArrowDown', 'Enter');
    expect(await stepOf(page)).toBe(1);
    await page.locator('.branch.current').focus();
    await press('ArrowDown', 'Enter');
    expect(await texts(page, '.stack code')).toEqual(['climbStairs(n = 2)', 'climbStairs(n = 3)']);
  });

  test('a step over a return does not enter the next call, and repeated calls are marked', async () => {
    const page = await traceOf(
      70,
      '4',
      'const climbStairs = (n) =>\n n < 2 ? 1 : climbStairs(n - 1) + climbStairs(n - 2);',
    );
    await page.locator('.branch').nth(1).dispatchEvent('click');
    await page.keyboard.press('Shift+ArrowRight');
    await page.keyboard.press('Shift+ArrowRight');
    expect((await rendered(page, '.story'))[0]).toContain('climbStairs(n = 4) returns 5');
    expect(await texts(page, '.branch.repeat text')).toEqual(['2', '→ 2']);
    expect(await isInSight(page, '.tree')).toBe(true);
  });

  test('wide drawings and output scroll to the action, and cells and answers stay in place', async () => {
    const code = `function reverseList(head) {
      const best = Array(3).fill(Infinity);
      best[0] = 1;
      for (let at = head; at; at = at.next) { console.log(at.val); at.val++; }
      return head;
    }`;
    const page = await traceOf(206, JSON.stringify(Array(60).fill(1000)), code);
    const place = async () =>
      Math.floor((await page.locator('[data-name=best] .cell').last().boundingBox())!.x);
    await page.keyboard.press('ArrowRight');
    const before = await place();
    await page.keyboard.press('ArrowRight');
    expect(await place()).toEqual(before);
    await page.keyboard.press('End');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ArrowLeft');
    expect(await isInSight(page, '.node.written rect')).toBe(true);
    expect(await isInSight(page, '.ending dl:last-child dd')).toBe(true);
    expect(await page.evaluate('document.querySelector(".logs pre").scrollTop')).toBeGreaterThan(
      500,
    );
  });
});
