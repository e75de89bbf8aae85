import { compile } from '../../src/engine/compile/compile';
import { ruleNotes } from '../../src/engine/feedback/rules/rules';
import type { Spec } from '../../src/engine/spec/spec';
import { judgeSource, PracticeFolder } from '../support/practice-folder';

function specForbidding(items: string) {
  return {
    entries: ['solve'],
    signature: { declarations: [{ name: 'solve' }, { name: 'pop' }] },
    definition: { restrictions: { forbids: { rule: items.split(' ') } } },
  } as unknown as Spec;
}

function linesIn(items: string, source: string) {
  const notes = ruleNotes(specForbidding(items), { file: 'a.ts', source, imports: [] });
  return notes.map(({ location }) => location.line);
}

const solving = (body: string) => `function solve(a, b) { ${body} }`;

test.each([
  ['+ -', 'return a + b;'],
  ['+ -', 'a += b; return a;'],
  ['+ -', 'return -a;'],
  ['+ -', 'while (b-- > 0) a++; return a;'],
  ['+ -', 'let sum = a; for (let i = 0; i < b; i++) sum++; return sum | 0;'],
  ['+ -', 'let sum = 0; for (const _ of a) sum++; return sum;'],
  ['+ -', 'return [a, b].reduce((x, y) => x + y);'],
  ['/', 'a /= b;'],
  ['/', 'return a / 2;'],
  ['/', 'return a[0] / 2;'],
  ['**', 'return a ** 0.5;'],
  ['Math.sqrt', "return Math['sqrt'](a);"],
  ['Math.sqrt', 'return globalThis.Math?.sqrt(a);'],
  ['Math.sqrt', 'const { sqrt: root } = Math; return root(a);'],
  ['Math.sqrt', 'const M = Math; return (M as any).sqrt(a);'],
  ['Math.sqrt', 'return a.map(Math.sqrt);'],
  ['Set', '{ const Set = 1; } return new Set(a);'],
  ['BigInt', 'return 10n;'],
  ['.sort', 'a.sort();'],
  ['.sort', 'Array.prototype.sort.call(a);'],
  ['.sort', 'const { sort } = []; sort.call(a);'],
  ['.sort', 'const sort = (items) => items.sort(); sort(a);'],
  ['Number(input)', 'return String(+a * 2);'],
  ['Number(input)', 'return Number.parseInt(a);'],
  ['Number(input)', 'return a * b;'],
  ['[0]', 'return a[0];'],
  ['[0]', 'const stack = this.stack; return stack.at(0);'],
  ['.slice', 'return a.slice(1);'],
  ['.splice', 'a.splice(-1, 0, b);'],
])('%s is broken by: %s', (items, body) => {
  expect(linesIn(items, solving(body))).toEqual([1]);
});

test.each([
  ['+ -', 'return a ^ -1 ^ (2 ** 31 - 1);'],
  ['+ -', 'for (let i = 0; i < 32; i++) a ^= 1 << i;'],
  ['+ -', 'for (var i = 31; i >= 0; i = i - 1) a ^= 1 << i;'],
  ['+ -', 'let bit = 0; while (a || b) { a >>>= 1; bit += 1; }'],
  ['+ -', "console.log(a + b); return parseInt('0' + a, 2);"],
  ['+ -', 'function unused() { return a + b; } const old = () => a - b;'],
  ['/', "/* a / b */ return /x/.test('a / b');"],
  ['Math.sqrt', 'const Math = { sqrt: (x) => x }; return Math.sqrt(a);'],
  ['Math.sqrt', 'const { floor, sqrt } = Math; return floor(a);'],
  ['Math.sqrt', 'const sqrt = "abs"; return Math[sqrt](a);'],
  ['Set', 'let seen: Set<number> | undefined; return { Set: a.Set };'],
  ['Set', 'class Set {} return new Set();'],
  ['.sort', 'const own = { sort(items) {} }; own.sort(a);'],
  ['.shift', 'return a.shift << 1;'],
  ['/', 'const n = a.length; return a[n / 2] * a[(n + a.length - 1) / 2];'],
  ['Number(input)', 'const digit = (a) => Number(a); return digit(a[0]) * +b[0] + a.length * 2;'],
  ['Number(input)', 'if (a.length === 1 && b.length === 1) return Number(a) * Number(b);'],
  ['[0]', 'return a[a.length - 1];'],
  ['[0] .slice', 'return a.slice(-1)[0];'],
  ['[0] .slice', 'const top = this.stack.slice(this.stack.length - 1); return top.at(0);'],
  ['[0] .splice', 'return a.splice(-1, 1)[0];'],
  ['[0]', 'a.push(arguments[0]); return a.pop()[0] + a[a.length - 1][0];'],
  ['[0]', 'if (a.length === 1) return a[0];'],
  ['/', 'const { log } = console; log(a / b); process.stdout.write(`${a / b}`);'],
  ['[0]', 'const stacks = [[], []]; stacks[0].push(a);'],
])('%s is kept by: %s', (items, body) => {
  expect(linesIn(items, solving(body))).toEqual([]);
});

test.each([
  ['a helper', 'const solve = (a) => third(a);\nfunction third(a) { return a / 3; }', [2]],
  ['a table', 'const t = [];\nfor (const i of [1]) t[i] = i / 3;\nconst solve = () => t;', [2]],
  ['a wrapper', 'class Solution {\nsolve(a) { return a / 3; }\ntest(a) { return a / 3; }\n}', [2]],
  ['a prototype', 'function solve() {}\nsolve.prototype.pop = function (a) { a /= 3; };', [2]],
  ['a default export', 'export default function (a) {\nreturn a / 3; }', [2]],
  ['an export', 'module.exports = {\nsolve: (a) => a / 3,\ntest: (a) => a / 3 };', [2]],
  [
    'a harness',
    'function solve() {}\nfunction test(a) { solve(a / 3); }\ntest(Date.now() / 3);',
    [],
  ],
])('only what the entry reaches counts: %s', (_, source, lines) => {
  expect(linesIn('/', source)).toEqual(lines);
});

test('the line is that of the method, in a chain of calls', () => {
  expect(linesIn('.sort', solving('return a\n.map(Number)\n.sort();'))).toEqual([3]);
});

test.each([
  ["import { third as h } from './helper';", 'h'],
  ["import * as helper from './helper';", 'helper.third'],
  ["const { third } = require('./helper');", 'third'],
])('a helper is followed through %s', async (line, call) => {
  const folder = new PracticeFolder({
    'a.ts': `${line}\n${solving(`return ${call}(a);`)}`,
    'helper.ts': 'export const quarter = (a) => a / 4;\nexport const third = (a) => a / 3;',
  });
  const notes = ruleNotes(specForbidding('/'), await compile(folder.path('a.ts')));
  expect(notes).toMatchObject([{ location: { file: folder.path('helper.ts'), line: 2 } }]);
});

test('a broken rule is accepted, with its line in the JSON and a word in the heading', async () => {
  const source = 'function getSum(a, b) {\n  return a + b;\n}';
  expect(await judgeSource(371, source)).toMatchObject({
    verdict: 'accepted',
    notes: [{ kind: 'rule', file: 'solutions/371.ts', line: 2 }],
  });
  const folder = new PracticeFolder({ 'solutions/371.ts': source });
  const { status, stdout } = await folder.kata(['judge', '371']);
  expect([status, stdout]).toEqual([0, expect.stringContaining('Accepted, but a rule is not met')]);
  expect(JSON.parse(folder.read('solutions/progress.jsonl')).shortfalls).toEqual(['rule']);
});
