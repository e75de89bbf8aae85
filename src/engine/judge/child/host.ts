import { isNativeError } from 'node:util/types';
import { evaluate, type Evaluated } from '../../compile/evaluate';
import { NODE_CLASSES, WRAPPER_CLASSES } from '../../compile/script';
import { BadAnswer, leniency, show } from '../../spec/scene';
import type { Callable, Mistake, Spec, Subject } from '../../spec/spec';
import { clip } from '../../../support/words';
import { findAll, languageOf, nameOf, parse } from '../../syntax/parse';
import { type Ending, type LoadRequest, positionsIn, type Work } from '../protocol';
import { adoptNodeClasses, installGlobals, useNodeClass } from './globals';
import { BuiltIns, GlobalScope, withRedefinableProperties } from './isolation';

/** One case's instance of each wrapper class, such as `Codec`, which all its entries share. */
type Instances = Map<Callable, Record<string, Callable>>;

interface Entry {
  forCase(instances: Instances): Callable;
  isWrapped?: boolean;
}

interface Copy {
  scope: GlobalScope;
  entries: Map<string, Entry>;
}

/** What a host can make happen outside its realm. */
export interface Effects {
  startClock(): void;
  stopClock(): void;
  /** Sends a probe's text to the caller at once, so that it survives if a limit ends the job. */
  emit(text: unknown): void;
}

/** Holds one loaded file and runs inputs on it. As on LeetCode, its state outlives each case. */
export class Host implements Subject {
  progress?: () => string;
  loaded?: { request: LoadRequest; spec: Spec; scriptName?: string };
  private copies: Copy[] = [];
  private readonly instances: Instances = new Map();

  private readonly builtIns: BuiltIns;
  /** `Math.random` is seeded only as the process starts. */
  private mayHaveDrawn = false;

  constructor(private readonly effects?: Effects) {
    installGlobals();
    this.builtIns = new BuiltIns();
  }

  emit(text: string): void {
    this.effects?.emit(text);
  }

  timed<T>(call: () => T): T {
    this.effects?.startClock();
    try {
      return this.builtIns.lend(call);
    } finally {
      this.effects?.stopClock();
    }
  }

  /** Only the sealed realm can `require` a probe. */
  perform(work: Work, require?: (id: string) => unknown): Ending {
    return this.attempt(() => {
      if (work.type === 'load') return this.load(work);
      if (work.type === 'case') return this.run(JSON.parse(work.input));
      if (work.name === 'answers') return this.answers(work.payload as string);
      if (work.name === 'isAsNew') return !this.mayHaveDrawn && this.builtIns.areUntouched();
      const probe = (require!(`./${work.name}.probe.js`) as { default: Callable }).default;
      if (work.loaded) this.prepare(work.loaded);
      try {
        return probe(this, work.payload);
      } finally {
        if (work.loaded) this.prepare(work.loaded);
      }
    });
  }

  /** `scriptName` is what the file is called in stack traces, coverage and debuggers. */
  load(request: LoadRequest, scriptName?: string): void {
    this.prepare(request, scriptName);
    this.copies[0] = this.evaluateCopy();
  }

  /** Like `load`, but the file is evaluated only if a case calls it. */
  private prepare(request: LoadRequest, scriptName?: string): void {
    const isSameSpec = this.loaded?.request.spec.code === request.spec.code;
    const spec = isSameSpec
      ? this.loaded!.spec
      : (evaluate(request.spec, 'spec').exports as { default: Spec }).default;
    this.loaded = { request, spec, scriptName };
    this.progress = undefined;
    Object.assign(leniency, { isOn: languageOf(request.program.file) === 'js', used: new Set() });
    this.copies = [];
    this.mayHaveDrawn ||= /Math\W+random|shuffle|sample/.test(request.program.code);
  }

  run(input: unknown, subject: Subject = this): unknown {
    this.progress = undefined;
    this.instances.clear();
    return this.loaded!.spec.run(subject, input);
  }

  /** Does some work with the loaded file, and says how it ended. Its answer becomes JSON text. */
  attempt(work: () => unknown): Ending {
    try {
      const answer = JSON.stringify(work() ?? null);
      const loose = [...leniency.used];
      return loose.length > 0 ? { kind: 'done', answer, loose } : { kind: 'done', answer };
    } catch (error) {
      return endingOf(error, this.progress?.());
    }
  }

  /** The `answers` job. An outcome for each input would cost far more than running it. */
  private answers(inputs: string): string {
    return inputs
      .split('\n')
      .map((input) => this.perform({ type: 'case', input }))
      .map((ending) => (ending.kind === 'done' ? ending.answer : ''))
      .join('\n');
  }

  entry(name: string, copy = 0): Callable {
    const { scope, entries } = (this.copies[copy] ??= this.evaluateCopy());
    scope.enter();
    return entries.get(name)!.forCase(this.instances);
  }

