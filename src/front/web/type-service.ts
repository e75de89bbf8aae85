// TypeScript answers from a process of its own, at a low priority, so it cannot delay a verdict.
import { type ChildProcess, fork } from 'node:child_process';
import { bundleFile } from '#bootstrap/bundle';
import type { RequestOf, TypeFact } from '../workbench/contract';

export type TypeQuestion = Omit<RequestOf<'types'>, 'problem' | 'language'> & { file: string };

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
