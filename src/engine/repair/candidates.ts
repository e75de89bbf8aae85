// What the search tries: one edit, the same edit in several places, or two different ones.
import type { Code } from './edits/code';
import { type Edit, overlap } from './edits/edit';

export type FileEdit = Edit & { file: string };

export interface Candidate {
  edits: FileEdit[];
  cost: number;
}

/** The same slip in a second place is hardly a second slip. */
const REPEAT_COST = 0.7;
const MOST_REPEATED_COST = 2.5;
const PAIR_COST = 2;
/** A bound that is too tight at one end is often too tight at the other. */
const MIRRORED: Record<string, string> = {
  'operator > >=': 'operator < <=',
  'operator >= >': 'operator <= <',
};

export function byCost(a: Candidate, b: Candidate): number {
  return a.cost - b.cost;
}

/** Where two rules make the same edit, the cheaper one counts. */
export function singles(codes: Map<string, Code>, make: (code: Code) => Edit[]): Candidate[] {
  return [...codes].flatMap(([file, code]) => {
    const distinct = new Map<string, Candidate>();
    for (const edit of make(code)) {
      const id = JSON.stringify(edit.splices);
      const { cost } = edit;
      if (cost < (distinct.get(id)?.cost ?? Infinity))
        distinct.set(id, { edits: [{ ...edit, file }], cost });
    }
    return [...distinct.values()];
  });
}

/** The same edit in two places, or in all of a few. */
export function repeats(candidates: Candidate[]): Candidate[] {
  const groups = new Map<string, FileEdit[]>();
  for (const {
    edits: [edit],
    cost,
  } of candidates) {
    // Two variables that were taken for each other are wrong in both directions.
    const key =
      edit.rule === 'variable'
        ? edit.key.split(' ').sort().join(' ')
        : (MIRRORED[edit.key] ?? edit.key);
    if (cost <= MOST_REPEATED_COST) groups.set(key, [...(groups.get(key) ?? []), edit]);
  }
  return [...groups.values()].flatMap((group) => {
    const reach = group.length > 8 ? 3 : 8;
    const pairs = group.flatMap((first, index) =>
      group.slice(index + 1, index + reach).map((second) => [first, second]),
    );
    const extra = REPEAT_COST + Math.min(0.5, (group.length - 2) / 10);
    return [...pairs, ...(group.length > 2 && group.length <= 4 ? [group] : [])]
      .filter(areApart)
      .map((edits) => ({ edits, cost: Math.max(...edits.map(({ cost }) => cost)) + extra }));
  });
}

/** Each of the first with each of the second, cheapest first. */
export function pairs(firsts: Candidate[], seconds: Candidate[]): Candidate[] {
  return firsts
    .flatMap((first, index) =>
      seconds.slice(firsts === seconds ? index + 1 : 0).map((second) => ({
        edits: [...first.edits, ...second.edits],
        cost: first.cost + second.cost + PAIR_COST,
      })),
    )
    .filter(({ edits }) => areApart(edits))
    .sort(byCost);
}

function areApart(edits: FileEdit[]): boolean {
  return edits.every((a, index) =>
    edits.slice(0, index).every((b) => a.file !== b.file || !overlap(a.splices, b.splices)),
  );
}

/** The same for candidates that would point at the same lines. */
export function placeOf({ edits }: Candidate): string {
  const places = edits.map(({ file, lines }) => `${file} ${lines.toSorted().join()}`);
  return places.sort().join();
}
