import { renderMarkdown } from '../../src/report/markdown';
import { PLAIN } from '../../src/report/style';

const rendered = (markdown: string, width = 100) => renderMarkdown(markdown, { ...PLAIN, width });

test('a list item is wrapped under its bullet, with its markup rendered', () => {
  const text = rendered(`- \`a < b\` is *${'very '.repeat(30)}true*\n- next`);
  expect(text).toMatch(/^ {2}• a < b is( very)+\n {3}( very)+ true\n {2}• next\n/);
});

test('emphasis survives a code span of one backslash', () => {
  const text = rendered('A `\\` line (`r - c`) and `n` rows: **time O(n)** for `n`.');
  expect(text).toContain('A \\ line (r - c) and n rows: time O(n) for n.');
});

test('an HTML comment is left out, except in code', () => {
  const markdown = '# Title\n\n<!-- a\n\nnote -->\n\nOne<!-- b --> two.\n\n```\n<!-- c -->\n```';
  expect(rendered(markdown)).toBe('Title\n\nOne two.\n\n  <!-- c -->\n');
});

test('a table is aligned, and wrapped to the width', () => {
  const markdown = '| Step | n |\n| --- | --: |\n| `a & b` and much more text | 100 |';
  expect(rendered(markdown, 22).split('\n')).toEqual([
    '  Step               n',
    '  ───────────────  ───',
    '  a & b and much   100',
    '  more text',
    '',
  ]);
});
