import { readPage } from '../../src/authoring/importer/page';
import { decodeText } from '../../src/support/decode';
import { fixture, FIXTURES, imported, pageOf } from './import';

const statementOf = ({ statement }) => statement.map(({ text }) => text);

test("browser text loses the site's buttons and gets its exponents back", () => {
  const { page, specCode, examples, warnings } = imported(fixture('browser.txt'));
  expect(page).toMatchObject({ number: 9101, title: 'Widest Gap', difficulty: 'medium' });
  expect(statementOf(page)).toEqual([
    'Lamps stand at the given spots on a road. Return the widest gap among the first k of them.',
  ]);
  expect(page.followUps).toEqual(['Can you do it without sorting?']);
  expect(specCode).toContain(
    'spots: array(int(INT32_MIN, INT32_MAX), { length: [1, 2e4], unique: true }), k: int(1, 2e4)',
  );
  expect(examples).toEqual([
    { input: { spots: [1, 9, 4], k: 3 }, output: 5 },
    { input: { spots: [7], k: 1 }, output: 0 },
  ]);
  expect(warnings).toEqual([
    expect.stringContaining('104 is read as 10^4'),
    expect.stringContaining('231 is read as 2^31'),
  ]);
});

test('a Chinese page with JSDoc, odd headings and matrices over many lines', () => {
  const { page, specCode, examples, unread } = imported(fixture('chinese.txt'));
  expect(page).toMatchObject({ number: 9102, title: '空车位', difficulty: 'easy' });
  expect(specCode).toContain('lot: grid(char("x."), { rows: [1, 50], columns: [1, 50] })');
  expect(specCode).toContain('check: anyOrder()');
  expect(JSON.stringify(examples)).toBe(
    '[{"input":{"lot":[["x","."],[".","x"]]},"output":[[0,1],[1,0]]},{"input":{"lot":[["x"]]},"output":[]}]',
  );
  expect(unread).toEqual([]);
});

test('a saved HTML page of a class', () => {
  const { page, specCode, examples, unread, warnings } = imported(fixture('class.html'));
  expect(page).toMatchObject({ number: 9103, title: 'Running Mean', difficulty: 'hard' });
  expect(statementOf(page)).toEqual([
    'Keep the mean of the last size readings. Answers within 10^-4 pass.',
  ]);
  for (const part of ['size: int(1, 105)', 'int(-1000, 1000)', 'maxCalls: 1e4', 'within(1e-4)']) {
    expect(specCode).toContain(part);
  }
  expect(examples).toEqual([
    {
      input: [['RunningMean', 2], ['add', 1], ['add', 3], ['mean']],
      output: [null, null, null, 2],
    },
  ]);
  expect(unread).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining('Kept 105')]);
});

test('a Markdown article with Java above the statement', () => {
  const { page, specCode, examples, warnings } = imported(fixture('article.md'));
  expect(page).toMatchObject({ number: 9104, title: 'Drop the Leaves', difficulty: 'easy' });
  expect(statementOf(page)).toEqual([
    'Remove each leaf of root whose value is not in spared,',
    'and return what is left.',
  ]);
  expect(specCode).toContain(
    'root: tree(int(0, 1000), { nodes: [1, 1e4] }), spared: array(int(0, 1000), { length: [0, 1000] })',
  );
  expect(examples).toEqual([
    { input: { root: [1, 2, 3], spared: [3] }, output: [1, null, 3] },
    { input: { root: [5], spared: [] }, output: [] },
  ]);
  expect(warnings).toEqual(['The input keep is taken to be the parameter spared.']);
});

/** Node can decode GBK but not encode it, so the table is built by decoding every pair. */
function toGbk(text: string): Buffer {
  const decoder = new TextDecoder('gbk');
  const codes = new Map<string, number[]>();
  for (let lead = 0xa1; lead < 0xf8; lead++) {
    for (let trail = 0xa1; trail < 0xff; trail++) {
      codes.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
    }
  }
  const plain = text.replaceAll('\xa0', ' ').replaceAll('\u200b', '').replace('⁴', '^4');
  return Buffer.from([...plain].flatMap((it) => codes.get(it) ?? it.charCodeAt(0)));
}

