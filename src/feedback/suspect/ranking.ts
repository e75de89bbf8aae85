// Several edits may pass. This decides which line they point to, if they agree on one.
import type { Candidate } from './search';

export interface Pointer {
  candidate: Candidate;
  file: string;
  line: number;
}

/** An edit that costs this much more than another is no rival to it. */
export const MARGIN = 0.45;
/** How many times less likely an edit is for each unit of cost. */
const STEEPNESS = 60;
/** The share of the likelihood that the line must hold. */
const CONFIDENCE = 0.66;

/** Gives `undefined` where lines that have nothing to do with each other are about as likely. */
export function pointerFor(passing: Candidate[]): Pointer | undefined {
  const sorted = passing.toSorted((a, b) => a.cost - b.cost);
  const close = sorted.filter(({ cost }) => cost <= sorted[0].cost + MARGIN);
  // Ten ways to say the same thing on one line are not ten reasons to believe it.
  const rivals = close.filter(
    (it, index) => close.findIndex((other) => placeOf(other) === placeOf(it)) === index,
  );
  const weightOf = (list: Candidate[]): number =>
    list.reduce((sum, { cost }) => sum + STEEPNESS ** -cost, 0);

  const pointers = rivals.flatMap((candidate) =>
    candidate.edits.flatMap(({ file, lines }) =>
      lines.map((line) => {
        const support = rivals.filter(({ edits }) =>
          edits.some((it) => it.file === file && it.lines.includes(line)),
        );
        return { candidate, file, line, weight: weightOf(support) };
      }),
    ),
  );
  const best = pointers.reduce((most, it) => (it.weight > most.weight * 1.001 ? it : most));
  // One missing statement often fits in several gaps. Those are the same repair.
  const isSame = ({ edits: [edit] }: Candidate): boolean =>
    edit.rule === 'add' && edit.key === best.candidate.edits[0].key;
  const against = rivals.filter(
    (it) =>
      !isSame(it) &&
      !it.edits.some((edit) => edit.file === best.file && edit.lines.includes(best.line)),
  );
  return best.weight / (best.weight + weightOf(against)) >= CONFIDENCE ? best : undefined;
}

export function placeOf({ edits }: Candidate): string {
  return edits
    .map(({ file, lines }) => `${file} ${lines.toSorted().join()}`)
    .sort()
    .join();
}
