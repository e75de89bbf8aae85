// Runs code that we edited or instrumented, in a realm that holds nothing but the language itself.
// No object of this realm ever enters it, so there is no way from there to a file, a process or
// the network. `inside.ts` is the other half.
import { readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import { types } from 'node:util';
import { constants, createContext, runInContext } from 'node:vm';
import type { Effects } from '../child/host';
import type { Ending, Work } from '../protocol';
import type { Outside, Service } from './inside';

/** Taken now, before an attempt has added its own. */
const NODE_GLOBALS = Object.getOwnPropertyNames(globalThis).join();

/** Those of the file that is loaded. */
let tables: string[] = [];

export class SealedRealm {
  private readonly classes: Pick<typeof globalThis, 'Object' | 'Array' | 'Map' | 'Set'>;
  private readonly serve: Service;

  constructor(effects: Effects) {
    // A plain global object keeps lookups fast. The realm's promise jobs would run only after a
    // later `runInContext`, and there is none.
    const context = createContext(constants?.DONT_CONTEXTIFY ?? Object.create(null), {
      microtaskMode: 'afterEvaluate',
    });
    const code = readFileSync(path.join(__dirname, 'sealed.js'), 'utf8');
    const { open, ...classes } = runInContext(
      `((module, require) => {${code}\nreturn { open: module.exports.open, Object, Array, Map, Set }})({})`,
      context,
    );
    this.classes = classes;
    this.serve = open({ ...effects, locate, read, isOfType } satisfies Outside, NODE_GLOBALS);
  }

  perform(work: Work): Ending {
    if (work.type !== 'case') tables = (work.type === 'load' ? work : work.loaded)?.tables ?? [];
    const reply = this.serve(this.copyIn(work, new Map()));
    if (typeof reply !== 'string') throw new Error('The sealed realm gave no answer.');
    return JSON.parse(reply) as Ending;
  }

  /** Like `structuredClone`, into the realm. Nothing here can call a setter or method in there. */
  private copyIn<T>(value: T, copies: Map<unknown, unknown>): T {
    if (typeof value !== 'object' || value === null) return value;
    if (copies.has(value)) return copies.get(value) as T;
    const name = (['Array', 'Map', 'Set'] as const).find((it) => value instanceof globalThis[it]);
    const copy = Reflect.construct(this.classes[name ?? 'Object'], []) as T & object;
    copies.set(value, copy);
    const inner = (part: unknown): unknown => this.copyIn(part, copies);
    if (value instanceof Set) value.forEach((it) => Set.prototype.add.call(copy, inner(it)));
    if (value instanceof Map) {
      value.forEach((it, key) => Map.prototype.set.call(copy, inner(key), inner(it)));
    }
    for (const [key, part] of Object.entries(value)) {
      const field = { value: inner(part), writable: true, enumerable: true, configurable: true };
      Reflect.defineProperty(copy, key, field);
    }
    return copy;
  }
}

/** The realm may load our own bundle, installed packages and `tables`. It sees no other file. */
function isLibrary(file: string): boolean {
  if (tables.includes(file)) return true;
  const isInstalled = path.resolve(file).split(path.sep).includes('node_modules');
  return (isInstalled || path.dirname(file) === __dirname) && /\.(c?js|json)$/.test(file);
}

function locate(id: unknown, from: unknown): string | undefined {
  if (typeof id !== 'string' || typeof from !== 'string') return undefined;
  const isPath = id.startsWith('.') || path.isAbsolute(id);
  if (isBuiltin(id)) return '';
  if (isPath && from !== '' && !isLibrary(from)) {
    const wanted = path.resolve(from, '..', id);
    return tables.find((file) => file === wanted || file === `${wanted}.json`) ?? '';
  }
  try {
    const file = from ? createRequire(from).resolve(id) : locateOurs(id);
    return isLibrary(file) ? file : '';
  } catch {
    return undefined;
  }
}

function locateOurs(id: string): string {
  return id.startsWith('.') ? path.join(__dirname, id) : require.resolve(id);
}

function read(file: unknown): string | undefined {
  return typeof file === 'string' && isLibrary(file) ? readFileSync(file, 'utf8') : undefined;
}

/** These tests look at a value's internal slots, and run none of its code. */
function isOfType(test: unknown, value: unknown): boolean {
  if (typeof test !== 'string' || !Object.hasOwn(types, test) || /Key/.test(test)) return false;
  return types[test as keyof typeof types](value);
}
