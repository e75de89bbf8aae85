import { evaluate, type Evaluated } from '../../compile/evaluate';
import type { Callable, Mistake, Spec, Subject } from '../../spec/spec';
import type { LoadRequest } from '../protocol';
import { findEntry } from './entries';
import { GlobalScope } from './global-scope';
import { installGlobals, useNodeClass } from './globals';
import { withRedefinableProperties } from './redefinable';

interface Copy {
  scope: GlobalScope;
  entries: Map<string, () => Callable>;
}

/** Holds one loaded file and runs inputs on it. As on LeetCode, its state outlives each case. */
export class Host implements Subject {
  progress?: () => string;
  private loaded?: { request: LoadRequest; spec: Spec; scriptName?: string };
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
