// What the search tries: one edit, the same edit in several places, or two different ones.
import { type Edit, overlap } from './rules/edit';

export interface Candidate {
  edits: Edit[];
  cost: number;
  /** It passes, but the code still reads past an end, or makes a NaN. */
  hasStrayReads?: boolean;
}

/** The same slip in a second place is hardly a second slip. */
const REPEAT_COST = 0.7;
/** As in `counts.set(key, counts.get(key) - 1)`. */
const SAME_LINE_COST = 0.5;
const MOST_REPEATED_COST = 2.5;
const PAIR_COST = 2;

export function byCost(a: { cost: number }, b: { cost: number }): number {
  return a.cost - b.cost;
}

export function alone(edit: Edit): Candidate {
  return { edits: [edit], cost: edit.cost };
}

/** The same edit in two places, or in all of a few, in the file or on one line. */
export function repeats(edits: Edit[]): Candidate[] {
  const groups = new Map<string, Edit[]>();
  // One statement fits in very many gaps, and is seldom missing from two.
  for (const edit of edits.filter(({ cost, added }) => cost <= MOST_REPEATED_COST && !added)) {
    // A bound that is too tight at one end often is at the other, and two things that were taken for
    // each other are wrong in both directions.
    const sides = edit.key.replaceAll('>', '<').split(' → ');
    const key = edit.rule + (edit.rule.includes('bound') ? sides : sides.sort()).join();
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(edit);
  }
  return [...groups.values()].flatMap((group) => {
    group.sort((a, b) => a.splices[0].start - b.splices[0].start);
    const reach = group.length > 8 ? 3 : 8;
    const pairs = group.flatMap((first, index) =>
      group.slice(index + 1, index + reach).map((second) => [first, second]),
    );
    const extra = REPEAT_COST + Math.min(0.5, (group.length - 2) / 10);
    const lines = [...new Set(group.map(({ lines }) => lines[0]))];
    const rows = lines.map((line) => group.filter(({ lines }) => lines[0] === line));
    const wholes = rows.length > 1 ? [group, ...rows] : [group];
    const extraOf = (edits: Edit[]): number =>
      edits.every(({ lines }) => lines[0] === edits[0].lines[0]) ? SAME_LINE_COST : extra;
    return [...pairs, ...wholes.filter(({ length }) => length > 2 && length <= 4)]
      .filter((edits) => areApart(edits) && edits.some(({ isAside }) => !isAside))
      .map((edits) => ({
        edits,
        cost: Math.max(...edits.map(({ cost }) => cost)) + extraOf(edits),
      }));
  });
}

/** Each with each, for two slips that spoil every case, so that neither shows the way alone. */
export function pairs(few: Candidate[]): Candidate[] {
  return few
    .flatMap((first, index) =>
      few.slice(index + 1).map(({ edits, cost }) => ({
        edits: [...first.edits, ...edits],
        cost: first.cost + cost + PAIR_COST,
      })),
    )
    .filter(({ edits }) => areApart(edits));
}

function areApart(edits: Edit[]): boolean {
  return edits.every((a, index) =>
    edits.slice(0, index).every((b) => a.file !== b.file || !overlap(a.splices, b.splices)),
  );
}

/** The same for candidates that would point at the same lines. */
export function placeOf({ edits }: Candidate): string {
  const places = edits.map(({ file, lines }) => `${file} ${lines.toSorted().join()}`);
  return places.sort().join();
}
