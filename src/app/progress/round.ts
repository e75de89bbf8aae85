import type { Difficulty } from '../../engine/library/problem';
import { MINUTE_MS } from '../time';

export const GRADES = ['again', 'hard', 'good', 'easy'] as const;
export type Grade = (typeof GRADES)[number];

/** A solve, or the answer to a card. */
export interface Graded {
  at: number;
  grade: Grade;
}

export function isStruggle(grade: Grade): boolean {
  return grade === 'again' || grade === 'hard';
}

/** One go at a problem, from the clean stub to the first accepted run. */
export interface Round {
  startedAt: number;
  /** Absent when the learner made the file, so that the real start is unknown. */
  difficulty?: Difficulty;
  /** Failed tries: runs in quick succession count once. */
  failedRuns: number;
  lastFailedAt?: number;
  hints: number;
  /** A repair, or a hint for the learner's own approach, was shown. It does not give the method away. */
  hadNudge?: boolean;
  sawSolution?: boolean;
  /** Code from an earlier round was brought back, so passing says nothing about memory. */
  usedOldCode?: boolean;
  activeMs: number;
  /** Some of the work may have been done in a gap that `activeMs` leaves out. */
  hadBreak?: boolean;
}

/** What an interviewer would allow. */
export const PAR_MINUTES: Record<Difficulty, number> = { easy: 15, medium: 25, hard: 40 };
/** The third hint gives the method away. */
const REVEALING_HINT = 3;
const MANY_FAILED_RUNS = 4;
/** Watch makes a run of every save, so a failure this soon after the last is the same try. */
const SAME_TRY_MS = MINUTE_MS;

export function countFailedTry(round: Round, at: number): void {
  if (at - (round.lastFailedAt ?? -Infinity) > SAME_TRY_MS) round.failedRuns++;
  round.lastFailedAt = at;
}

/** Whether all of the round was seen. */
export function isTimed({ difficulty, hadBreak }: Round): boolean {
  return difficulty !== undefined && !hadBreak;
}

export function gradeOf(round: Round): Grade {
  const { difficulty, failedRuns, hints, activeMs } = round;
  if (round.sawSolution || hints >= REVEALING_HINT) return 'again';

  const shareOfPar = activeMs / (PAR_MINUTES[difficulty ?? 'hard'] * MINUTE_MS);
  const hadHelp = hints > 0 || round.hadNudge;
  if (hadHelp || failedRuns >= MANY_FAILED_RUNS || shareOfPar > 1) return 'hard';
  return isTimed(round) && failedRuns === 0 && shareOfPar <= 1 / 2 ? 'easy' : 'good';
}
