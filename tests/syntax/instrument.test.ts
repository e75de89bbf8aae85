import { transformSync } from 'esbuild';
import { type HookName, type Hooks, HOOKS, UNSET, valuesIn } from '../../src/engine/syntax/hooks';
import { instrument } from '../../src/engine/syntax/instrument';
import type { Language } from '../../src/engine/syntax/parse';

const ALL =
  'step enter return turn statement done test read field write binary call copy head catch'.split(
    ' ',
  ) as HookName[];

function run(code: string, language: Language, hooks?: Partial<Hooks>) {
  const script = language === 'ts' ? transformSync(code, { loader: 'ts' }).code : code;
  try {
    return new Function(HOOKS, `${script}\nreturn main();`)(hooks);
  } catch (error) {
    return `threw ${(error as Error).name}`;
  }
}

/** Runs the code with hooks that write down what they are told. */
function watch(source: string, hooks: HookName[], language: Language = 'js') {
  const { code, sites } = instrument(source, { hooks, language })!;
  const events: unknown[][] = [];
  const note = (hook: string, site: number, ...rest: unknown[]) => {
    const told = rest.map((it) => {
      if (typeof it !== 'function' || it !== rest.at(-1) || !String(it).includes('__kataAt'))
        return it;
      const values = valuesIn(sites[site], it as () => unknown);
      const pairs = sites[site].variables.map(({ name }, at) => [name, values[at]]);
      return Object.fromEntries(pairs.filter(([, value]) => typeof value !== 'function'));
    });
    events.push([hook, sites[site].text, ...told]);
    return hook === 'enter' ? site : rest[0];
  };
  const names = [...hooks, 'exit', 'suspend', 'resume'];
  const watchers = Object.fromEntries(names.map((name) => [name, note.bind(null, name)]));
  return { answer: run(code, language, watchers), events, code, sites };
}

const SCRIPTS: Record<string, string> = {
  'a read before the declaration': 'function main() { const f = () => x; f(); let x = 1; }',
  'a closure that runs before a later declaration':
    'function main() { const f = () => 1; const a = f(); const b = 2; return a + b; }',
  this: `function main() { const o = { n: 1, m() { return [0].map(() => this.n) }, t() { return this.n } };
    return [o.m(), o['m'](), (o.m)(), o.t\`\`, o?.m(), o.m?.()] }`,
  labels: `function main() { let n = 0; a: b: for (let i = 0; i < 3; i++) for (;;) { n++; if (i) break a; continue b }
    c: { break c } return n }`,
  'arrow bodies': `const f = (a) => ({ a }), g = a => b => (a, b + 1), h = () =>
    // a comment
    ((3)); const main = () => [f(1), g(1)(2), h(), f.name]`,
  destructuring: `function main() { const a = [1, 2, 3], o = {}; let i = 0; [a[i++], a[i]] = [a[1], a[0]];
    ({ x: o.x = a[2], ...o.rest } = { y: 1 }); for (o.k of a); for (a[2] in { z: 1 }); return [a, o] }`,
  getters: `function main() { const log = []; const o = { get x() { log.push('get'); return 1 }, set x(v) { log.push(v) } };
    o.x += 2; o['x']++; o.x ||= 5; o.x &&= 6; return log }`,
  generators: `function* g(n) { const got = yield; if (n) yield* g(n - 1); yield(got), yield n + 1 }
    function main() { const [a, b] = g(3); return [...g(2), a, b] }`,
  'optional chains': `function main() { let n = 0; const a = null, b = { c: [[1]] };
    return [a?.[n++].x.y, a?.b(n++).c, b?.c[0][0], b.d?.[0], b.c?.at(0).at(0), b.e?.(n++), delete a?.x, n] }`,
  'evaluation order': `function main() { let i = 0, x = 1; const a = [0, 0, 0]; a[i++] = i++; a[i] += (i = 0, 5);
    x += (x = 10); const f = (n) => n && a[f(n - 1) % 3] + n; return [a, x, f(4), 2 ** 3 ** 2, (-2) ** 2] }`,
  'missing semicolons': `function main() { let a = [1, 2], i = 0
    a[0]++
    [a[0], a[1]] = [a[1], 7]
    const f = () => {}
    [i] = [5]
    do i++; while (i < 7) i++
    if (i) i++
    else i--
    const g = () => { return
      1 }
    return[a,i,g(),typeof(a)[0]] }`,
  directives: `function strict() { 'use strict'
    return this } function only() { "use strict" }
    function main() { Object.freeze([1])[0] = 2; return [strict(), only()] }`,
  'a strict write': `'use strict'\nfunction main() { Object.freeze([1])[0] = 2 }`,
  classes: `class A { #n = [1][0] + 1; static s = A.name.length; f = () => this.#n
    static { A.t = [2][0] } get n() { return this.#n++ } static has(o) { return #n in o } }
    class B extends A { constructor(k = [3][0]) { if (k) k++; super(); this.k = super.n + k; return } }
    function main() { const ns = { B, all: [B] }; return [new ns.B().k, new ns.all[0](1).f(), A.has(new A), A.t] }`,
  hoisting: `function main(p) { var p, r = [f(), g(), v]; var v = 1; function f() { return 1 } function g() { return 2 }
    return [r, twice(), clash()] }
    function twice() { 'use strict'; function f() { return 1 } function f() { return 2 } return f() }
    function clash() { var f; function f() {} return typeof f }`,
  'bindings for each turn':
    'function main() { const fs = []; for (let i = 0; i < 3; i++) fs.push(() => i); return fs.map((f) => f()) }',
  'switch and finally': `function main() { const log = []; try { switch (2) { case 1: let a = 1; case 1 + 1: log.push(2); default: log.push(a) } }
    catch ({ name }) { log.push(name); return log } finally { log.push('last') } }`,
  arguments: `function f(a) { a = 2; return [arguments[0], arguments.length] }
    const main = () => [f(1, 5), Math.max((1), ...[2, 3], (4),), [].concat((1, 2) /* ) */ )] // the end`,
  'a dangling else':
    'function main() { let r = 0; if (r) if (r) r = 1; else r = 2; else if (!r) r = 3; return r }',
};

