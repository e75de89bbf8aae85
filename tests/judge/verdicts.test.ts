import { judgeSource, PracticeFolder, shipped } from '../support/practice-folder';
import { SHRUNK, verdictIn, verdictOn } from '../support/verdict';

const COUNTS = '[0, 1, 0, 0, 2, 10, 4, 40, 92, 352]';
/** An attempt at N-Queens II that is right unless `body` spoils it. */
const attempt = (body: string) =>
  `function totalNQueens(n) {\n  ${body}\n  return ${COUNTS}[n];\n}`;
const kinds = (result) => result.notes.map((note) => note.kind);

describe('time-limit', () => {
  const quickly = (source: string) => verdictOn(52, source, 'ts', { timeScale: 0.1 });

  test.each([
    ['an endless loop', 'for (;;) {}'],
    ['an endless loop that logs', 'for (;;) console.log("still going", n);'],
    ['a regular expression that backtracks', '/(a+)+b/.test("a".repeat(60));'],
  ])('%s is paid for once', async (_, body) => {
    const result = await quickly(attempt(`if (n > 2 && n !== 4) { ${body} }`));
    expect(result).toMatchObject({ verdict: 'time-limit', passed: 3, failure: { input: 'n = 3' } });
    expect(result.cases.slice(4).map((it) => it.verdict)).toEqual(Array(5).fill('not-run'));
    if (body.includes('log'))
      expect(result.failure.logs).toMatch(/^still going 3\n[^]*cut\)\nstill going 3\n/);
  });

  test('an endless loop at load time', async () => {
    const result = await quickly(`for (;;) {}\n${attempt('')}`);
    expect(result.verdict).toBe('time-limit');
    expect(result.failure.message).toContain('while loading');
  });

  const scaled = (body: string, scale: string) =>
    new PracticeFolder({ 'solutions/52.js': attempt(body) }).json(['judge', '52'], {
      env: { KATA_TIME_SCALE: scale },
    });
  const burn = (ms: number) =>
    `for (const start = process.cpuUsage(); ; ) {
      const { user, system } = process.cpuUsage(start);
      if (user + system > ${ms * 1000}) break;
    }`;
  const sleep = (ms: number) =>
    `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${ms});`;

  test('an attempt that blocks for ever', async () => {
    const result = await quickly(attempt(sleep(Infinity)));
    expect(result.verdict).toBe('time-limit');
    expect(result.failure.message).toContain('without doing any work');
  });

  test('wall time, as on a busy machine, does not count', async () => {
    expect(await scaled(`if (n === 4) ${sleep(700)}`, '0.25')).toMatchObject({
      verdict: 'accepted',
      notes: [],
    });
  });

  test('over half the limit earns a note, and the scale moves the limit', async () => {
    const near = await scaled(`if (n === 4) ${burn(1200)}`, '1');
    expect([near.verdict, ...kinds(near)]).toEqual(['accepted', 'near-limit']);
    expect((await quickly(attempt(`if (n === 4) ${burn(1200)}`))).verdict).toBe('time-limit');
  });

  test('the whole run has a cap', async () => {
    const slow = `function twoSum(nums, target) {
      ${burn(20)}
      for (const [i, value] of nums.entries()) {
        if (nums.includes(target - value, i + 1)) return [i, nums.indexOf(target - value, i + 1)];
      }
    }`;
    const result = await verdictOn(1, slow, 'js', { timeScale: 0.05 });
    expect(result.verdict).toBe('time-limit');
    expect(result.failure.message).toContain('together used more than 1 s');
  });
});

describe('memory-limit', () => {
  test.each([
    ['one array', 'for (const all = []; ; ) all.push(1);'],
    ['one huge array', 'new Array(2e8).fill(0);'],
    ['many arrays', 'for (const all = []; ; ) all.push(new Array(1e5).fill(n));'],
    ['objects', 'for (let node = null; ; ) node = { node, a: n, b: [n] };'],
    ['a map', 'for (let all = new Map(), i = 0; ; i++) all.set(i, { i });'],
    ['typed arrays', 'for (const all = []; ; ) all.push(new Uint8Array(1e7).fill(1));'],
    ['a string', 'for (let text = "x"; ; ) text += text;'],
  ])('filled with %s', async (_, body) => {
    expect(await verdictOn(52, attempt(`if (n === 5) { ${body} }`))).toMatchObject({
      verdict: 'memory-limit',
      failure: { input: 'n = 5' },
    });
  });

  // Such memory shows only when the time runs out.
  test('filled with typed arrays never written', async () => {
    const source = attempt(
      'if (n === 5) for (const all = []; ; ) all.push(new Float64Array(1e6));',
    );
    expect(await verdictOn(52, source, 'ts', { timeScale: 0.25 })).toMatchObject({
      verdict: 'memory-limit',
      failure: { input: 'n = 5' },
    });
  });

  test('memory that is kept from many quick cases adds up', async () => {
    const hoarding = shipped('0001-two-sum/solution2.ts').replace(
      'const indexByValue',
      'kept.push(new Uint8Array(2.5e6).fill(1));\n$&',
    );
    expect((await verdictOn(1, `const kept = [];\n${hoarding}`)).verdict).toBe('memory-limit');
  });

  test('garbage does not count', async () => {
    const churn = 'for (let i = 0; i < 15; i++) globalThis.last = new Array(1e6).fill(0.5);';
    expect((await verdictOn(52, attempt(churn))).verdict).toBe('accepted');
  });
});

