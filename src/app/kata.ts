// The one API that the terminal, Jest and the workbench call. Every policy and every write to the
// progress log is behind it. Each part loads when it is called, so that no command pays for another.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { cancellable } from '../engine/judge/runner';
import type { Tryout } from '../engine/judge/try-input';
import { loadProblem } from '../engine/library/load';
import type { Problem } from '../engine/library/problem';
import { findWorkspace, type Workspace } from '../engine/library/workspace';
import type { Trace } from '../engine/trace/trace';
import { type Archived, type Files, listArchive, readArchived } from './archive';
import type { AttemptTexts } from './attempt-text';
import type { Attempt, Survey } from './attempts';
import type { DrillCard } from './deck';
import { Desk } from './desk';
import type { CardAnswer, CardFront, CardOutcome } from './drill';
import type { Filters } from './filter';
import { type ExplainRequest, revealExplanation, revealRepair } from './help';
import { type Hint, hintsSoFar, type NextHint, revealHint } from './hints';
import type { Initialised } from './init';
import { judgeAttempt, type JudgeEvent, type JudgeSettings } from './judge-attempt';
import type { Interview, MockSettings } from './mock';
import { addNote, type OwnNotes, readNotes } from './notes';
import type {
  InputChoice,
  InputRequest,
  RunRequest,
  SavedTryout,
  Traced,
  TraceRequest,
} from './one-input';
import type { LessonProgress, Overview } from './overview';
import type { Planned, PlanSettings } from './plan';
import type { Standing } from './standing';
import type { NothingNext, Opened, Replaced } from './start';
import type { Judged, Review, SolutionText } from './summary';
import { planTestRun, type TestRequest, type TestRun } from './test-run';
import type { Clock } from './time';
import type { AttemptWatch, WatchOptions } from './watch';

export { WouldSpoil } from './help';

/** What every call that runs code takes. An abort stops its processes, and rejects the call. */
export interface Control<Event = never> {
  signal?: AbortSignal;
  onEvent?(event: Event): void;
}

/** Code to run in place of a file. It is never the learner's attempt, so nothing is recorded. */
export interface SourceText {
  source?: { text: string; language: 'ts' | 'js' };
}

export interface JudgeRequest extends JudgeSettings, SourceText {
  problem: Problem;
  /** With neither this nor `source`, the verdict is `not-started`. */
  file?: string;
  /** Show the change that mends the attempt, which counts as a hint. */
  reveal?: boolean;
}

export class Kata {
  private readonly desk: Desk;

  constructor(
    readonly workspace: Workspace = findWorkspace(),
    readonly now: Clock = Date.now,
  ) {
    this.desk = new Desk(workspace, now);
  }

  // The library and the learner's files.

  get root(): string {
    return this.workspace.root;
  }

  get problems(): Problem[] {
    return this.desk.problems;
  }

  /** A sentence for the learner, if the progress log could not be read or written. */
  get logFault(): string | undefined {
    return this.desk.progress.fault;
  }

  /** A path as it is shown. */
  show(file: string): string {
    return this.desk.show(file);
  }

  problem(query: string): Problem {
    return this.desk.problem(query);
  }

  /** The problem that the learner touched last. */
  async latestProblem(): Promise<Problem | undefined> {
    const { latestOf, standingsAt } = await import('./standing');
    return latestOf(await standingsAt(this.desk))?.problem;
  }

  survey(): Promise<Survey> {
    return this.desk.survey();
  }

  attempts(problem: Problem): Promise<string[]> {
    return this.desk.attempts(problem);
  }

  latestAttempt(problem: Problem): Promise<string | undefined> {
    return this.desk.latestAttempt(problem);
  }

  /** For an editor, which keeps it for as long as it runs. */
  async texts(): Promise<AttemptTexts> {
    return new (await import('./attempt-text')).AttemptTexts(this.desk);
  }

  /** The statement's examples, in LeetCode's notation. */
  async exampleInputs(problem: Problem): Promise<string[]> {
    const { spec } = await loadProblem(problem);
    return spec.definition.examples.map(({ input }) => spec.format(input));
  }

  // Running code.

