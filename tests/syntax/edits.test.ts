import { transformSync } from 'esbuild';
import { Editable } from '../../src/engine/repair/editable';
import { editsBy, RULES } from '../../src/engine/repair/rules/all';
import { Code } from '../../src/engine/repair/rules/code';
import { applySplices } from '../../src/engine/repair/rules/edit';
import { installHooks } from '../../src/engine/syntax/hooks';
import { plainScript } from '../../src/engine/repair/plain';

const fileOf = (source) => ({ file: '/a.ts', source, ...plainScript(source, 'ts')! });

function answerOf(code) {
  let steps = 0;
  installHooks({
    step() {
      if (++steps > 500) throw new Error('endless');
    },
  });
  try {
    const module = { exports: { f: () => undefined } };
    new Function('module', 'exports', 'require', code)(module, module.exports, require);
    return JSON.stringify(module.exports.f());
  } catch (error) {
    return (error as Error).message === 'endless' ? 'endless' : 'fails';
  }
}

function compiled(source) {
  try {
    return `'use strict';${transformSync(source, { loader: 'ts', format: 'cjs' }).code}`;
  } catch {
    return 'throw 0';
  }
}

test.each([
  'export const f = <T,>(a?: T, b: number = 2): number => (b as number) + (<number>b)!',
  'interface A { a: 1 }\ntype B = A\nexport function f(this: void) { let a!: B; return new Map<A, B>().size }',
  'enum E { A, B = 5, C }\nexport const f = () => [E.A, E.C, E[5]]',
  `abstract class A { abstract g(): void; protected static readonly n?: number = 3 }
   class B extends A implements Object { constructor(private a: number, readonly b = 2) { super() } g() {} }
   const f = () => new B(1); export { f }`,
  `import _, { sum as total, type Dictionary } from 'lodash'; import * as all from 'lodash';
   export function f(): number;\nexport function f() { return _.max([total([1, 2]), all.min([9])]) }`,
  'export const f = () => {\n const a = [1]\n const b = a.pop() as number\n ;[b].map(String)\n return b }',
])('without its types, this means what it did: %s', (source) => {
  const file = fileOf(source);
  expect(file.text).toHaveLength(source.length);
  const expected = answerOf(compiled(source));
  expect(expected).not.toBe('fails');
  expect(answerOf(new Editable([file], [], ['step']).code)).toBe(expected);
});

test('an edit does the same to the source and to the copy that the search runs', () => {
  const source = `export function f(): number[] {
    const out: number[] = [];
    let sum = 0;
    for (const n of [3, 1, 2].map((it) => it * 2)) {
      if (n > 2) out.push(n as number);
      else sum -= 1;
      for (const m of [1, 2]) if (m < n) sum += m;
    }
    out.push(sum);
    return out;
  }`;
  const file = fileOf(source);
  const editable = new Editable([file], [], ['step']);
  const code = new Code(file.file, file.text, {
    held: { sum: { kinds: ['number'], values: [] } },
    unreached: {},
  });
  const edits = editsBy(RULES, code).filter(
    ({ rule }, index) => /move|exchange two/.test(rule) || index % 8 === 0,
  );
  expect(edits.length).toBeGreaterThan(50);
  for (const { splices } of edits) {
    const edited = applySplices(source, splices);
    const searched = answerOf(applySplices(editable.code, editable.translate(file.file, splices)));
    if (searched === 'endless') continue;
    expect([edited, searched]).toEqual([edited, answerOf(compiled(edited))]);
  }
});
