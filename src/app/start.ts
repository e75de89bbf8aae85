// Putting a stub, or an earlier attempt, in front of the learner, without losing what was there.
import fs from 'node:fs';
import path from 'node:path';
import { type LoadedProblem, loadProblem } from '../engine/library/load';
import type { Problem } from '../engine/library/problem';
import { isUntouchedStub } from '../engine/library/untouched';
import { renderStub } from '../engine/spec/stub';
import { type Language, languageOf } from '../engine/syntax/parse';
import { readText } from '../support/decode';
import { codeOf, UserError } from '../support/errors';
import { isFile, patiently, writeAtomically } from '../support/files';
import { addToArchive, type Archived, type Files, readArchive, textHash } from './archive';
import { type Attempt, attemptPath, editedStub, importsOf, lastSaved } from './attempts';
import { type Offer, chooseNext } from './choose';
import type { Desk } from './desk';
import { lacksEntry } from './entries';
import { ALL, applyFilters, type Filters, findStudyList } from './filter';
import { isSolvedIn } from './lessons';
import { isSubmission, matchFile, versionsOf } from './naming';
import { dueOf, situationAt } from './standing';

/** A problem that is ready to be worked on. */
export interface Opened extends Attempt {
  how: 'created' | 'existing' | 'moved-from-stub';
  /** Why it was picked, where the learner did not name it. */
  choice?: Offer;
  /** The choice's lesson works through this very problem. */
  isInLesson?: boolean;
  /** The earlier solutions, which a review leaves as they are. */
  kept?: string[];
  /** How many recall cards are due, where the plan chose the problem. */
  cardsDue?: number;
  /** It has been solved, and no review is under way. */
  isSolved?: boolean;
}

/** Makes the attempt unless it exists, and notes that the learner has turned to it. */
export async function openProblem(desk: Desk, problem: Problem): Promise<Opened> {
  const { progress } = desk;
  const loaded = await loadProblem(problem);
  const moved = moveEditedStub(desk, loaded);
  const existing = moved ?? (await desk.latestAttempt(problem));
  const file = existing ?? freeName(attemptPath(desk.workspace, problem));
  const how = existing ? 'existing' : createStub(file, await stubIn(languageOf(file), loaded));
  // A clean stub with no round was put there by hand, or by a reset that was cut short.
  if (how === 'created' || (isUntouchedStub(readText(file)) && !progress.of(problem).round)) {
    recordStart(desk, problem);
  } else {
    progress.record({ type: 'resume', problem: problem.number });
  }
  const isSolved = !progress.of(problem).round;
  return { problem, file, how: moved ? 'moved-from-stub' : how, isSolved };
}

/** There is no problem to go on to. `nextReviewAt` is when there will be one. */
export interface NothingNext {
  problem?: undefined;
  list: string;
  nextReviewAt?: number;
  cardsDue: number;
}

/**
 * Opens the plan's first problem. `list` becomes the study list from now on, and the other filters
 * narrow this one choice. `skipping` is put aside until tomorrow, if it is unsolved.
 */
export async function openNext(
  desk: Desk,
  { list, ...filters }: Filters = {},
  skipping?: Problem | 'the open one',
): Promise<Opened | NothingNext> {
  const { progress } = desk;
  if (skipping) await putAside(desk, skipping);
  const { standings, now } = await situationAt(desk);
  // Whoever gives a filter wants another problem than the one that is open.
  const isNarrowed = [list, ...Object.values(filters)].some((it) => it !== undefined);
  // First, so that a bad filter changes nothing.
  const pool = applyFilters(standings, filters).filter(
    ({ isOpen, parkedAt }) => !isNarrowed || !isOpen || parkedAt !== undefined,
  );
  if (list !== undefined)
    progress.record({ type: 'study', list: findStudyList(desk.problems, list) });
  const history = progress.history();
  const choice = chooseNext({ standings, history, now }, pool);
  const cardsDue = dueOf(standings, 'card').length;
  if (!choice) {
    const coming = standings.map(({ dueAt = 0 }) => dueAt).filter((at) => at > now);
    const [nextReviewAt] = coming.sort((a, b) => a - b);
    return { list: history.studyList ?? ALL, nextReviewAt, cardsDue };
  }
  const { problem, reason, lesson } = choice;
  const opened = await (reason === 'review' ? beginReview : openProblem)(desk, problem);
  return { ...opened, choice, cardsDue, isInLesson: !!lesson && isSolvedIn(lesson, problem) };
}