  /** The first event is the verdict. Each later one adds explanations to it. */
  async judge(
    request: JudgeRequest,
    { signal, onEvent }: Control<JudgeEvent> = {},
  ): Promise<Judged> {
    const { problem, reveal, source } = request;
    if (reveal) this.desk.progress.refuseDuringMock(problem);
    const as = request.as ?? (source && 'preview');
    const settings = { ...request, as, suspect: reveal || request.suspect };
    const result = await withFile(request, signal, (it) =>
      judgeAttempt(this.desk, it, settings, onEvent),
    );
    return reveal ? revealRepair(this.desk.progress, problem, result) : result;
  }

  /** What `npm test` has to judge, and what it may skip. */
  testRun(request: TestRequest): Promise<TestRun> {
    return planTestRun(this.desk, request);
  }

  /** One tryout, and one event, for each input in the text. */
  async run(
    request: RunRequest & SourceText,
    { signal, onEvent }: Control<SavedTryout> = {},
  ): Promise<SavedTryout[]> {
    const { runInputs } = await import('./one-input');
    return withFile(request, signal, (it) => runInputs(this.desk, it, onEvent));
  }

  /** For an input that breaks an unread constraint. Returns the learner's file that lists it. */
  async markInvalid(request: InputRequest): Promise<string> {
    return (await import('./one-input')).markInvalid(this.desk, request);
  }

  /** Throws `WouldSpoil` for a reference of an unsolved problem. */
  async trace(request: TraceRequest & SourceText, { signal }: Control = {}): Promise<Traced> {
    const { traceRequest } = await import('./one-input');
    return withFile(request, signal, (it) => traceRequest(this.desk, it));
  }

  /** Traces a file that belongs to no problem: its main function on `input`, or else its top level. */
  async traceScratch(
    subject: string | Required<SourceText>,
    input?: string,
    { signal }: Control = {},
  ): Promise<Trace> {
    const { traceScratchFile } = await import('./one-input');
    const request: SourceText & { file?: string } =
      typeof subject === 'string' ? { file: subject } : subject;
    return withFile(request, signal, ({ file }) => traceScratchFile(this.desk, file!, input));
  }

  /** Runs the attempt in this very process, where nothing can stop it but a debugger. */
  async debug(
    request: InputRequest,
    onStart?: (start: InputChoice & { file: string }) => void,
  ): Promise<Tryout> {
    return (await import('./one-input')).debugInput(this.desk, request, onStart);
  }

  /** Judges the attempt on every save, until it is closed. */
  async watch(attempt: Attempt, options: WatchOptions): Promise<AttemptWatch> {
    return new (await import('./watch')).AttemptWatch(this.desk, attempt, options);
  }

  // Help.

  hintsSoFar(problem: Problem): Hint[] {
    return hintsSoFar(this.desk, problem);
  }

  /** Reveals one more, for the approach that the attempt has taken if that is clear. */
  hint(problem: Problem): Promise<NextHint> {
    return revealHint(this.desk, problem);
  }

  /** Throws `WouldSpoil` for an unsolved problem, unless the learner has agreed. */
  async explain(problem: Problem, request: ExplainRequest = {}): Promise<string> {
    return revealExplanation(this.desk.progress, problem, request);
  }

  /** A lesson that is named counts as read, and leaves the plan. */
  async lessons(name?: string): Promise<LessonProgress[]> {
    const lessons = await (await import('./overview')).lessonsAt(this.desk, name);
    const { progress } = this.desk;
    if (name !== undefined && !progress.history().lessons?.includes(lessons[0].name)) {
      progress.record({ type: 'lesson', name: lessons[0].name });
    }
    return lessons;
  }

  // Cards and notes.

  /** Today's cards that have no answer yet. */
  async drill(): Promise<DrillCard[]> {
    return (await import('./drill')).todaysCards(this.desk);
  }

  async card(card: DrillCard): Promise<CardFront> {
    return (await import('./drill')).frontOf(this.desk, card);
  }

  /** Any outcome but `unbroken` takes the card out of today's drill. */
  async answerCard(
    card: DrillCard,
    answer: CardAnswer,
    { signal }: Control = {},
  ): Promise<CardOutcome> {
    const { answerCard } = await import('./drill');
    return cancellable(signal, () => answerCard(this.desk, card, answer));
  }

