// Several edits may pass. This decides which line they point at, if they agree on one.
import { byCost, type Candidate, placeOf } from './candidates';
import type { Edit } from './rules/edit';

/** A candidate, and the one of its lines that the note names. */
export interface Choice {
  candidate: Candidate;
  file: string;
  line: number;
  /** No line that has nothing to do with this one is about as likely. */
  isClear: boolean;
}

/** An edit that costs this much more than another is no rival to it. */
export const MARGIN = 0.3;
/** How many times less likely an edit is for each unit of cost. */
const STEEPNESS = 60;
/** The share of the likelihood that the line must hold. */
const CONFIDENCE = 0.54;
const ORIGINAL = 0.3;

export function choose(passing: Candidate[]): Choice {
  const sorted = passing
    .filter((it) => !isRoundabout(it, passing))
    .map((it) => (wasCopied(it, passing) ? { ...it, cost: it.cost + ORIGINAL } : it))
    .sort(byCost);
  const close = sorted.filter(({ cost }) => cost <= sorted[0].cost + MARGIN);
  // Ten ways to say the same thing on one line are not ten reasons to believe it.
  const rivals = close.filter(
    (it, index) => close.findIndex((other) => placeOf(other) === placeOf(it)) === index,
  );
  const weightOf = (list: Candidate[]): number =>
    list.reduce((sum, { cost }) => sum + STEEPNESS ** -cost, 0);

  const choices = rivals.flatMap((candidate) =>
    candidate.edits.flatMap(({ file, lines }) =>
      lines.map((line) => {
        const support = rivals.filter(({ edits }) =>
          edits.some((it) => it.file === file && it.lines.includes(line)),
        );
        return { candidate, file, line, weight: weightOf(support) };
      }),
    ),
  );
  const best = choices.reduce((most, it) => (it.weight > most.weight * 1.001 ? it : most));
  // One missing statement often fits in several gaps. Those are the same repair.
  const [first] = best.candidate.edits;
  const isSame = ({ edits: [edit] }: Candidate): boolean =>
    (!!openingOf(first) && openingOf(edit) === openingOf(first)) ||
    (!!first.added && !!edit.added && Math.abs(edit.lines[0] - best.line) <= 2);
  const against = rivals.filter(
    (it) =>
      !isSame(it) &&
      !it.edits.some((edit) => edit.file === best.file && edit.lines.includes(best.line)),
  );
  return { ...best, isClear: best.weight / (best.weight + weightOf(against)) >= CONFIDENCE };
}

/** Several edits are no rival to a single one that is as common a slip as the rarest of them. */
function isRoundabout({ edits }: Candidate, all: Candidate[]): boolean {
  const rarest = Math.max(...edits.map(({ cost }) => cost));
  return edits.length > 1 && all.some((it) => it.edits.length === 1 && it.edits[0].cost <= rarest);
}

/** The same for `k %= n` and `k %= nums.length`, and for `sum = 0` and a move of `let sum = 0`. */
function openingOf({ added = '', moved }: Edit): string {
  return moved ? `${moved} = ` : (/^\S+ [-+*/%]?= /.exec(added)?.[0] ?? added);
}

/** Where one renaming mends either of two lines, the second is a copy that was left unchanged. */
function wasCopied({ edits: [edit, ...more] }: Candidate, all: Candidate[]): boolean {
  const isOneLine = more.every(({ key, lines }) => key === edit.key && lines[0] === edit.lines[0]);
  if (!isOneLine || !/^(another variable|a name)/.test(edit.rule)) return false;
  return all.some(({ edits: [other] }) => other.key === edit.key && other.lines[0] > edit.lines[0]);
}
