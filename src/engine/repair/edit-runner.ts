// Runs many edits of one program in the child, on small cases and under a budget of steps.
import { exposedNames } from '../compile/script';
import type { PayloadOf } from '../judge/protocol';
import type { Answered, Runner } from '../judge/runner';
import type { Spec } from '../spec/spec';
import type { HookName, Site } from '../syntax/hooks';
import { Editable, type Patch, type SourceFile } from './editable';
import { type Profile, PROFILE_HOOKS } from './profile';
import type { TaskAnswers, Check, Marks, Patience, Tasks } from './repair.probe';
import { applySplices } from './rules/edit';
import { type Observation, OBSERVER_HOOKS } from './traps/observer';

const BATCH = 64;
/** A patch that brings the process down costs as much time as a thousand others. */
const MAX_LOSSES = 2;
/** Steps do not count the work of built-ins, such as filling an array of a billion cells. */
const BUILT_IN_MS = 300;
/** To instrument one character, as a number of steps that takes about as long. */
const INSTRUMENTING = 60;
/** A watched step is a slow one, so a watched run gets fewer. */
const WATCHED_STEPS = 5000;
const WATCHED_MS = 1500;
export const LOST: Marks = { failed: [0], isOut: true, steps: [], work: 0 };

export class EditRunner {
  private counted?: Editable;

  /** The runner must have some file of this problem loaded. */
  constructor(
    readonly runner: Runner,
    private readonly spec: Spec,
    readonly files: SourceFile[],
    /** A patch that has done this much work is taken to pass the rest of its checks. */
    private readonly enough = 2e6,
    /** All that this runner and its relatives have run so far. `work` is in steps. */
    readonly spent = { work: 0, losses: 0 },
  ) {}

  /** The same for another program. */
  of(files: SourceFile[]): EditRunner {
    return new EditRunner(this.runner, this.spec, files, this.enough, this.spent);
  }

  get hasLostTooMany(): boolean {
    return this.spent.losses >= MAX_LOSSES;
  }

  /** The marks of each patch on every check. */
  runAll(patches: Patch[], checks: Check[], keepsAnswers = false): Promise<Marks[]> {
    return this.run(patches, checks, { tolerance: checks.length, leading: 0, keepsAnswers });
  }

  /** The marks of each patch. By default, it is out at the first check that it breaks. */
  async run(
    patches: Patch[],
    checks: Check[],
    patience: Patience = { tolerance: 0, leading: 0 },
  ): Promise<Marks[]> {
    const counted = (this.counted ??= this.instrumented(['step']));
    const all: Marks[] = [];
    while (all.length < patches.length) {
      const codes = patches.slice(all.length, all.length + BATCH).map((patch) => {
        const splices = patch.flatMap(({ file, splices }) => counted.translate(file, splices));
        return applySplices(counted.code, splices);
      });
      const { emitted } = await this.ask('mark', {
        ...patience,
        codes,
        checks,
        enough: this.enough,
      });
      all.push(...emitted.map((it) => JSON.parse(it) as Marks));
      if (emitted.length === codes.length) continue;
      do all.push(LOST);
      while (all.length < patches.length && this.hasLostTooMany);
    }
    for (const { work } of all) this.spent.work += work;
    return all;
  }

  async profile(checks: Check[]): Promise<Profile | undefined> {
    const { code, sites } = this.instrumented(PROFILE_HOOKS);
    return (await this.ask('profile', { code, sites, checks: shortened(checks) })).answer;
  }

  async observe(
    checks: Check[],
    hooks: readonly HookName[] = OBSERVER_HOOKS,
  ): Promise<Observation & { sites: Site[] }> {
    const { code, sites } = this.instrumented(hooks);
    const { answer } = await this.ask('observe', { code, sites, checks: shortened(checks) });
    return { runs: [], outcomes: [], reached: [], ...answer, sites };
  }

  private instrumented(hooks: readonly HookName[]): Editable {
    for (const { text } of this.files) this.spent.work += INSTRUMENTING * text.length;
    return new Editable(this.files, exposedNames(this.spec), hooks);
  }

  /** There is no answer if the task broke a limit of the process. */
  private async ask<Task extends keyof Tasks>(
    task: Task,
    details: Tasks[Task],
  ): Promise<Answered<TaskAnswers[Task]>> {
    const payload = { task, details, file: this.files[0].file } as PayloadOf<'repair'>;
    const reply = await this.runner.ask(
      'repair',
      payload,
      task === 'mark' ? BUILT_IN_MS : WATCHED_MS,
    );
    if (reply.ending.kind !== 'done') this.spent.losses++;
    return reply as Answered<TaskAnswers[Task]>;
  }
}

function shortened(checks: Check[]): Check[] {
  return checks.map((it) =>
    it.isShown ? it : { ...it, limit: Math.min(it.limit, WATCHED_STEPS) },
  );
}
