// Putting a stub, or an earlier attempt, in front of the learner, without losing what was there.
import fs from 'node:fs';
import path from 'node:path';
import { transform } from 'esbuild';
import { type LoadedProblem, loadProblem } from '../engine/library/load';
import type { Problem } from '../engine/library/problem';
import { isUntouchedStub } from '../engine/library/untouched';
import type { Workspace } from '../engine/library/workspace';
import { renderStub } from '../engine/spec/stub';
import { readText } from '../support/decode';
import { codeOf, UserError } from '../support/errors';
import { isFile, patiently, writeAtomically } from '../support/files';
import { languageOf } from '../engine/syntax/parse';
import { addToArchive, type Archived, type Files, listArchive, readArchived } from './archive';
import {
  attemptPath,
  attemptsAt,
  editedStub,
  hashOf,
  importsOf,
  lastSaved,
  type Survey,
} from './attempts';
import { type Choice, chooseNext } from './choose';
import type { Desk } from './desk';
import { lacksEntry } from './entries';
import { ALL, applyFilters, type Filters, findStudyList } from './filter';
import { isSubmission, matchFile, versionsOf } from './naming';
import type { Progress } from './progress/progress';
import { dueOf, standingsAt } from './standing';

/** A problem that is ready to be worked on. */
export interface Opened extends Started {
  problem: Problem;
  /** Why it was picked, where the learner did not name it. */
  choice?: Choice;
  /** The earlier solutions, which a review leaves as they are. */
  kept?: string[];
  /** How many recall cards are due, where the plan chose the problem. */
  cardsDue?: number;
  /** It has been solved, and no review is under way. */
  isSolved?: boolean;
}

/** Makes the attempt unless it exists, and notes that the learner has turned to it. */
export async function openProblem(desk: Desk, problem: Problem): Promise<Opened> {
  const { workspace, progress } = desk;
  const started = startAttempt(workspace, await loadProblem(problem), await desk.survey());
  const isClean = isUntouchedStub(readText(started.file));
  // A clean stub with no round was put there by hand, or by a reset that was cut short.
  if (started.how === 'created' || (isClean && !progress.of(problem).round)) {
    recordStart(progress, problem);
  } else {
    progress.record({ type: 'resume', problem: problem.number });
  }
  return { ...started, problem, isSolved: !progress.of(problem).round };
}

/** There is no problem to go on to. `nextReviewAt` is when there will be one. */
export interface NothingNext {
  problem?: undefined;
  list: string;
  nextReviewAt?: number;
  cardsDue: number;
}

/**
 * `list` becomes the study list from now on. The other filters narrow this one choice. Whoever gives
 * a filter wants another problem than the one that is open.
 */
export async function openNext(
  desk: Desk,
  { list, ...filters }: Filters,
): Promise<Opened | NothingNext> {
  const { progress } = desk;
  // First, so that a bad filter changes nothing.
  const standings = await standingsAt(desk);
  const isNarrowed = [list, ...Object.values(filters)].some((it) => it !== undefined);
  const pool = applyFilters(standings, filters).filter(
    ({ isOpen, parkedAt }) => !isNarrowed || !isOpen || parkedAt !== undefined,
  );
  if (list !== undefined)
    progress.record({ type: 'study', list: findStudyList(desk.problems, list) });
  const [history, now] = [progress.history(), progress.now()];
  const choice = chooseNext(standings, history, now, pool);
  const cardsDue = dueOf(standings).filter(({ comesAs }) => comesAs === 'card').length;
  if (choice) return { ...(await openChoice(desk, choice)), cardsDue };
  const coming = standings.map(({ dueAt = 0 }) => dueAt).filter((at) => at > now);
  return {
    list: history.studyList ?? ALL,
    nextReviewAt: coming.sort((a, b) => a - b)[0],
    cardsDue,
  };
}

/** A review starts from a clean stub, unless it is already under way. */
async function openChoice(desk: Desk, choice: Choice): Promise<Opened> {
  const { problem, reason } = choice;
  const hasAttempt = (await desk.attempts(problem)).length > 0;
  if (reason !== 'review' || !hasAttempt || desk.progress.of(problem).round) {
    return { ...(await openProblem(desk, problem)), choice };
  }
  return { ...(await beginReview(desk, await loadProblem(problem))), choice };
}

/** The stub gets a file of its own, so that a commit never shows a solution turned into a stub. */
export async function beginReview(desk: Desk, loaded: LoadedProblem): Promise<Opened> {
  const { problem } = loaded;
  if (editedStub(problem)) startAttempt(desk.workspace, loaded, await desk.survey());
  const kept = await desk.attempts(problem);
  const hashes: Record<string, string> = {};
  for (const file of kept) hashes[desk.show(file)] = (await hashOf(file)) ?? '';
  const ending = `.review${path.extname(lastSaved(kept) ?? '.ts')}`;
  const file = freeName(attemptPath(desk.workspace, problem).replace(/\.ts$/, ending));
  const stub = await stubFor(file, loaded);
  // First, because a watch may judge the old solution as soon as the folder changes.
  recordStart(desk.progress, problem, hashes);
  return { problem, file, how: createStub(file, stub), kept };
}