  notes(problem: Problem): OwnNotes {
    this.desk.progress.refuseDuringMock(problem);
    return readNotes(this.desk, problem);
  }

  /** Returns the file that holds it. */
  addNote(problem: Problem, text: string): Promise<string> {
    return addNote(this.desk, problem, text);
  }

  // What to work on.

  async open(problem: Problem): Promise<Opened> {
    return (await import('./start')).openProblem(this.desk, problem);
  }

  /** Opens the plan's first problem. `skipping` is put aside until tomorrow, if it is unsolved. */
  async next(filters: Filters = {}, skipping?: Problem): Promise<Opened | NothingNext> {
    const { progress } = this.desk;
    const own = skipping && progress.of(skipping);
    if (own && (own.round || own.solves.length === 0)) {
      progress.record({ type: 'park', problem: skipping.number });
    }
    return (await import('./start')).openNext(this.desk, filters);
  }

  async overview(filters: Filters = {}): Promise<Overview> {
    return (await import('./overview')).overviewOf(this.desk, filters);
  }

  async standing(problem: Problem): Promise<Standing> {
    const { standingsOf } = await import('./standing');
    return standingsOf([problem], await this.survey(), this.desk.progress.history(), this.now())[0];
  }

  async review(problem: Problem): Promise<Review | undefined> {
    return (await import('./summary')).reviewOf(this.desk, problem);
  }

  async plan(settings: PlanSettings = {}): Promise<Planned> {
    return (await import('./plan')).makePlan(this.desk, settings);
  }

  // Earlier attempts.

  /** Oldest first. */
  archive(problem: Problem): (Archived & { files: Files })[] {
    const { workspace } = this;
    return listArchive(workspace, problem).map((it) => ({
      ...it,
      files: readArchived(workspace, it),
    }));
  }

  /** The latest solution, and the one before it. */
  async difference(problem: Problem): Promise<{ before: SolutionText; after: SolutionText }> {
    return (await import('./summary')).differenceOf(this.desk, problem);
  }

  /** Gives a solved problem a clean stub in a new file, unless a round is already under way. */
  async beginReview(problem: Problem): Promise<Opened> {
    if (this.desk.progress.of(problem).round) return this.open(problem);
    return (await import('./start')).beginReview(this.desk, await loadProblem(problem));
  }

  async reset(problem: Problem): Promise<Replaced> {
    return (await import('./start')).resetAttempt(this.desk, await loadProblem(problem));
  }

  /** `place` is the archived attempt's number, as the learner typed it. */
  async restore(problem: Problem, place: string): Promise<Replaced> {
    return (await import('./start')).restoreAttempt(this.desk, await loadProblem(problem), place);
  }

  // Mock interviews.

  async beginInterview(
    settings: MockSettings,
  ): Promise<{ interview: Interview; archived: Problem[] }> {
    return (await import('./mock')).beginInterview(this.desk, settings);
  }

  /** The latest interview, finished or not. */
  async lastInterview(): Promise<Interview | undefined> {
    const { mock } = this.desk.progress.history();
    return mock && new (await import('./mock')).Interview(this.desk, mock);
  }

  /** The interview to go back to, for a command that names no problem or one of the interview's. */
  async openInterview(named?: Problem): Promise<Interview | undefined> {
    const { progress } = this.desk;
    const isOpen = named ? progress.isInMock(named) : progress.unfinishedMock();
    return isOpen ? this.lastInterview() : undefined;
  }

  /** Makes `root` a practice folder. */
  static async init(root: string): Promise<Initialised> {
    return (await import('./init')).initPracticeFolder(root);
  }
}

/** The engine works on files, so source text is one for as long as the call lasts. */
async function withFile<Request extends SourceText & { file?: string }, T>(
  request: Request,
  signal: AbortSignal | undefined,
  work: (request: Request) => Promise<T>,
): Promise<T> {
  if (!request.source) return cancellable(signal, () => work(request));
  const folder = realpathSync.native(mkdtempSync(path.join(os.tmpdir(), 'kata-')));
  try {
    const file = path.join(folder, `code.${request.source.language}`);
    writeFileSync(file, request.source.text);
    return await cancellable(signal, () => work({ ...request, file }));
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
