// Runs many edits of one file in the child, on small cases and under a budget of steps.
import type { Program } from '../compile/compile';
import { Editable, type SourceFile } from './editable';
import { exposedNames } from '../compile/script';
import type { PayloadOf } from '../judge/protocol';
import type { Runner } from '../judge/runner';
import type { Spec } from '../spec/spec';
import type { Kinds } from './edits/code';
import { applySplices, type Splice } from './edits/edit';
import type { HookName } from '../syntax/hooks';
import { KIND_HOOKS } from './kinds';
import type { Answers, Jobs, Marks, Test } from './suspect.probe';

/** Changes to some of a program's files, by their names. */
export type Patch = { file: string; splices: Splice[] }[];

/** If a patch brings the process down, the rest of its batch is lost with it. */
const BATCH = 64;
/** Steps do not count the work of built-ins, such as filling an array of a billion cells. */
const BUILT_IN_MS = 300;
export const LOST: Marks = { failed: [0], steps: [], work: 0 };

export class EditRunner {
  /** All that has been run so far, in steps. */
  work = 0;
  lostBatches = 0;
  private readonly counted: Editable;

  /** `runner` must have some file of this problem loaded. */
  constructor(
    private readonly runner: Runner,
    private readonly spec: Spec,
    readonly files: SourceFile[],
    /** A patch that has passed this much work is taken to pass the rest of its tests. */
    private readonly enough = 3e6,
  ) {
    this.counted = this.instrumented(['step']);
  }

  instrumented(hooks: readonly HookName[], files = this.files): Editable {
    return new Editable(files, exposedNames(this.spec), hooks);
  }

  /** The marks of each patch. Unless `isThorough`, a patch stops at its first failure. */
  async run(patches: Patch[], tests: Test[], isThorough = false): Promise<Marks[]> {
    const { counted } = this;
    const all: Marks[] = [];
    for (let done = 0; done < patches.length; done += BATCH) {
      const codes = patches.slice(done, done + BATCH).map((patch) => {
        const splices = patch.flatMap(({ file, splices }) => counted.translate(file, splices));
        return applySplices(counted.code, splices);
      });
      const marks = await this.ask('mark', { codes, tests, isThorough, enough: this.enough });
      all.push(...(marks ?? codes.map(() => LOST)));
    }
    for (const { work } of all) this.work += work;
    return all;
  }

  /** What the variables hold on these tests. */
  kinds(tests: Test[]): Promise<Kinds | undefined> {
    const { code, sites } = this.instrumented(KIND_HOOKS);
    return this.ask('kinds', { code, sites, tests });
  }

  /** Gives `undefined` if the job broke a limit of the process. */
  async ask<Job extends keyof Jobs>(
    job: Job,
    details: Jobs[Job],
  ): Promise<Answers[Job] | undefined> {
    const payload = { job, details, file: this.files[0].file } as PayloadOf<'suspect'>;
    const { answer } = await this.runner.ask('suspect', payload, BUILT_IN_MS);
    if (answer) return answer as Answers[Job];
    this.lostBatches++;
    return undefined;
  }
}

/** The text of each file that the patch changes. */
export function editedSources(files: SourceFile[], patch: Patch): Map<Program['file'], string> {
  const changed = files.filter(({ file }) => patch.some((it) => it.file === file));
  return new Map(
    changed.map(({ file, source }) => {
      const splices = patch.flatMap((it) => (it.file === file ? it.splices : []));
      return [file, applySplices(source, splices)];
    }),
  );
}
