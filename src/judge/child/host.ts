import { isNativeError } from 'node:util/types';
import type { Position } from '../../compile/compile';
import { evaluate, type Evaluated, SCRIPT_NAME, WRAPPER_CLASSES } from '../../compile/evaluate';
import { BadAnswer, show } from '../../spec/scene';
import type { Callable, Mistake, Spec, Subject } from '../../spec/spec';
import { clip } from '../../support/words';
import { findAll, nameOf, parse } from '../../syntax/parse';
import type { Ending, LoadRequest } from '../protocol';
import { GlobalScope, installGlobals, useNodeClass, withRedefinableProperties } from './globals';

interface Copy {
  scope: GlobalScope;
  entries: Map<string, () => Callable>;
}

/** Holds one loaded file and runs inputs on it. As on LeetCode, its state outlives each case. */
export class Host implements Subject {
  progress?: () => string;
  loaded?: { request: LoadRequest; spec: Spec; scriptName?: string };
  private copies: Copy[] = [];

  constructor(readonly timed: Subject['timed']) {
    installGlobals();
  }

  /** `scriptName` is what the file is called in stack traces, coverage and debuggers. */
  load(request: LoadRequest, scriptName?: string): void {
    const isSameSpec = this.loaded?.request.spec.code === request.spec.code;
    const spec = isSameSpec
      ? this.loaded!.spec
      : (evaluate(request.spec, 'spec').exports as { default: Spec }).default;
    this.loaded = { request, spec, scriptName };
    this.progress = undefined;
    this.copies = [];
    this.copies[0] = this.evaluateCopy();
  }

  run(input: unknown): unknown {
    this.progress = undefined;
    return this.loaded!.spec.run(this, input);
  }

  /** Does some work with the loaded file, and says how it ended. Its answer becomes JSON text. */
  attempt(work: () => unknown): Ending {
    try {
      return { kind: 'done', answer: JSON.stringify(work() ?? null) };
    } catch (error) {
      return endingOf(error, this.progress?.());
    }
  }

  entry(name: string, copy = 0): Callable {
    const { scope, entries } = (this.copies[copy] ??= this.evaluateCopy());
    scope.enter();
    return entries.get(name)!();
  }

  private evaluateCopy(): Copy {
    const { request, spec, scriptName } = this.loaded!;
    const scope = new GlobalScope();
    scope.enter();
    useNodeClass(spec.signature.nodeKinds);
    const evaluated = withRedefinableProperties(() =>
      this.timed(() => evaluate(request.program, scriptName)),
    );
    const file = request.mistake === undefined ? evaluated : mistakeIn(evaluated, request.mistake);
    const isOnlyEntry = spec.entries.length === 1;
    return {
      scope,
      entries: new Map(spec.entries.map((name) => [name, findEntry(file, name, isOnlyEntry)])),
    };
  }
}

function mistakeIn({ exports }: Evaluated, index: number): Evaluated {
  return { exports: (exports as { default: Mistake[] }).default[index].solution, exposed: {} };
}

/** Its message is the name that was not found. */
class MissingEntry extends Error {}

/**
 * Finds `name` in any of the forms that people write, and returns a way to get it for one case.
 * A default export stands in only where the problem has a single entry.
 */
function findEntry(
  { exports, exposed }: Evaluated,
  name: string,
  isOnlyEntry: boolean,
): () => Callable {
  const defaultExport = member(exports, 'default') ?? exports;
  const named = [member(exports, name), exposed[name], member(defaultExport, name)].find(
    isCallable,
  );
  if (named) return () => named;

  const wrappers = WRAPPER_CLASSES.flatMap((it) => [member(exports, it), exposed[it]]);
  for (const Wrapper of [...wrappers, defaultExport].filter(isCallable)) {
    const staticMethod = member(Wrapper, name);
    if (isCallable(staticMethod)) return () => staticMethod.bind(Wrapper);
    if (!isCallable(member(Wrapper.prototype, name)) && !hasField(Wrapper, name)) continue;
    return () => {
      const instance = Reflect.construct(Wrapper, []) as Record<string, Callable>;
      return instance[name].bind(instance);
    };
  }
  if (isOnlyEntry && isCallable(defaultExport)) return () => defaultExport;
  throw new MissingEntry(name);
}

/** An arrow function in a field exists only on instances, so the class's text has to tell. */
function hasField(Class: Callable, name: string): boolean {
  const tree = parse(`(${String(Class)})`, 'js');
  return !!tree && findAll(tree, 'ClassProperty').some(({ key }) => nameOf(key) === name);
}

function isCallable(value: unknown): value is Callable {
  return typeof value === 'function';
}

function member(holder: unknown, name: string): unknown {
  return holder && Object.hasOwn(holder, name) ? Reflect.get(Object(holder), name) : undefined;
}

const OUT_OF_MEMORY = /allocation failed|Invalid string length|maximum size exceeded/;
const FRAME = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`, 'g');

/** Turns anything thrown into plain data. `progress` says how far the case had come. */
export function endingOf(thrown: unknown, progress?: string): Ending {
  if (thrown instanceof MissingEntry) return { kind: 'no-entry', name: thrown.message };
  if (thrown instanceof BadAnswer) {
    const { message, shown, drawable } = thrown;
    return { kind: 'bad-answer', message, shown, drawable, progress };
  }
  if (!isNativeError(thrown)) {
    return { kind: 'threw', message: `It threw ${show(thrown)}`, stack: [], progress };
  }
  const name = String(thrown.name);
  const message = clip(String(thrown.message).split('\nRequire stack:')[0], 500);
  if (name === 'RangeError' && OUT_OF_MEMORY.test(message)) {
    return { kind: 'memory-limit', error: `${name}: ${message}`, progress };
  }
  return { kind: 'threw', name, message, stack: positionsIn(String(thrown.stack)), progress };
}

function positionsIn(stack: string): Position[] {
  return [...stack.matchAll(FRAME)].map(([, line, column]) => ({ line: +line, column: +column }));
}

/** Work that a higher layer does beside the attempt, such as tracing it. Its answer must be JSON. */
export type Probe = (host: Host, payload: never) => unknown;
