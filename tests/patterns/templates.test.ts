import { arrayChecks } from './checks/arrays';
import { choiceChecks } from './checks/choices';
import { graphChecks } from './checks/graphs';
import { nodeChecks } from './checks/nodes';
import { numberChecks } from './checks/numbers';
import { lessons, runBlock, typeErrors } from './lessons';

/** For each lesson, a check for each name that its templates export. */
const checks = { ...arrayChecks, ...nodeChecks, ...graphChecks, ...choiceChecks, ...numberChecks };

const patterns = lessons.filter((lesson) => lesson.pattern !== false);

const sections = [
  'How to recognise it',
  'The invariant',
  'Template',
  'A small example',
  'Usual slips',
  'When it does not apply',
];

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
  expect(lesson.body.split('\n').filter((line) => line.length > 76)).toEqual([]);
});

test('every link leads to a lesson', () => {
  const links = lessons.flatMap(({ body }) => body.match(/(?<=\]\()[^)]+/g) ?? []);
  expect(lessons.map(({ name }) => `${name}.md`)).toEqual(expect.arrayContaining(links));
});

describe.each(patterns)('$name', ({ name, body, blocks }) => {
  const exportsOfBlocks = blocks.map((code) => runBlock(code));
  const templates = exportsOfBlocks.flatMap((exports) => Object.entries(exports));

  test('has every section in order, and a figure', () => {
    expect(body.match(/(?<=^## ).*/gm)).toEqual(sections);
    expect(body.split(/^## /m).find((part) => part.startsWith('A small'))).toContain('```text');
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
      const { actual } = runBlock(`exports.actual = ${call};`, Object.fromEntries(templates)) as {
        actual: unknown;
      };
      expect(actual).toEqual(JSON.parse(result));
    });
  }
});
