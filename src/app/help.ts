// The help that costs a grade: hints, the change that mends an attempt, and the explanation.
import path from 'node:path';
import type { Note, Repair, Result, Slow } from '../engine/judge/result';
import {
  type Approach,
  readApproaches,
  readExplanation,
  unfolded,
} from '../engine/library/explanation';
import type { Problem } from '../engine/library/problem';
import { readText } from '../support/decode';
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
  approach?: Approach;
}

/** The hints that the learner has asked for in this round. An interview shows none. */
export function hintsSoFar({ progress }: Desk, problem: Problem): Hint[] {
  if (progress.isInMock(problem)) return [];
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

/** One for the approach that the attempt has taken, if that is clear, or else the next of three. */
export async function revealHint(desk: Desk, problem: Problem): Promise<NextHint> {
  const { progress } = desk;
  progress.refuseDuringMock(problem);
  const general = generalHints(problem);
  if (general.length === 0) {
    throw new UserError(`${problem.heading} has no hints yet. They go in its explanation.md.`);
  }
  const { hasStep, nearestApproach } = await import('../engine/approach/nearest');
  const file = await desk.latestAttempt(problem);
  const approach = file === undefined ? undefined : nearestApproach(problem, file);
  const { hintsShown, approachHints = [] } = progress.of(problem);

  if (!approach || approach.fallsShort || approach.hints.length === 0) {
    const hint = general.at(hintsShown);
    if (hint) progress.record({ type: 'hint', problem: problem.number, hint: hintsShown + 1 });
    return { hint, hasMore: hintsShown + 1 < general.length, approach };
  }

  const solution = approach.number;
  // A step that looks written comes last rather than never, since it may be written wrongly.
  const [next, ...rest] = approach.hints
    .map(({ step }, index) => ({ hint: index + 1, isWritten: hasStep(file!, approach, step) }))
    .filter(({ hint }) => !approachHints.some((it) => it.solution === solution && it.hint === hint))
    .sort((a, b) => Number(a.isWritten) - Number(b.isWritten));
  if (next) progress.record({ type: 'hint', problem: problem.number, hint: next.hint, solution });
  return { hint: next && hintAt(approach, next.hint), hasMore: rest.length > 0, approach };
}

function generalHints(problem: Problem): Hint[] {
  const { hints } = readExplanation(problem);
  return hints.map((text, index) => ({ title: `Hint ${index + 1} of ${hints.length}`, text }));
}

function hintAt({ hints }: Approach, number: number): Hint {
  return { title: 'Hint for your approach', text: hints[number - 1].text };
}

/** The note that holds a change which mends the attempt, if the search found one. */
export function repairNote({ notes }: Result): Repair | Slow | undefined {
  return notes.filter(mayHoldChange).find((it) => it.kind === 'suspect' || it.change);
}

function mayHoldChange(note: Note): note is Repair | Slow {
  return note.kind === 'slow' || (note.kind === 'suspect' && !note.isDoubtful);
}

/** Whether asking for that change could still show one. */
export function canReveal({ notes }: Result): boolean {
  if (notes.some(({ kind }) => kind === 'no-repair')) return false;
  return notes.some((it) => mayHoldChange(it) && !it.isRevealed);
}

/** The result with that change shown. It counts as a hint, but uses up none of the written ones. */
export function revealRepair({ progress }: Desk, problem: Problem, result: Result): Result {
  progress.refuseDuringMock(problem);
  const note = repairNote(result);
  if (!note) {
    const isWanted = result.failure ?? result.notes.some(({ kind }) => kind === 'slow');
    return isWanted ? { ...result, notes: [...result.notes, { kind: 'no-repair' }] } : result;
  }
  if (!note.isRevealed) progress.record({ type: 'reveal', problem: problem.number });
  const notes = result.notes.map((it) => (it === note ? { ...note, isRevealed: true } : it));
  return { ...result, notes };
}

/** A front end asks the learner this question, and calls again with `spoil` if they agree. */
export class WouldSpoil extends UserError {
  constructor() {
    super(
      'You have not solved this yet, and reading the answer brings its review forward. Show it?',
    );
  }
}

export function refuseToSpoil({ progress }: Desk, problem: Problem, spoil = false): void {
  progress.refuseDuringMock(problem);
  const { round, solves } = progress.of(problem);
  if (!spoil && (round ? !round.sawSolution : solves.length === 0)) throw new WouldSpoil();
}

export interface ExplainRequest {
  /** The learner has agreed to read the answer to a problem that they have not solved. */
  spoil?: boolean;
  /** A page can fold hints and answers, and has links in place of commands. */
  isForPage?: boolean;
}

/** As Markdown, with each reference at the end of its own section. It may throw `WouldSpoil`. */
export function revealExplanation(
  desk: Desk,
  problem: Problem,
  { spoil, isForPage }: ExplainRequest = {},
): string {
  const { text } = readExplanation(problem);
  if (text.trim() === '' && problem.references().length === 0) {
    throw new UserError(`${problem.heading} has no explanation.md or reference solution yet.`);
  }
  refuseToSpoil(desk, problem, spoil);
  const sections = (isForPage ? text : unfolded(text)).split(/^(?=## )/m);
  const pattern = sections.findIndex((section) => section.startsWith('## The pattern\n'));
  const [main] = problem.details.patterns;
  if (main && pattern >= 0 && !isForPage)
    sections[pattern] += `\nFor the lesson: \`node kata learn ${main}\`\n\n`;

  for (const file of problem.references()) {
    const name = path.basename(file);
    const code = `\n\n\`\`\`\`typescript\n${readText(file).trimEnd()}\n\`\`\`\`\n\n`;
    const heading = new RegExp(`^## Solution ${/\d+/.exec(name)}\\b`);
    const index = sections.findIndex((section) => heading.test(section));
    if (index >= 0) sections[index] += code;
    else sections.push(`\n\n## ${name}${code}`);
  }
  desk.progress.record({ type: 'explain', problem: problem.number });
  return sections.join('');
}
