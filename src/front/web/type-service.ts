// TypeScript answers from a process of its own, at a low priority, so it cannot delay a verdict.
import { type ChildProcess, fork } from 'node:child_process';
import { bundleFile } from '#bootstrap/bundle';
import * as v from 'valibot';

export const TYPE_QUESTION = v.object({
  text: v.string(),
  ask: v.picklist(['errors', 'completions', 'hover']),
  offset: v.number(),
  /** With `hover`: describe this completion instead of what is at the offset. */
  name: v.optional(v.string()),
});
export type TypeQuestion = v.InferOutput<typeof TYPE_QUESTION> & { file: string };

/** An error, a completion or a description, with TypeScript's own `kind` for it. */
export interface TypeFact {
  from: number;
  to: number;
  text: string;
  kind?: string;
  detail?: string;
  /** Lower comes first. */
  rank?: number;
}

export class TypeService {
  private child?: ChildProcess;
  /** It answers in the order of asking. */
  private readonly waiting: ((facts: TypeFact[]) => void)[] = [];

  ask(question: TypeQuestion): Promise<TypeFact[]> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      // A failed write means that the process has ended, which `close` reports.
      (this.child ??= this.start()).send(question, () => undefined);
    });
  }

  close(): void {
    this.child?.kill();
  }

  private start(): ChildProcess {
    const ended = (): void => {
      this.child = undefined;
      for (const resolve of this.waiting.splice(0)) resolve([]);
    };
    return fork(bundleFile('type-answers'), { execArgv: [], stdio: ['ignore', 'ignore', 2, 'ipc'] })
      .on('message', (facts: TypeFact[]) => this.waiting.shift()?.(facts))
      .on('error', ended)
      .on('close', ended);
  }
}