describe('runtime-error', () => {
  test.each([
    ['endless recursion', 'return totalNQueens(n) + 1;', 'Maximum call stack', /52\.ts:[12]:/],
    ['a thrown error', 'null.length;', 'TypeError', /^solutions\/52\.ts:2:8$/],
    ['an error inside a library', '_.times(1, () => JSON.parse("{"));', 'SyntaxError', /52\.ts:2:/],
    ['process.exit(0)', 'process.exit(0);', 'process.exit(0)', /52\.ts:2:/],
    ['a caught process.exit(0)', 'try { process.exit(0); } catch {}', 'process.exit', /52\.ts:2:/],
  ])('%s names its line', async (_, body, message, location) => {
    const { verdict, failure } = await verdictOn(52, attempt(body), 'ts', SHRUNK);
    expect([verdict, failure.input]).toEqual(['runtime-error', 'n = 4']);
    expect(failure.message).toContain(message);
    expect(failure.location).toMatch(location);
  });

  test.each([
    ['throw "oops";', 'It threw "oops"'],
    ['throw null;', 'It threw null'],
    ['throw undefined;', 'It threw undefined'],
    ['throw Object.create(null);', 'It threw [Object: null prototype] {}'],
    ['process.kill(process.pid, "SIGKILL"); for (;;) {}', 'The process ended'],
  ])('%s', async (body, message) => {
    const { verdict, failure } = await verdictOn(52, attempt(body), 'ts', SHRUNK);
    expect([verdict, failure.input]).toEqual(['runtime-error', 'n = 4']);
    expect(failure.message).toContain(message);
  });

  test('an error in a helper names the helper', async () => {
    const folder = new PracticeFolder({
      'solutions/52.ts': `import { fail } from './帮手 file';\n${attempt('fail();')}`,
      'solutions/帮手 file.ts': 'export function fail() {\n\n  throw new Error("no");\n}',
    });
    const { failure } = await verdictIn(folder, 52, SHRUNK);
    expect(failure.location).toBe('solutions/帮手 file.ts:3:9');
  });
});

describe('compile-error', () => {
  test('a syntax error has a code frame', async () => {
    const { verdict, failure } = await judgeSource(52, attempt('const 皇后 = ;'));
    expect([verdict, failure.location]).toEqual(['compile-error', 'solutions/52.ts:2:14']);
    expect(failure.frame).toContain('> 2 |   const 皇后 = ;\n    |                ^');
  });

  test.each([
    ['an unclosed brace', 'function totalNQueens(n) {', 'Unexpected end of file'],
    ['another name', 'function totalQueens() {}\nconst helper = 1;', 'Found: totalQueens, helper'],
    ['an entry that is no function', 'const totalNQueens = 2;', 'must be a function'],
    ['an empty file', '', 'empty'],
    ['a missing helper', `import { x } from './gone';\n${attempt('x();')}`, './gone'],
  ])('%s', async (_, source, message) => {
    const { verdict, failure } = await judgeSource(52, source);
    expect(verdict).toBe('compile-error');
    expect(failure.message).toContain(message);
  });
});

describe('wrong-answer', () => {
  test.each([
    ['return undefined;', 'undefined', 'got undefined'],
    ['return "two";', '"two"', 'a string'],
    ['return 2n;', '2n', 'a bigint'],
    ['return NaN;', 'NaN', 'got NaN'],
    ['return [2];', '[ 2 ]', 'an array'],
    ['return Promise.resolve(2);', 'Promise { 2 }', 'a promise'],
    ['const o = {}; o.o = o; return o;', '<ref *1> { o: [Circular *1] }', 'an object'],
  ])('%s shows what came back', async (body, actual, type) => {
    const { verdict, failure } = await verdictOn(52, attempt(body), 'js', SHRUNK);
    expect([verdict, failure.expected, failure.actual]).toEqual(['wrong-answer', '2', actual]);
    expect(failure.message).toContain(type);
  });

  test.each([
    [
      'a module-level counter',
      `let count = 0;\nconst totalNQueens = (n) => (count += ${COUNTS}[n]);`,
    ],
    ['an implicit global', `count = 0;\nvar totalNQueens = (n) => (count += ${COUNTS}[n]);`],
  ])('%s leaks', async (_, source) => {
    const result = await judgeSource(52, source, 'js');
    expect(result.failure).toMatchObject({ input: 'n = 1', expected: '1', actual: '3' });
    expect([result.verdict, ...kinds(result)]).toEqual(['wrong-answer', 'leaked-state']);
  });

  test('only the failing case shows its logs, and the JSON stays clean', async () => {
    const logs = 'console.log("n is %d", n); console.error({ n }); process.stdout.write("raw");';
    const result = await judgeSource(52, attempt(`${logs} if (n === 6) return 5;`));
    expect(result.failure.logs).toBe('n is 6\n{ n: 6 }\nraw');
    expect(result).toMatchObject({ passed: 8, total: 9, notes: [{ kind: 'suspect', line: 2 }] });
  });
});

describe('accepted', () => {
  test.each([
    ['-0 for 0', 'if (n === 2) return -0;'],
    ['a timer left running', 'setInterval(() => { throw new Error("late"); }, 1);'],
    ['a rejected promise left behind', 'Promise.reject(new Error("late"));'],
    ['a type error', 'const text: string = 5;'],
    ['a great deal of logging', 'for (let i = 0; i < 1e6; i++) console.log({ i });'],
    [
      'recursion 100,000 deep',
      'const dive = (d) => d && [1].forEach(() => dive(d - 1)); dive(1e5);',
    ],
  ])('%s', async (_, body) => {
    const result = await verdictOn(52, attempt(body));
    expect(result).toMatchObject({ verdict: 'accepted', passed: 9, total: 9, seed: 1 });
    expect(result).not.toHaveProperty('failure');
  });
});
