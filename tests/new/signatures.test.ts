import { renderStub } from '../../src/engine/spec/stub';
import { imported, pageOf } from './import';

const headsOf = (code: string) =>
  renderStub(imported(pageOf(code)).signature)
    .split('\n')
    .filter((line) => line.endsWith('{'))
    .map((line) => line.slice(0, -1).trim())
    .join('; ');

test.each([
  [
    'export function f(a: Array<number>, b: readonly string[]): boolean',
    'function f(a: number[], b: string[]): boolean',
  ],
  [
    'const f = (a: (number | null)[]): number[][] => {\n};',
    'function f(a: Array<number | null>): number[][]',
  ],
  [
    'function f(\n  a: number, // how many\n  b: TreeNode,\n): ListNode {\n}',
    'function f(a: number, b: TreeNode | null): ListNode | null',
  ],
  [
    '/**\n * @param {ListNode[]} a\n * @return {void} Nothing.\n */\nvar f = function(a) {\n};',
    'function f(a: Array<ListNode | null>): void',
  ],
  [
    '/** @param {string} s @returns {Array<string>} */\nfunction f(s) {}',
    'function f(s: string): string[]',
  ],
  [
    'public static List<List<String>> f(final char[][] a, long b[])\n{\n}',
    'function f(a: string[][], b: number[]): string[][]',
  ],
  ['double f(int n) {\n  return g(n);\n}', 'function f(n: number): number'],
  [
    'class Solution:\n    def f(self, n):\n        return (n // 2)\npublic int f(int n) {}',
    'function f(n: number): number',
  ],
  [
    'class ListNode {\n  constructor(val?: number) {}\n}\nfunction f(a: ListNode): number {}',
    'function f(a: ListNode | null): number',
  ],
])('the function in %j', (code, stub) => {
  expect(headsOf(code)).toBe(stub);
});

test.each([
  'class Bag {\n  private items = new Map();\n  constructor(size: number) {}\n  delete(x: number): boolean {}\n  private grow(): void {}\n}',
  'class Bag { constructor(size: number); delete(x: number): boolean; }',
  'class Bag {\n  List<Integer> items = new ArrayList<>();\n  public Bag(int size) {}\n  public boolean delete(int x) {}\n}',
  '/**\n * @param {number} size\n */\nvar Bag = function(size) {\n};\n/**\n * @param {number} x\n * @return {boolean}\n */\nBag.prototype.delete = function(x) {\n};',
])('the class in %j', (code) => {
  expect(headsOf(code)).toBe('class Bag; constructor(size: number); delete(x: number): boolean');
});

test('two functions that undo each other are a round trip', () => {
  const code = 'function pack(a: number[]): string {}\nfunction unpack(text: string): number[] {}';
  expect(imported(pageOf(code)).spec.entries).toEqual(['pack', 'unpack']);
});

test("the examples' names tell the entry from its helpers", () => {
  const code = 'function gcd(a: number, b: number): number {}\nfunction f(n: number): number {}';
  const { spec, warnings } = imported(pageOf(code, { examples: ['Input: n = 1', 'Output: 1'] }));
  expect(spec.entries).toEqual(['f']);
  expect(warnings).toContainEqual(expect.stringContaining('2 functions, and f was taken'));
});

test('a void function is judged on the input that it changes', () => {
  const signature = 'function f(a: number[], b: number[]): void {}';
  const told = imported(pageOf(`/** Modify b in-place instead. */\n${signature}`));
  expect(told.specCode).toContain('inPlace("b", array(int()))');
  expect(told.todo).not.toContainEqual(expect.stringContaining('returns nothing'));
  expect(imported(pageOf(signature)).todo).toContainEqual(expect.stringContaining('taken to be a'));
});

test.each([
  ['var f = function(n) {};', 'no type for n'],
  ['function f(n: number) {}', 'no type for the result of f'],
  ['function f(m: Map<string, number>): number {}', '"Map<string, number>", which no shape holds'],
  ['function f(n: number): void {}', 'no answer to test'],
  ['function f(n: _Node): number {}', 'does not say which'],
  ['function f(...all: number[]): number {}', 'cannot use "...all"'],
  ['function f(a: number, a: number): number {}', 'cannot use "a"'],
  ['public int f(int in) {}', 'cannot use "in"'],
  ['class Bag {}\nclass Box { constructor(n: number) {} }', 'has no methods'],
])('%j is refused', (code, cause) => {
  expect(() => imported(pageOf(code))).toThrow(cause);
});