const LABELS =
  /\b(?:Example|Input|Output|Explanation|Constraints|Easy|Medium|Hard|Topics|Accepted)\b/g;
const SAVED: Record<string, (text: string) => string | Buffer> = {
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'with a BOM': (text) => `\ufeff${text}`,
  'as UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'as UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'as GBK': toGbk,
  'double-spaced': (text) => `\n\n${text.replaceAll('\n', '\n\n')}`,
  'with no blank lines': (text) => text.replace(/\n+/g, '\n'),
  'with trailing spaces': (text) => text.replaceAll('\n', '  \n'),
  'with labels in capitals': (text) => text.replace(LABELS, (it) => it.toUpperCase()),
  'with labels in lower case': (text) => text.replace(LABELS, (it) => it.toLowerCase()),
};

describe.each(FIXTURES)('%s gives the same result', (name) => {
  const essence = (text: string) => {
    const { page, specCode, warnings } = imported(text);
    const statement = statementOf(page).map((line) => line.replace(/ +/g, ' ').trim());
    return [page.number, page.title, page.difficulty, statement, specCode, warnings];
  };
  test.each(Object.keys(SAVED))('%s', (how) => {
    const saved = decodeText(Buffer.from(SAVED[how](fixture(name))));
    expect(essence(saved)).toEqual(essence(fixture(name)));
  });
});

test.each([
  ['【每日一题】两数之差\n求差。', undefined, '两数之差'],
  ['LeetCode 77: Odd Pairs\nCount them.', 77, 'Odd Pairs'],
  ['Home\n12. Pow(x, y)\nEasy\nRaise it.', 12, 'Pow(x, y)'],
  ['3 Sums\nAdd them.', undefined, '3 Sums'],
  ['Follow these steps:\n1. Sort the array\n2. Add it up', undefined, undefined],
])('the title of %j', (text, number, title) => {
  expect(readPage(text)).toMatchObject({ number, title });
});

test('markup inside a string is data', () => {
  const strings = ['a*b*c **d** `e`', '<p>&amp;</p>', 'Output: [[[', '$x$ _y_ // z'];
  const examples = strings.map((it) => `Input: s = "${it}"\nOutput: "${it}"`);
  expect(imported(pageOf('function f(s: string): string', { examples })).examples).toEqual(
    strings.map((s) => ({ input: { s }, output: s })),
  );
});

test.each([
  ['brackets', (depth) => `Input: a = ${'['.repeat(depth)}${']'.repeat(depth)}`],
  ['tags', (depth) => `${'<div>'.repeat(depth)}Text.`],
  ['quotations', (depth) => `${'> '.repeat(depth)}Text.`],
])('%s may nest 100 levels deep and no more', (what, nested) => {
  expect(() => readPage(nested(100))).not.toThrow();
  expect(() => readPage(nested(101))).toThrow(`${what} nest more than 100 levels`);
});

test('Markdown with HTML mixed in is read as both', () => {
  const page = readPage(
    '## 7. Stars\nDraw **n**.\n<pre><b>Input:</b> n = 1\n<b>Output:</b> "*"</pre>\n**Constraints:**\n* `n <= 10<sup>4</sup>`',
  );
  expect(statementOf(page)).toEqual(['Draw n.']);
  expect(page).toMatchObject({
    title: 'Stars',
    examples: [{ output: ['"*"'] }],
    constraints: ['n <= 10^4'],
  });
});

test('starter code that was cut short does not swallow the statement', () => {
  const page = readPage('7. Half\nfunction half(n: number): number {\nHalve n.');
  expect(statementOf(page)).toEqual(['Halve n.']);
});

test('bounds and guarantees below the last example count without a heading', () => {
  const { specCode, unread } = imported(
    '7. Half\nInput: 2\nOutput: 1\nExplanation: Half.\n1 <= n <= 9\nYou may assume n is even.\nint half(int n) {}',
  );
  expect(specCode).toContain('n: int(1, 9)');
  expect(unread).toEqual(['You may assume n is even.']);
});

test('a comment that never closes does not swallow the examples', () => {
  const { examples } = readPage(
    '7. Strip\nA comment opens like this:\n/* note\nInput: 1\nOutput: 2',
  );
  expect(examples).toMatchObject([{ input: ['1'], output: ['2'] }]);
});