const TYPED = `enum Way { Up = 1 + 1 }
interface Box { n: number }
declare const missing: number;
abstract class Base { abstract go(): void; constructor(public a: number[] = [1]) {} }
class Sub extends Base { declare x: number; constructor(private b: number) { super(); this.b++ } go() { return this.b } }
function id(x: number): number;
function id(this: void, x: unknown) { return x }
const first = <T,>(a: T[]): T => a[0]!;
function main() {
  const a = [1, 2] as number[], m = new Map<number, Box>([[1, { n: 1 }]]);
  a[0]!++; (a[1] as number) += 2; m.get(1)!.n = <number>a[0]; a.push!(Way.Up);
  return [a, m.get(1)?.n!, m.get(2)?.n!.toFixed(), new Sub(1).go(), id(1), first<number>(a), a.map<number>((x) => x)];
}`;

describe('an instrumented copy behaves as its source does', () => {
  const cases = [
    ...Object.entries(SCRIPTS).map(([name, source]) => [name, source, 'js']),
    ['types', TYPED, 'ts'],
  ] as [string, string, Language][];

  test.each(cases)('with %s', (_, source, language) => {
    const expected = run(source, language);
    expect(expected).not.toBe('threw SyntaxError');
    for (const hooks of [ALL, ...ALL.map((hook) => [hook])]) {
      const { answer, code } = watch(source, hooks, language);
      expect({ hooks, answer }).toEqual({ hooks, answer: expected });
      expect(code.replace(/\nvar __kata.*$/, '').split('\n')).toHaveLength(
        source.split('\n').length,
      );
    }
  });

  test('with await', async () => {
    const source =
      'const main = async () => (await 1) + await(async () => { await 0; return 2 })()';
    expect(await watch(source, ALL).answer).toBe(3);
  });
});

describe('the hooks', () => {
  test('a step budget stops every kind of endless code', () => {
    const bodies = ['for (;;);', 'while (1) continue', 'do {} while (1)', '(f => f(f))(f => f(f))'];
    for (const body of bodies) {
      let steps = 0;
      const step = () => {
        if (++steps > 100) throw new EvalError();
      };
      const { code } = instrument(`function main() { ${body} }`, { hooks: ['step'] })!;
      expect(run(code, 'js', { step })).toBe('threw EvalError');
    }
  });

  test('reads, writes, operators and methods come with their operands', () => {
    const source = `function main() { const a = [5, 6]; let n = 1; n += a[n] * a.length; a[0] = a.indexOf(6) }`;
    const a = [1, 6];
    expect(watch(source, ['read', 'field', 'write', 'binary', 'call']).events).toEqual([
      ['read', 'a[n]', 6, a, 1],
      ['field', 'a.length', 2, a, 'length'],
      ['binary', 'a[n] * a.length', 12, 6, 2],
      ['binary', 'n += a[n] * a.length', 13, 1, 12],
      ['call', 'a.indexOf(6)', 1, a, [6]],
      ['write', 'a[0]', 1, a, 0],
    ]);
  });

  test('calls and turns come with the variables in scope', () => {
    const source = `function main() { const n = 2; const f = (k) => { for (const i of [7]) if (k) return i }; f(0); const late = f(1) }`;
    const outer = { n: 2, late: UNSET };
    expect(watch(source, ['enter', 'return', 'turn']).events.slice(1, -2)).toEqual([
      ['enter', '(k) =>', { ...outer, k: 0 }],
      ['turn', 'for (const i of [7])', { ...outer, k: 0, i: 7 }],
      ['return', '}', undefined, { ...outer, k: 0 }],
      ['exit', '(k) =>', 1],
      ['enter', '(k) =>', { ...outer, k: 1 }],
      ['turn', 'for (const i of [7])', { ...outer, k: 1, i: 7 }],
      ['return', 'return i', 7, { ...outer, k: 1, i: 7 }],
      ['exit', '(k) =>', 1],
    ]);
  });

  test('a function is named after what holds it', () => {
    const source =
      'var a = function () {}; A.prototype.b = () => 1; class C { c() {} d = () => 1 } [].map(() => 1)';
    const { sites } = instrument(source, { hooks: ['step'] })!;
    expect(sites.map(({ name }) => name)).toEqual(['a', 'b', 'c', 'd', '']);
  });

  test('code that does not parse gives nothing', () => {
    expect(instrument('function (', { hooks: ALL })).toBeUndefined();
  });
});

test.each([
  ['const held = function own() {};', 'own'],
  ['const held = () => {};', 'held'],
  ['Box.prototype.open = function () {};', 'open'],
  ['class Box { #open() {} }', '#open'],
  ['const box = { open: () => {} };', 'open'],
  ['items.map(function () {}.bind(this));', ''],
])('the function in %s is called "%s"', (source, name) => {
  const { sites } = instrument(source, { hooks: ['step'] })!;
  expect(sites.find(({ kind }) => kind === 'function')!.name).toBe(name);
});
