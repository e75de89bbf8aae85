// The first code to run in the sealed realm. It shuts the language's own ways out, and keeps the
// few functions of the outer realm where no other code can get hold of them.
import type { Effects } from '../child/host';
import type { Work } from '../protocol';
import { inert, nodeGlobals, nodeModules, type Require } from './stand-ins';

/** Each takes and returns only primitives, except that `isOfType` may look at any value. */
export interface Outside extends Effects {
  /** A library's file, `''` for what may not be loaded, or nothing. An empty `from` is our bundle. */
  locate(id: unknown, from: unknown): string | undefined;
  read(file: unknown): string | undefined;
  isOfType(test: unknown, value: unknown): boolean;
}

/** Answers with an `Ending`, as JSON text. */
export type Service = (work: Work) => unknown;

/** `globalNames` lists the outer realm's globals, with commas between them. */
export function open(functions: Outside, globalNames: string): Service {
  const outside = guarded(functions);
  closeStackTraces();
  closeDynamicImport();
  // It hands streams to Node.
  Reflect.deleteProperty(globalThis, 'WebAssembly');

  const requireFrom = loader(outside);
  const standIns = nodeGlobals(requireFrom(''));
  for (const name of globalNames.split(',').filter((it) => !(it in globalThis))) {
    Reflect.set(globalThis, name, Object.hasOwn(standIns, name) ? standIns[name] : inert);
  }
  const { start } = requireFrom('')('./sealed-host.js') as {
    start(effects: Effects, require: Require): Service;
  };
  const { startClock, stopClock, emit } = outside;
  return start({ startClock, stopClock, emit }, requireFrom(''));
}

/** What an outer function throws belongs to the outer realm, so it must not get through. */
function guarded(functions: Outside): Outside {
  const guard = (outer: (first: unknown, second: unknown) => unknown) => {
    return (first: unknown, second: unknown): unknown => {
      try {
        return outer(first, second);
      } catch {
        throw new RangeError('Maximum call stack size exceeded');
      }
    };
  };
  const entries = Object.entries(functions).map(([name, outer]) => [name, guard(outer)]);
  return Object.fromEntries(entries) as Outside;
}

/** Node formats a stack in the outer realm, and may throw there. With no limit, V8 records none. */
function closeStackTraces(): void {
  const ignore = (): undefined => undefined;
  Object.defineProperty(Error, 'stackTraceLimit', {
    get: ignore,
    set: ignore,
    configurable: false,
  });
}

/**
 * `import()` calls into Node. All code is compiled by these two functions, which spell the word with
 * an escape: it means the same in a string or a name, but can no longer be the keyword.
 */
function closeDynamicImport(): void {
  // Taken now, before an attempt can replace them.
  const [realEval, { apply }, { indexOf, slice }] = [eval, Reflect, String.prototype];
  const defused = (code: string): string => {
    let [result, done] = ['', 0];
    for (let at; (at = apply(indexOf, code, ['import', done])) >= 0; done = at + 'import'.length) {
      result += `${apply(slice, code, [done, at])}impor\\u0074`;
    }
    return result + apply(slice, code, [done]);
  };
  const evaluate = (code: unknown): unknown =>
    typeof code === 'string' ? realEval(defused(code)) : code;
  function makeFunction(...parts: string[]): unknown {
    const body = parts.pop() ?? '';
    return evaluate(`(function (${parts.join()}\n) {\n${body}\n})`);
  }
  makeFunction.prototype = Function.prototype;
  for (const kind of [() => {}, async () => {}, function* () {}, async function* () {}]) {
    Object.defineProperty(Object.getPrototypeOf(kind), 'constructor', { value: makeFunction });
  }
  Object.assign(globalThis, { eval: evaluate, Function: makeFunction });
}

/** CommonJS for libraries. Node's own modules and the learner's other files are stand-ins. */
function loader({ locate, read, isOfType }: Outside): (from: string) => Require {
  const loaded = new Map<string, { exports: unknown }>();

  const load = (file: string): unknown => {
    if (loaded.has(file)) return loaded.get(file)!.exports;
    const module = { exports: {} };
    loaded.set(file, module);
    const code = (file.endsWith('.json') ? 'module.exports = ' : '') + read(file);
    const run = Function('module', 'exports', 'require', '__filename', '__dirname', code);
    try {
      run.call(module.exports, module, module.exports, requireFrom(file), file, inert);
    } catch (error) {
      loaded.delete(file);
      throw error;
    }
    return module.exports;
  };

  const requireFrom = (from: string): Require => {
    return (id) => {
      const name = id.replace(/^node:/, '');
      if (Object.hasOwn(standIns, name)) return standIns[name];
      const file = locate(id, from);
      if (file === undefined) {
        throw Object.assign(new Error(`Cannot find module '${id}'`), { code: 'MODULE_NOT_FOUND' });
      }
      try {
        return file ? load(file) : inert;
      } catch (error) {
        if (from === '') throw error;
        // A package that needs the real Node, such as a logger. It would fail again.
        loaded.set(file, { exports: inert });
        return inert;
      }
    };
  };
  const standIns = nodeModules(requireFrom, isOfType);
  return requireFrom;
}
