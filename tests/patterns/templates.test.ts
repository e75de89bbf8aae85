import { readFileSync } from 'node:fs';
import path from 'node:path';
import { arrayChecks } from './checks/arrays';
import { choiceChecks } from './checks/choices';
import { graphChecks } from './checks/graphs';
import { nodeChecks } from './checks/nodes';
import { numberChecks } from './checks/numbers';
import { folder, lessons, runBlock } from './lessons';
import { typeErrors } from './type-errors';

/** For each lesson, a check for each name that its templates export. */
const checks = { ...arrayChecks, ...nodeChecks, ...graphChecks, ...choiceChecks, ...numberChecks };

const patterns = lessons.filter((lesson) => lesson.pattern !== false);

const sections = [
  'How to recognise it',
  'From a first idea to the template',
  'The invariant',
  'Template',
  'A small example',
  'Usual slips',
  'When it does not apply',
  'What to do next',
];

const linksIn = (text: string) => text.match(/(?<=\]\()[^)]+/g) ?? [];
const problemsIn = (text: string) => linksIn(text).filter((it) => it.startsWith('../problems/'));
const read = (link: string) => readFileSync(path.join(folder, link), 'utf8');
const anchorsIn = (text: string) =>
  text.match(/(?<=^#+ ).*/gm)!.map((heading) => heading.toLowerCase().replaceAll(' ', '-'));

test('every block type-checks strictly, without the other blocks', () => {
  const sources = lessons.flatMap(({ name, blocks }) =>
    blocks.map((code, i) => [`patterns/${name}.${i + 1}.ts`, code]),
  );
  const control = { 'control.ts': 'export const head = (list: ListNode) => list.next.val;' };

  expect(typeErrors({ ...Object.fromEntries(sources), ...control })).toEqual([
    expect.stringMatching(/control\.ts.*possibly 'null'/),
  ]);
});

test('the lessons are numbered from 1, with no gap or repeat', () => {
  const orders = lessons.map(({ order }) => order).sort((a, b) => a - b);
  expect(orders).toEqual(lessons.map((_, i) => i + 1));
});

test('the checks and the lessons name the same patterns', () => {
  expect(Object.keys(checks).sort()).toEqual(patterns.map(({ name }) => name).sort());
});

test.each(lessons)('$name has a title and a summary, and fits a terminal', (lesson) => {
  expect(lesson.body.trimStart().split('\n')[0]).toBe(`# ${lesson.title}`);
  expect(lesson.summary).toMatch(/^.{10,55}$/);
  // A terminal shows a link's text without its target.
  const shown = lesson.body.replaceAll(/\[([^\]]+)\]\([^)\s]+\.md[^)]*\)/g, '$1');
  expect(shown.split('\n').filter((line) => line.length > 76)).toEqual([]);
});

test.each(lessons)('every link in $name leads to a file, and to its heading', ({ body }) => {
  for (const link of linksIn(body.replaceAll(/^```.*?^```$/gms, ''))) {
    const [file, anchor] = link.split('#');
    const anchors = anchorsIn(file ? read(file) : body);
    if (anchor) expect(anchors).toContain(anchor);
  }
});

test('one lesson defines amortised time, and the others link to it on first use', () => {
  const users = patterns.filter(({ body }) => /amortised/i.test(body));
  const [first, ...later] = users.sort((a, b) => a.order - b.order);
  expect(users.filter(({ body }) => body.includes('# Amortised time'))).toEqual([first]);
  for (const { body } of later) {
    const [firstUse] = /amortised.*/i.exec(body)!;
    expect(firstUse).toContain(`](${first.name}.md#amortised-time)`);
  }
});

describe.each(patterns)('$name', ({ name, body, blocks }) => {
  const exportsOfBlocks = blocks.map((code) => runBlock(code));
  const templates = exportsOfBlocks.flatMap((exports) => Object.entries(exports));

  const section = (heading: string) => body.split(/^## /m).find((it) => it.startsWith(heading))!;

  test('has every section in order, and a figure', () => {
    expect(body.match(/(?<=^## ).*/gm)).toEqual(sections);
    expect(section('A small example')).toContain('```text');
  });

  test('starts from one problem of its pattern, and ends with two or three others', () => {
    const worked = problemsIn(section('From a first idea'));
    const steps = section('What to do next')
      .split(/^\d\. /m)
      .slice(1);
    expect(worked).toHaveLength(1);
    expect([2, 3]).toContain(steps.length);
    expect(steps.map((step) => problemsIn(step).length)).toEqual(steps.map(() => 1));

    const links = [...worked, ...steps.flatMap(problemsIn)];
    expect(new Set(links).size).toBe(links.length);
    for (const link of links) {
      const statement = read(link);
      const [, number, title] = /^# (\d+)\. (.*)/m.exec(statement)!;
      expect(body).toContain(`[${title} (${number})](${link})`);
      expect(/^patterns: \[(.*)\]/m.exec(statement)![1].split(', ')).toContain(name);
    }
  });

  test('has no code that goes unchecked', () => {
    expect(body.match(/^ *```(?!ts$|text$).+/gm)).toBeNull();
    expect(exportsOfBlocks).not.toContainEqual({});
    expect(templates.map(([key]) => key).sort()).toEqual(Object.keys(checks[name]).sort());
  });

  test.each(templates)('%s gives the right answers', (key, template) => {
    expect.hasAssertions();
    checks[name][key](template);
  });

  // A sentence such as "`f(1, 2)` returns 3." is a claim, so run it.
  const claims = [
    ...body.replaceAll('\n', ' ').matchAll(/`(\w+\([^`]+\))` returns `?(\[[^`]*\]|\w+)/g),
  ];
  for (const [, call, result] of claims) {
    test(`${call} returns ${result}`, () => {
      const { actual } = runBlock(
        `export const actual = ${call};`,
        Object.fromEntries(templates),
      ) as {
        actual: unknown;
      };
      expect(actual).toEqual(JSON.parse(result));
    });
  }
});
