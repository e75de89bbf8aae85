// What instrumented code calls, and what it says about each place that calls.

/** Instrumented code finds its hooks under this name: a global, or a parameter around it. */
export const HOOKS = '__kataHooks';

export interface Variable {
  /** `this` counts as a variable, and so does a private field, as `this.#size`. */
  name: string;
  /** A `global` is assigned but never declared. */
  kind: 'parameter' | 'const' | 'let' | 'var' | 'function' | 'class' | 'this' | 'global';
  /** The site of the function that declares it. Absent at the top level. */
  owner?: number;
}

export type SiteKind =
  | 'function'
  | 'loop'
  | 'statement'
  | 'done'
  | 'test'
  | 'head'
  | 'catch'
  | 'return'
  /** The closing brace of a function, reached without a `return`. */
  | 'end'
  | 'read'
  | 'field'
  | 'write'
  | 'binary'
  | 'call'
  | 'create'
  | 'use'
  | 'copy'
  | 'logging';

/** A site sees only this many, so that the copy's size is linear in the source's. */
export const MAX_VISIBLE = 64;

/** A place in the source. Hooks name it by its index in the table of sites. */
export interface Site {
  kind: SiteKind;
  file: string;
  /** Both count from 1. */
  line: number;
  column: number;
  endLine: number;
  /** The code as it was written. Of a function, a loop or an `if`, only the head. */
  text: string;
  /** A function's name, an operator or a method's name; for a test, `if` or `loop`. Else empty. */
  name: string;
  /** The text of an object and its key, of two operands, or of a receiver and its arguments. */
  parts: string[];
  /** The sites of the function around it, and of the innermost loop around it in that function. */
  owner?: number;
  loop?: number;
  /** What its `Scope` can read, outermost first. One declaration is one object at every site. */
  variables: Variable[];
}

/** Reads the present value of one of a site's `variables`, also later on. See `valuesIn`. */
export type Scope = (index: number) => unknown;

/**
 * Hooks only watch: the code still does its own reading, writing and calling. A hook that is given
 * a `value` must return it. A hook may throw to stop the run.
 */
export interface Hooks<Frame = unknown> {
  /** At the start of every call and loop turn. It costs least, so it suits a budget. */
  step(site: number): void;
  /** A call begins. What this returns is handed to `exit`, `suspend` and `resume`. */
  enter(site: number, scope: Scope): Frame;
  /** The call is over, whether it returned or threw. */
  exit(site: number, frame: Frame): void;
  /** Around a `yield` or an `await`. A generator that is closed early exits without resuming. */
  suspend<T>(frame: Frame, value: T): T;
  resume<T>(frame: Frame, value: T): T;
  /** At a `return`, or at an `end` site if there was none. */
  return<T>(site: number, value: T, scope: Scope): T;
  /** At the start of a loop's body. */
  turn(site: number, scope: Scope): void;
  /** Before a statement. */
  statement(site: number, scope: Scope): void;
  /** After an expression statement or a declaration of variables. */
  done(site: number, scope: Scope): void;
  /** After the condition of an `if` or a loop. */
  test<T>(site: number, value: T, scope: Scope): T;
  /** Before a loop's condition or update, whose `let` variables are new in each turn. */
  head(site: number, scope: Scope): void;
  /** At the start of a `catch` block. `error` is absent where a pattern takes it apart. */
  catch(site: number, error: unknown, scope: Scope): void;
  /** After `object[key]`. */
  read<T>(site: number, value: T, object: unknown, key: unknown): T;
  /** After `object.key`. */
  field<T>(site: number, value: T, object: unknown, key: string): T;
  /** After any assignment to `object[key]` or `object.key`. `value` is the whole expression's. */
  write<T>(site: number, value: T, object: unknown, key: unknown): T;
  /** After `left + right` and the like, and after `variable += right` and the like. */
  binary<T>(site: number, value: T, left: unknown, right: unknown): T;
  /** After `receiver.method(...args)`. */
  call<T>(site: number, value: T, receiver: unknown, args: unknown[]): T;
  /** After `new Class()` or an array literal. */
  create<T>(site: number, value: T): T;
  /** Before a value is spread into an object or a call, or taken apart by a rest pattern. */
  copy<T>(site: number, value: T): T;
  /**
   * After a value that is put to some use, which is the site's name: `tested` for truth, `discarded`,
   * `enumerated` by `for … in`, a `part` of a template, or the whole `template`.
   */
  use<T>(site: number, value: T): T;
  /** Before the arguments of `console.log` and its like. What it returns is called in its place. */
  logging(site: number, method: unknown): (...args: unknown[]) => void;
}

/** Choosing `enter` also inserts `exit`, `suspend` and `resume`. */
export type HookName = Exclude<keyof Hooks, 'exit' | 'suspend' | 'resume'>;

/** Stands for a variable whose declaration has not run yet. */
export const UNSET = Symbol('unset');

/** The values of a site's variables, in their order. */
export function valuesIn({ variables }: Site, scope: Scope): unknown[] {
  return variables.map((_, index) => valueIn(scope, index));
}

export function valueIn(scope: Scope, index: number): unknown {
  try {
    const value = scope(index);
    // In sloppy code, that is the `this` of a plain call.
    return value === globalThis ? UNSET : value;
  } catch (error) {
    // A stack overflow is the run's own.
    if ((error as Error).name === 'RangeError') throw error;
    return UNSET;
  }
}

/** The values of a function's parameters, as its call begins. */
export function argumentsOf(sites: Site[], site: number, scope: Scope): unknown[] {
  // This runs at every call, and `flatMap` would be several times slower.
  const values: unknown[] = [];
  sites[site].variables.forEach(({ kind, owner }, index) => {
    if (kind === 'parameter' && owner === site) values.push(valueIn(scope, index));
  });
  return values;
}

/** Makes the hooks a global, for code that is run by `evaluate`. */
export function installHooks<Frame>(hooks: Partial<Hooks<Frame>>): void {
  Object.defineProperty(globalThis, HOOKS, { value: hooks, configurable: true });
}
