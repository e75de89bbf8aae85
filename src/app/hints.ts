// Which hint comes next: one for the approach that the attempt has taken, or else the next of three.
import { type Approach, readApproaches, readExplanation } from '../engine/library/explanation';
import type { Problem } from '../engine/library/problem';
import { UserError } from '../support/errors';
import type { Desk } from './desk';

export interface Hint {
  /** `Hint 1 of 3` */
  title: string;
  /** Markdown. */
  text: string;
}

export interface NextHint {
  /** Absent where all have been shown. */
  hint?: Hint;
  hasMore: boolean;
  /** What the attempt looks like, where that is clear. */
  approach?: Pick<Approach, 'name' | 'cost' | 'fallsShort'>;
}

/** The hints that the learner has asked for in this round. */
export function hintsSoFar({ progress }: Desk, problem: Problem): Hint[] {
  const { hintsShown, approachHints = [] } = progress.of(problem);
  const approaches = approachHints.length > 0 ? readApproaches(problem) : [];
  return [
    ...generalHints(problem).slice(0, hintsShown),
    ...approachHints.flatMap(({ solution, hint }) => {
      const approach = approaches.find(({ number }) => number === solution);
      return approach?.hints[hint - 1] ? [hintAt(approach, hint)] : [];
    }),
  ];
}

export async function revealHint(desk: Desk, problem: Problem): Promise<NextHint> {
  const { progress } = desk;
  progress.refuseDuringMock(problem);
  const general = generalHints(problem);
  if (general.length === 0) {
    throw new UserError(`${problem.heading} has no hints yet. They go in its explanation.md.`);
  }
  const { hasStep, nearestApproach } = await import('../engine/approach/nearest');
  const file = await desk.latestAttempt(problem);
  const nearest = file === undefined ? undefined : nearestApproach(problem, file);
  const approach = nearest && {
    name: nearest.name,
    cost: nearest.cost,
    fallsShort: nearest.fallsShort,
  };
  const { hintsShown, approachHints = [] } = progress.of(problem);

  if (!nearest || nearest.fallsShort || nearest.hints.length === 0) {
    const hint = general.at(hintsShown);
    if (hint) progress.record({ type: 'hint', problem: problem.number, hint: hintsShown + 1 });
    return { hint, hasMore: hintsShown + 1 < general.length, approach };
  }

  const solution = nearest.number;
  // A step that looks written comes last rather than never, since it may be written wrongly.
  const [next, ...rest] = nearest.hints
    .map(({ step }, index) => ({ hint: index + 1, isWritten: hasStep(file!, nearest, step) }))
    .filter(({ hint }) => !approachHints.some((it) => it.solution === solution && it.hint === hint))
    .sort((a, b) => Number(a.isWritten) - Number(b.isWritten));
  if (next) progress.record({ type: 'hint', problem: problem.number, hint: next.hint, solution });
  return { hint: next && hintAt(nearest, next.hint), hasMore: rest.length > 0, approach };
}

function generalHints(problem: Problem): Hint[] {
  const { hints } = readExplanation(problem);
  return hints.map((text, index) => ({ title: `Hint ${index + 1} of ${hints.length}`, text }));
}

function hintAt({ hints }: Approach, number: number): Hint {
  return { title: 'Hint for your approach', text: hints[number - 1].text };
}
