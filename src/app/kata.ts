// The one API that the terminal, Jest and the workbench call. Every policy and every write to the
// progress log is behind it. Each call is a function of this folder, which says what it does.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { cancellable } from '../engine/judge/runner';
import { listProblems, type Problem } from '../engine/library/problem';
import { findWorkspace, type Workspace } from '../engine/library/workspace';
import { readArchive } from './archive';
import { AttemptTexts } from './attempt-text';
import type { Attempt } from './attempts';
import { type Control, Desk, type SourceText } from './desk';
import { answerCard, frontOf, todaysCards } from './drill';
import { hintsSoFar, revealExplanation, revealHint } from './help';
import { initPracticeFolder } from './init';
import { judgeAttempt } from './judge-attempt';
import { lessonsAt } from './lessons';
import { beginInterview, lastInterview, openInterview } from './mock';
import { addNote, showNotes } from './notes';
import * as oneInput from './one-input';
import { makePlan, overviewAt } from './plan';
import { latestOf, situationAt, standingAt } from './standing';
import { beginReview, openNext, openProblem, resetAttempt, restoreAttempt } from './start';
import { differenceOf, earlierAttempts } from './summary';
import { planTestRun } from './test-run';
import type { Clock } from './time';
import { AttemptWatch, type WatchOptions } from './watch';

export { canReveal, WouldSpoil } from './help';

type DeskCall<Args extends unknown[], T> = (desk: Desk, ...args: Args) => T;

export class Kata {
  readonly root: string;
  private readonly desk: Desk;

  constructor(
    readonly workspace: Workspace = findWorkspace(),
    readonly now: Clock = Date.now,
  ) {
    this.desk = new Desk(workspace, now);
    this.root = workspace.root;
  }

  static readonly init = initPracticeFolder;

  get problems(): Problem[] {
    return this.desk.problems;
  }

  /** For a front end that runs for long, since `kata new` may add a problem meanwhile. */
  reloadProblems(): void {
    this.desk.problems = listProblems(this.workspace);
  }

  /** A sentence for the learner, if the progress log could not be read or written. */
  get logFault(): string | undefined {
    return this.desk.progress.fault;
  }

  // The library and the learner's files.
  readonly show = this.lookUp((desk, file: string) => desk.show(file));
  readonly problem = this.lookUp((desk, query: string) => desk.problem(query));
  readonly latestProblem = this.call(async (desk) => latestOf((await situationAt(desk)).standings));
  readonly survey = this.call((desk) => desk.survey());
  readonly attempts = this.call((desk, problem: Problem) => desk.attempts(problem));
  readonly latestAttempt = this.call((desk, problem: Problem) => desk.latestAttempt(problem));
  readonly texts = this.call((desk) => new AttemptTexts(desk));
  readonly exampleInputs = this.call(oneInput.exampleInputs);

  // Running code.
  readonly judge = this.call(takingSource(judgeAttempt));
  readonly testRun = this.call(planTestRun);
  readonly run = this.call(takingSource(oneInput.runInputs));
  readonly markInvalid = this.call(oneInput.markInvalid);
  readonly trace = this.call(takingSource(oneInput.traceAttempt));
  readonly traceScratch = this.call((desk, code: string | Required<SourceText>, input?: string) => {
    const subject = typeof code === 'string' ? { file: code } : code;
    return takingSource(oneInput.traceScratchFile)(desk, subject, input);
  });
  readonly debug = this.call(oneInput.debugInput);
  readonly watch = this.call(
    (desk, attempt: Attempt, options: WatchOptions) => new AttemptWatch(desk, attempt, options),
  );

  // Help, cards and notes.
  readonly hintsSoFar = this.lookUp(hintsSoFar);
  readonly hint = this.call(revealHint);
  readonly explain = this.call(revealExplanation);
  readonly lessons = this.call(lessonsAt);
  readonly drill = this.call(todaysCards);
  readonly card = this.call(frontOf);
  readonly answerCard = this.call(answerCard);
  readonly notes = this.lookUp(showNotes);
  readonly addNote = this.call(addNote);

  // What to work on.
  readonly open = this.call(openProblem);
  readonly next = this.call(openNext);
  readonly overview = this.call(overviewAt);
  readonly standing = this.call(standingAt);
  readonly plan = this.call(makePlan);

  // Earlier attempts.
  readonly archive = this.lookUp((desk, problem: Problem) => readArchive(desk.workspace, problem));
  readonly earlierAttempts = this.call(earlierAttempts);
  readonly difference = this.call(differenceOf);
  readonly beginReview = this.call(beginReview);
  readonly reset = this.call(resetAttempt);
  readonly restore = this.call(restoreAttempt);

  // Mock interviews.
  readonly beginInterview = this.call(beginInterview);
  readonly lastInterview = this.call(lastInterview);
  readonly openInterview = this.call(openInterview);

  /** For what is known at once. */
  private lookUp<Args extends unknown[], T>(work: DeskCall<Args, T>): (...args: Args) => T {
    return (...args) => work(this.desk, ...args);
  }

  /** For all the rest, which takes a `Control` after its own arguments. */
  private call<Args extends unknown[], T>(
    work: DeskCall<Args, T | Promise<T>>,
  ): (...args: [...Args, Control?]) => Promise<T> {
    return (...args) => {
      const { signal } = (args.at(-1) ?? {}) as Control;
      return cancellable(signal, async () => work(this.desk, ...(args as unknown as Args)));
    };
  }
}

/** The engine works on files, so source text is one for as long as the call lasts. */
function takingSource<Request extends { file?: string }, Rest extends unknown[], T>(
  work: DeskCall<[Request, ...Rest], Promise<T>>,
): DeskCall<[Request & SourceText, ...Rest], Promise<T>> {
  return async (desk, request, ...rest) => {
    if (!request.source) return work(desk, request, ...rest);
    const folder = realpathSync.native(mkdtempSync(path.join(os.tmpdir(), 'kata-')));
    try {
      // The compiler's cache has an entry for each file's name and folder, so those never change.
      const file = path.join(folder, 'source', `code.${request.source.language}`);
      mkdirSync(path.dirname(file));
      writeFileSync(file, request.source.text);
      return await work(desk, { ...request, file }, ...rest);
    } finally {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  };
}
