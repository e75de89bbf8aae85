// What sealed code gets in the place of Node. What only computes works, and the rest does nothing.
import type * as Util from 'node:util';
import type { LoDashStatic } from 'lodash';

export type Require = (id: string) => unknown;

const INERT_MEMBERS: Record<PropertyKey, unknown> = {
  __proto__: null,
  [Symbol.toPrimitive]: () => '',
  [Symbol.iterator]: () => [].values(),
  then: undefined,
  __esModule: undefined,
};

const memberOfInert = (_: unknown, key: PropertyKey): unknown =>
  key in INERT_MEMBERS ? INERT_MEMBERS[key] : inert;

/** The compiler's `import * as fs` makes an object with the module's prototype, so it is inert too. */
const inertPrototype = new Proxy({}, { get: memberOfInert });

/** Can be called, constructed and read to any depth, so a debug log to a file just has no effect. */
export const inert: object = new Proxy(function () {}.bind(null), {
  get: memberOfInert,
  getPrototypeOf: () => inertPrototype,
  set: () => true,
  apply: () => inert,
  construct: () => inert,
});

function inertBut<T extends object>(members: T): T {
  return Object.setPrototypeOf(members, inertPrototype) as T;
}

function bytesOf(text: string): Uint8Array {
  return Uint8Array.from(unescape(encodeURIComponent(text)), (it) => it.charCodeAt(0));
}

export function nodeGlobals(require: Require): Record<string, unknown> {
  const polyfill = (name: string, module: string) => {
    return (...args: unknown[]): unknown => {
      // core-js would test this very function.
      Reflect.deleteProperty(globalThis, name);
      return (require(`core-js/actual/${module}`) as (...args: unknown[]) => unknown)(...args);
    };
  };
  const output = inertBut({ write: () => true, isTTY: false });
  return {
    global: globalThis,
    process: inertBut({
      env: {},
      argv: [],
      version: '',
      versions: {},
      stdout: output,
      stderr: output,
      exit() {
        throw new Error('It called process.exit().');
      },
    }),
    performance: inertBut({ now: Date.now }),
    structuredClone: polyfill('structuredClone', 'structured-clone'),
    atob: polyfill('atob', 'atob'),
    btoa: polyfill('btoa', 'btoa'),
    Buffer: Object.assign(function () {}, { from: bytesOf, isBuffer: () => false }),
    TextEncoder: class {
      encode = bytesOf;
    },
    // Libraries look for these, and would take a stand-in for the real thing.
    navigator: undefined,
    DOMException: undefined,
    MessageChannel: undefined,
  };
}

export function nodeModules(
  requireFrom: (file: string) => Require,
  isOfType: (test: PropertyKey, value: unknown) => boolean,
): Record<string, unknown> {
  const require = requireFrom('');
  const printer = (): typeof Util => require('node-inspect-extracted') as typeof Util;
  const isEqual = (a: unknown, b: unknown): boolean =>
    (require('lodash') as LoDashStatic).isEqual(a, b);
  const tests: Record<PropertyKey, unknown> = Object.create(null);
  const types = new Proxy(tests, {
    get: (_, test) => (tests[test] ??= (value: unknown) => isOfType(test, value)),
  });
  const assert = assertions(isEqual);
  const util = inertBut({
    get inspect() {
      return printer().inspect;
    },
    format: (...args: unknown[]) => printer().format(...args),
    isDeepStrictEqual: isEqual,
    types,
  });
  return {
    assert,
    'assert/strict': assert,
    util,
    'util/types': types,
    get process() {
      return process;
    },
    get console() {
      return console;
    },
    module: inertBut({
      // Our own bundle anchors its `require` at our package.json.
      createRequire: (from: string) => requireFrom(/package\.json$/.test(from) ? '' : from),
    }),
    vm: inertBut({ compileFunction }),
  };
}

function compileFunction(code: string, parameters: string[]): unknown {
  const body = code.replace(/^#!/, '//');
  try {
    return Function(...parameters, body);
  } catch (error) {
    // `import(id)` does not compile here, so it becomes a promise that never settles.
    const changed = body.replace(/(?<![\w$.#])import(?=\s*\()/g, 'new Promise(() => {}).then');
    if (changed === body) throw error;
    return Function(...parameters, changed);
  }
}

/** A failed assertion throws, as it does in the file as written. */
function assertions(isEqual: (a: unknown, b: unknown) => boolean): object {
  const ok = (value: unknown, message = 'The assertion failed.'): void => {
    if (!value) throw Object.assign(new Error(message), { name: 'AssertionError' });
  };
  const tests = {
    // eslint-disable-next-line eqeqeq -- that is what assert.equal does
    Equal: (a: unknown, b: unknown) => a == b,
    StrictEqual: Object.is,
    DeepEqual: isEqual,
    DeepStrictEqual: isEqual,
  };
  const members: Record<string, unknown> = { ok, strict: ok, fail: (it?: string) => ok(0, it) };
  for (const [name, test] of Object.entries(tests)) {
    const lowered = name[0].toLowerCase() + name.slice(1);
    members[lowered] = (a: unknown, b: unknown, message?: string) => ok(test(a, b), message);
    members[`not${name}`] = (a: unknown, b: unknown, message?: string) => ok(!test(a, b), message);
  }
  return inertBut(Object.assign(ok, members, { call: ok.call, apply: ok.apply }));
}
