import shuffle from 'lodash/shuffle';
import type { Problem } from '../../library/problem';
import { UserError } from '../../support/errors';
import { plural } from '../../support/words';
import { byDifficulty } from '../plan/order';
import type { Standing } from '../plan/standing';
import { DAY_MS } from '../time';

const LATELY_MS = 14 * DAY_MS;

/** Draws problems not seen lately, and failing that the longest unseen. The easiest comes first. */
export function chooseMockProblems(standings: Standing[], count: number, now: number): Problem[] {
  const usable = standings.filter(
    ({ problem }) => !problem.details.draft && !problem.details.fault,
  );
  if (usable.length < count) {
    throw new UserError(
      `There ${usable.length === 1 ? 'is' : 'are'} only ${plural(usable.length, 'problem')} to draw from. Ask for fewer with --problems, or drop a filter.`,
    );
  }
  const recency = ({ seenAt = 0 }: Standing): number => (now - seenAt < LATELY_MS ? seenAt : 0);
  const pool = shuffle(usable).sort((a, b) => recency(a) - recency(b));

  const chosen: Problem[] = [];
  while (chosen.length < count) {
    const varied = pool.findIndex((it) => recency(it) === 0 && addsVariety(it.problem, chosen));
    chosen.push(pool.splice(Math.max(varied, 0), 1)[0].problem);
  }
  return chosen.sort(byDifficulty);
}

/** An interviewer would ask neither one topic twice nor two hard problems. */
function addsVariety({ details }: Problem, chosen: Problem[]): boolean {
  return chosen.every(
    ({ details: other }) =>
      other.topic !== details.topic &&
      !(other.difficulty === 'hard' && details.difficulty === 'hard'),
  );
}