async function putAside(desk: Desk, problem: Problem | 'the open one'): Promise<void> {
  if (problem === 'the open one') {
    const first = chooseNext(await situationAt(desk));
    return first?.reason === 'unfinished' ? putAside(desk, first.problem) : undefined;
  }
  const { round, solves } = desk.progress.of(problem);
  if (round || solves.length === 0) desk.progress.record({ type: 'park', problem: problem.number });
}

/** Whether the problem has a solution on the disk, and no round under way. */
export async function isReviewable(desk: Desk, problem: Problem): Promise<boolean> {
  const { solves, round } = desk.progress.of(problem);
  return solves.length > 0 && !round && (await desk.attempts(problem)).length > 0;
}

/** The stub gets a file of its own, so that a commit never shows a solution turned into a stub. */
export async function beginReview(desk: Desk, problem: Problem): Promise<Opened> {
  if (!(await isReviewable(desk, problem))) return openProblem(desk, problem);
  const loaded = await loadProblem(problem);
  moveEditedStub(desk, loaded);
  const kept = await desk.attempts(problem);
  const hashes = Object.fromEntries(kept.map((file) => [desk.show(file), textHash(file)]));
  const ending = `.review${path.extname(lastSaved(kept)!)}`;
  const file = freeName(attemptPath(desk.workspace, problem).replace(/\.ts$/, ending));
  const stub = await stubIn(languageOf(file), loaded);
  // First, because a watch may judge the old solution as soon as the folder changes.
  recordStart(desk, problem, hashes);
  return { problem, file, how: createStub(file, stub), kept };
}

/** Code in the problem's own `stub.ts` goes to a new file under `solutions/`, which is returned. */
function moveEditedStub({ workspace }: Desk, { problem, spec }: LoadedProblem): string | undefined {
  const stub = editedStub(problem);
  if (!stub) return undefined;
  const cleanStub = renderStub(spec.signature);
  const usual = attemptPath(workspace, problem);
  // A clean stub holds nothing of the learner's, and left there it would fail every run.
  if (isFile(usual) && readText(usual) === cleanStub) fs.rmSync(usual);
  const file = freeName(usual);
  // The copy comes first: if anything fails, the code is still in at least one place.
  writeAtomically(file, fs.readFileSync(stub));
  writeAtomically(stub, cleanStub);
  return file;
}

/** Notes that the learner has a clean stub in front of them. */
function recordStart(desk: Desk, problem: Problem, kept?: Record<string, string>): void {
  const { difficulty } = problem.details;
  desk.progress.record({ type: 'start', problem: problem.number, difficulty, kept });
}

/** It never overwrites a file. */
function createStub(file: string, stub: string): Opened['how'] {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  try {
    fs.writeFileSync(file, stub, { flag: 'wx' });
    return 'created';
  } catch (error) {
    // Another process has just made it.
    if (codeOf(error) === 'EEXIST') return 'existing';
    // What a full disk took of the stub would later pass for the learner's attempt.
    if (fs.existsSync(file)) fs.rmSync(file);
    throw error;
  }
}

export function freeName(file: string): string {
  const { dir, name, ext } = path.parse(file);
  let candidate = file;
  for (let copy = 2; fs.existsSync(candidate); copy++) {
    candidate = path.join(dir, `${name}.${copy}${ext}`);
  }
  return candidate;
}

export interface Replaced {
  /** The files that are now the attempt. */
  files: string[];
  /** Where the old ones went. Absent if they held nothing of the learner's. */
  archived?: Archived;
  /** For each old file that was a symbolic link, where it led. */
  targets: Map<string, string>;
}

