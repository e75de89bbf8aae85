// What the learner is told after a solve, and how it differs from the one before.
import { statSync } from 'node:fs';
import path from 'node:path';
import type { Result } from '../engine/judge/result';
import { type Approach, readApproaches, readExplanation } from '../engine/library/explanation';
import type { Problem } from '../engine/library/problem';
import { cached } from '../support/cache';
import { decodeText, readText } from '../support/decode';
import { UserError } from '../support/errors';
import { isFile } from '../support/files';
import { readArchive } from './archive';
import type { Desk } from './desk';
import { readNotes } from './notes';
import type { Grade } from './progress/round';
import { type Comeback, comebackAt } from './schedule';
import type { RepeatedSlip } from './slips';
import { daysBetween } from './time';

/** A result with what the log adds to it, where the file is the learner's attempt. */
export interface Judged extends Result {
  summary?: SolveSummary;
  repeats?: RepeatedSlip[];
}

/** How a problem's last solve was graded, and when it comes back. */
export interface SolveSummary extends Comeback {
  grade: Grade;
  /** Until `dueAt`. */
  days: number;
  /** The solve fell short, and is graded anew if that is mended in this sitting. */
  isMendable: boolean;
  /** The reference that the attempt is nearest to, where that is clear. */
  own?: Approach;
  /** Both are held back while a shortfall can be mended, since they give the idea away. */
  best?: Approach;
  followUp?: { question: string; answer: string };
  /** After a review: the learner's notes, and whether `Kata.difference` has something to show. */
  notes?: string;
  hasDifference: boolean;
}

/** It is remembered, because the parser that it needs takes long to load. */
export async function approachOf(problem: Problem, file: string): Promise<Approach | undefined> {
  const sources = [file, ...problem.references()].map((it) => readText(it));
  const { number } = await cached(`${problem.folderName}.approach`, sources, async () => {
    const { nearestApproach } = await import('../engine/approach/nearest');
    return { number: nearestApproach(problem, file)?.number };
  });
  return readApproaches(problem).find((it) => it.number === number);
}

export function summaryOf(desk: Desk, problem: Problem, own?: Approach): SolveSummary | undefined {
  const { solves, round, mendable } = desk.progress.of(problem);
  const comeback = comebackAt(desk.progress.history(), problem, desk.now());
  if (!comeback || round) return undefined;
  const days = daysBetween(desk.now(), comeback.dueAt);
  const review = { ...comeback, days, grade: solves.at(-1)!.grade, isMendable: !!mendable };
  // Code that falls short does not have the cost of a good reference that it resembles.
  if (mendable) return { ...review, own: own?.fallsShort ? own : undefined, hasDifference: false };
  const followUps = followUpsOf(problem);
  return {
    ...review,
    own,
    best: readApproaches(problem).at(-1),
    followUp: followUps[(solves.length - 1) % followUps.length],
    notes: solves.length > 1 ? readNotes(desk, problem).text : undefined,
    hasDifference: earlierSolution(desk, problem) !== undefined,
  };
}

function followUpsOf(problem: Problem): { question: string; answer: string }[] {
  const items = (readExplanation(problem).followUps ?? '').split(/^- /m).slice(1);
  return items.map((item) => {
    const [question, answer = ''] = item.replace(/^ {2}/gm, '').split(/<details>\s*<summary>.*/);
    return {
      question: question.trim().replace(/\s+/g, ' '),
      answer: answer.replace('</details>', '').trim(),
    };
  });
}

export interface SolutionText {
  file: string;
  text: string;
}

/** One with no `place` in the archive is still a file in `solutions/`. */
export type EarlierAttempt = {
  at: number;
  place?: number;
  files: { name: string; text: string }[];
};

/** Newest first. A mock interview shows none. */
export async function earlierAttempts(desk: Desk, problem: Problem): Promise<EarlierAttempt[]> {
  if (desk.progress.isInMock(problem)) return [];
  const archived = readArchive(desk.workspace, problem).map(({ at, files }, index) => ({
    at,
    place: index + 1,
    files: [...files].map(([file, bytes]) => ({ name: desk.show(file), text: decodeText(bytes) })),
  }));
  const present = (await desk.attempts(problem)).map((file) => ({
    at: statSync(file).mtimeMs,
    files: [{ name: desk.show(file), text: readText(file) }],
  }));
  return [...archived, ...present].sort((a, b) => b.at - a.at);
}

/** The solution before the latest one: in the archive after a reset, or else in its own file. */
function earlierSolution(desk: Desk, problem: Problem): SolutionText | undefined {
  const [earlier, latest] = desk.progress.of(problem).solves.slice(-2);
  if (!latest) return undefined;
  const file = path.resolve(desk.workspace.root, earlier.file!);
  for (const entry of readArchive(desk.workspace, problem).filter(({ at }) => at >= earlier.at)) {
    const bytes = entry.files.get(file);
    const copy = path.join(entry.folder, path.relative(desk.workspace.solutions, file));
    if (bytes) return { file: copy, text: decodeText(bytes) };
  }
  return earlier.file !== latest.file && isFile(file) ? { file, text: readText(file) } : undefined;
}

/** The latest solution, and the one before it. */
export async function differenceOf(
  desk: Desk,
  problem: Problem,
): Promise<{ before: SolutionText; after: SolutionText }> {
  desk.progress.refuseDuringMock(problem);
  const { round, solves } = desk.progress.of(problem);
  const before = round ? undefined : earlierSolution(desk, problem);
  const solved = before && path.resolve(desk.workspace.root, solves.at(-1)!.file!);
  const file = solved && isFile(solved) ? solved : await desk.latestAttempt(problem);
  if (before && file) return { before, after: { file, text: readText(file) } };
  throw new UserError(
    `There are no two solutions of ${problem.heading} to compare. There will be once you have solved it again in a review.`,
  );
}