export interface Started {
  file: string;
  how: 'created' | 'existing' | 'moved-from-stub';
}

/** Makes sure that the problem has an attempt under `solutions/`. It never overwrites one. */
function startAttempt(workspace: Workspace, loaded: LoadedProblem, survey: Survey): Started {
  const { problem, spec } = loaded;
  // From the signature, never from stub.ts, so that an edited stub cannot spread.
  const cleanStub = renderStub(spec.signature);
  const stub = editedStub(problem);
  const existing = lastSaved(attemptsAt(problem, survey));
  if (existing && !stub) return { file: existing, how: 'existing' };

  fs.mkdirSync(workspace.solutions, { recursive: true });
  const usual = attemptPath(workspace, problem);
  // A clean stub holds nothing of the learner's, and left there it would fail every run.
  if (stub && isFile(usual) && readText(usual) === cleanStub) fs.rmSync(usual);
  const file = freeName(usual);
  if (!stub) return { file, how: createStub(file, cleanStub) };
  // The copy comes first: if anything fails, the code is still in at least one place.
  writeAtomically(file, fs.readFileSync(stub));
  writeAtomically(stub, cleanStub);
  return { file, how: 'moved-from-stub' };
}

/** Notes that the learner has a clean stub in front of them. */
export function recordStart(
  progress: Progress,
  { number, details }: Problem,
  kept?: Record<string, string>,
): void {
  progress.record({ type: 'start', problem: number, difficulty: details.difficulty, kept });
}

function createStub(file: string, stub: string | Buffer): Started['how'] {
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

function freeName(file: string): string {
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
export async function resetAttempt(desk: Desk, loaded: LoadedProblem): Promise<Replaced> {
  const { problem } = loaded;
  const current = await currentFiles(desk, loaded);
  const file = placeForStub(current, attemptPath(desk.workspace, problem));
  const stub = await stubFor(file, loaded);
  const replaced = await replace(desk, loaded, current, new Map([[file, stub]]));
  // Last, so that a reset that is cut short never makes old code count as a review.
  recordStart(desk.progress, problem);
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
  loaded: LoadedProblem,
  place: string,
): Promise<Replaced> {
  const { problem } = loaded;
  desk.progress.refuseDuringMock(problem);
  const entry = /^\d+$/.test(place) && listArchive(desk.workspace, problem)[Number(place) - 1];
  if (!entry) {
    throw new UserError(
      `${problem.heading} has no archived attempt "${place}". See them: node kata reset ${problem.number} --list`,
    );
  }
  const files = readArchived(desk.workspace, entry);
  if (files.size === 0) throw new UserError(`${entry.folder} is empty. Choose another attempt.`);
  const current = await currentFiles(desk, loaded);
  // First, because a watch may judge the old code the moment that it is back.
  const archived = new Date(entry.at).toISOString();
  desk.progress.record({ type: 'restore', problem: loaded.problem.number, archived });
  return replace(desk, loaded, current, files);
}

async function currentFiles(desk: Desk, loaded: LoadedProblem): Promise<string[]> {
  // Code in the problem's own stub.ts moves to solutions/ first, and is archived from there.
  if (editedStub(loaded.problem)) startAttempt(desk.workspace, loaded, await desk.survey());
  // A file that may be another problem's is never replaced.
  const isOwn = (file: string): boolean =>
    !matchFile(desk.problems, file).isInDoubt || !lacksEntry(file, loaded.problem);
  // An earlier submission that stayed behind would become the attempt.
  return (await desk.attempts(loaded.problem)).filter(isOwn).flatMap(versionsOf);
}

export async function stubFor(file: string, { spec }: LoadedProblem): Promise<Buffer> {
  const stub = renderStub(spec.signature);
  return Buffer.from(
    languageOf(file) === 'ts' ? stub : (await transform(stub, { loader: 'ts' })).code,
  );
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
  const stubs = await Promise.all(doomed.map((file) => stubFor(file, loaded)));

  const before: Files = new Map(
    doomed.map((file) => [file, patiently(file, () => fs.readFileSync(file))]),
  );
  const files = new Map([...before].filter(([, content], index) => !content.equals(stubs[index])));
  const entry = { files, helpers, now: desk.progress.now() };
  const archived = files.size > 0 ? addToArchive(desk.workspace, loaded.problem, entry) : undefined;
  refuseIfChanged(before, loaded.problem);

  const links = doomed.filter((file) => fs.lstatSync(file).isSymbolicLink());
  const targets = new Map(links.map((link) => [link, fs.realpathSync.native(link)]));
  // Removing comes first: on many disks, two names that differ in letter case are one file.
  for (const file of doomed) if (!next.has(file)) patiently(file, () => fs.rmSync(file));
  for (const [file, content] of next) writeAtomically(file, content);
  return { files: [...next.keys()], archived, targets };
}

function refuseIfChanged(before: Files, problem: Problem): void {
  if ([...before].every(([file, content]) => fs.readFileSync(file).equals(content))) return;
  throw new UserError(
    `Your attempt at ${problem.heading} was saved while it was being archived, so it was left as it is. Try again.`,
  );
}