  get isWrapped(): boolean {
    return [...(this.copies[0]?.entries.values() ?? [])].some((entry) => entry.isWrapped);
  }

  private evaluateCopy(): Copy {
    const { request, spec, scriptName } = this.loaded!;
    const scope = new GlobalScope();
    scope.enter();
    useNodeClass(spec.signature.nodeKinds);
    Object.assign(globalThis, spec.globals);
    const ours = Object.fromEntries(
      NODE_CLASSES.map((name) => [name, Reflect.get(globalThis, name)]),
    );
    this.builtIns.watchClosely();
    const load = (): Evaluated => evaluate(request.program, scriptName);
    // To replace a built-in slows V8 down, and a search loads hundreds of copies.
    const mayDefine = /definePropert|require\(/.test(request.program.code);
    const evaluated = this.timed(mayDefine ? () => withRedefinableProperties(load) : load);
    if (spec.signature.nodeKinds.length > 0) adoptNodeClasses(evaluated.exposed, ours);
    const file = request.mistake === undefined ? evaluated : mistakeIn(evaluated, request.mistake);
    return { scope, entries: new Map(spec.entries.map((it) => [it, findEntry(file, it, spec)])) };
  }
}

function mistakeIn({ exports }: Evaluated, index: number): Evaluated {
  return { exports: (exports as { default: Mistake[] }).default[index].solution, exposed: {} };
}

/** Its message is the name that was not found. */
class MissingEntry extends Error {}

/**
 * Finds `name` in any of the forms that people write. Another site's name for it, or a default
 * export, stands in only where the problem has a single entry.
 */
function findEntry(file: Evaluated, name: string, { entries, definition }: Spec): Entry {
  const isOnlyEntry = entries.length === 1;
  const names = [name, ...((isOnlyEntry && definition.otherEntries) || [])];
  // A `Trie` that a `PrefixTree` uses is its helper, and so is the reverse.
  const isHelper = (own: string): boolean =>
    names.some((it) => it !== own && String(topLevel(file, it)).split(/\W/).includes(own));
  for (const candidate of [...names.filter((it) => !isHelper(it)), ...names.filter(isHelper)]) {
    const named = topLevel(file, candidate);
    const entry = named ? { forCase: () => named } : wrapped(file, candidate);
    if (entry) return entry;
  }
  const standIn = defaultExportOf(file);
  if (isOnlyEntry && isCallable(standIn)) return { forCase: () => standIn };
  throw new MissingEntry(name);
}

function defaultExportOf({ exports }: Evaluated): unknown {
  return member(exports, 'default') ?? exports;
}

function topLevel(file: Evaluated, name: string): Callable | undefined {
  const holders = [file.exports, file.exposed, defaultExportOf(file)];
  return holders.map((holder) => member(holder, name)).find(isCallable);
}

function wrapped(file: Evaluated, name: string): Entry | undefined {
  const wrappers = WRAPPER_CLASSES.flatMap((it) => [member(file.exports, it), file.exposed[it]]);
  for (const Wrapper of [...wrappers, defaultExportOf(file)].filter(isCallable)) {
    const staticMethod = member(Wrapper, name);
    if (isCallable(staticMethod)) return { forCase: () => staticMethod.bind(Wrapper) };
    if (!isCallable(member(Wrapper.prototype, name)) && !hasField(Wrapper, name)) continue;
    const forCase = (instances: Instances): Callable => {
      const instance =
        instances.get(Wrapper) ?? (Reflect.construct(Wrapper, []) as Record<string, Callable>);
      instances.set(Wrapper, instance);
      return instance[name].bind(instance);
    };
    return { forCase, isWrapped: true };
  }
  return undefined;
}

/** An arrow function in a field exists only on instances, so the class's text has to tell. */
function hasField(Class: Callable, name: string): boolean {
  const text = String(Class);
  // To load the parser costs more than most runs do.
  const tree = text.startsWith('class') && text.includes(name) && parse(`(${text})`, 'js');
  return !!tree && findAll(tree, 'ClassProperty').some(({ key }) => nameOf(key) === name);
}

function isCallable(value: unknown): value is Callable {
  return typeof value === 'function';
}

function member(holder: unknown, name: string): unknown {
  return holder && Object.hasOwn(holder, name) ? Reflect.get(Object(holder), name) : undefined;
}

const OUT_OF_MEMORY = /allocation failed|Invalid string length|maximum size exceeded/;

/** Turns anything thrown into plain data. `progress` says how far the case had come. */
export function endingOf(thrown: unknown, progress?: string): Ending {
  if (thrown instanceof MissingEntry) return { kind: 'no-entry', name: thrown.message };
  if (thrown instanceof BadAnswer) {
    const { message, shown, drawable, nonValue } = thrown;
    return { kind: 'bad-answer', message, shown, drawable, nonValue, progress };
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
