import path from 'node:path';
import type { Repair, Result, Slow } from '../engine/judge/result';
import { readExplanation, unfolded } from '../engine/library/explanation';
import type { Problem } from '../engine/library/problem';
import { readText } from '../support/decode';
import { UserError } from '../support/errors';
import type { Progress } from './progress/progress';

/** The note that holds a change which mends the attempt, if the search found one. */
export function repairNote({ notes }: Result): Repair | Slow | undefined {
  return notes
    .filter((it) => it.kind === 'suspect' || it.kind === 'slow')
    .find((it) => it.kind === 'suspect' || it.change);
}

/** The result with that change shown. It counts as a hint, but uses up none of the written ones. */
export function revealRepair(progress: Progress, problem: Problem, result: Result): Result {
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

export function refuseToSpoil(progress: Progress, problem: Problem, spoil = false): void {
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

/** The explanation as Markdown, with each reference at the end of its own section. */
export function revealExplanation(
  progress: Progress,
  problem: Problem,
  { spoil, isForPage }: ExplainRequest,
): string {
  const { text } = readExplanation(problem);
  if (text.trim() === '' && problem.references().length === 0) {
    throw new UserError(`${problem.heading} has no explanation.md or reference solution yet.`);
  }
  refuseToSpoil(progress, problem, spoil);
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
  progress.record({ type: 'explain', problem: problem.number });
  return sections.join('');
}