/** Archives every attempt at the problem, and leaves one clean stub. */
export async function resetAttempt(desk: Desk, problem: Problem): Promise<Replaced> {
  const loaded = await loadProblem(problem);
  const current = await currentFiles(desk, loaded);
  const file = placeForStub(current, attemptPath(desk.workspace, problem));
  const stub = Buffer.from(await stubIn(languageOf(file), loaded));
  const replaced = await replace(desk, loaded, current, new Map([[file, stub]]));
  // Last, so that a reset that is cut short never makes old code count as a review.
  recordStart(desk, problem);
  return replaced;
}

/**
 * Under the learner's own name for the attempt, which their editor has open. But NeetCode's next sync
 * would overwrite a submission, so only its language is kept.
 */
function placeForStub(current: string[], usual: string): string {
  const named = lastSaved(current.filter((file) => !isSubmission(file)));
  return named ?? usual.replace(/\.ts$/, path.extname(current.at(-1) ?? usual));
}

/** Archives the present attempt, and puts an earlier one in its place. `place` counts from 1. */
export async function restoreAttempt(
  desk: Desk,
  problem: Problem,
  place: string,
): Promise<Replaced> {
  const loaded = await loadProblem(problem);
  desk.progress.refuseDuringMock(problem);
  const entry = /^\d+$/.test(place) && readArchive(desk.workspace, problem)[Number(place) - 1];
  if (!entry) {
    throw new UserError(
      `${problem.heading} has no archived attempt "${place}". See them: node kata reset ${problem.number} --list`,
    );
  }
  const { files, folder, at } = entry;
  if (files.size === 0) throw new UserError(`${folder} is empty. Choose another attempt.`);
  const current = await currentFiles(desk, loaded);
  // First, because a watch may judge the old code the moment that it is back.
  const archived = new Date(at).toISOString();
  desk.progress.record({ type: 'restore', problem: problem.number, archived });
  return replace(desk, loaded, current, files);
}

async function currentFiles(desk: Desk, loaded: LoadedProblem): Promise<string[]> {
  moveEditedStub(desk, loaded);
  // A file that may be another problem's is never replaced.
  const isOwn = (file: string): boolean =>
    !matchFile(desk.problems, file).isInDoubt || !lacksEntry(file, loaded.problem);
  // An earlier submission that stayed behind would become the attempt.
  return (await desk.attempts(loaded.problem)).filter(isOwn).flatMap(versionsOf);
}

/** From the signature, never from `stub.ts`, so that an edited stub cannot spread. */
export async function stubIn(language: Language, { spec }: LoadedProblem): Promise<string> {
  const stub = renderStub(spec.signature);
  if (language === 'ts') return stub;
  return (await (await import('esbuild')).transform(stub, { loader: 'ts' })).code;
}

/** Nothing is touched until its copy is safe, so this may be killed at any point. */
async function replace(
  desk: Desk,
  loaded: LoadedProblem,
  current: string[],
  next: Files,
): Promise<Replaced> {
  const doomed = [...new Set([...current, ...next.keys()])].filter(isFile);
  const helpers = (await Promise.all(doomed.map(importsOf))).flat();
  const stubs = await Promise.all(doomed.map((file) => stubIn(languageOf(file), loaded)));

  const before: Files = new Map(
    doomed.map((file) => [file, patiently(file, () => fs.readFileSync(file))]),
  );
  const files = new Map(
    [...before].filter(([, content], index) => String(content) !== stubs[index]),
  );
  const entry = { files, helpers, now: desk.now() };
  const archived = files.size > 0 ? addToArchive(desk.workspace, loaded.problem, entry) : undefined;
  if ([...before].some(([file, content]) => !fs.readFileSync(file).equals(content))) {
    throw new UserError(
      `Your attempt at ${loaded.problem.heading} was saved while it was being archived, so it was left as it is. Try again.`,
    );
  }

  const links = doomed.filter((file) => fs.lstatSync(file).isSymbolicLink());
  const targets = new Map(links.map((link) => [link, fs.realpathSync.native(link)]));
  // Removing comes first: on many disks, two names that differ in letter case are one file.
  for (const file of doomed) if (!next.has(file)) patiently(file, () => fs.rmSync(file));
  for (const [file, content] of next) writeAtomically(file, content);
  return { files: [...next.keys()], archived, targets };
}
