// The kinds of fault that a learner has met, so that the second time can point to the first.
import type { Note, Waste } from '../engine/judge/result';
import type { Problem } from '../engine/library/problem';
import type { Desk } from './desk';
import type { Slip } from './progress/events';
import { type PracticeHistory, slipKey } from './progress/history';
import type { Standing } from './standing';

/** What the log and `--json` call each kind of waste. */
export const CAUSES: Record<Waste['kind'], string> = {
  'no-memo': 'repeated-calls',
  'key-always-new': 'memo-misses',
  'many-keys': 'memo-misses',
  'memo-ignored': 'memo-misses',
  'new-memo': 'memo-misses',
  'not-stored': 'memo-misses',
  'not-found': 'memo-misses',
  unmarked: 'revisits',
  'mark-ignored': 'revisits',
  'late-mark': 'revisits',
  'queued-again': 'revisits',
  restart: 'revisits',
  'built-in': 'costly-built-in',
  logging: 'logging',
  loops: 'nested-loops',
  choices: 'nested-loops',
};

const SHOWN_SLIPS = 3;
const TRAPS_LESSON = 'javascript-traps';
const LESSONS_BY_CAUSE: Record<string, string> = {
  'repeated-calls': 'dynamic-programming',
  'memo-misses': 'dynamic-programming',
  'costly-built-in': TRAPS_LESSON,
  logging: TRAPS_LESSON,
};

export interface CommonSlip extends Slip {
  /** In how many rounds. */
  times: number;
  titles: string[];
  lesson?: string;
}

/** A slip of this run that is not the learner's first of its kind. */
export interface RepeatedSlip extends Slip {
  /** Of the other problems. With none, it was an earlier round of this one. */
  titles: string[];
}

function slipOf(note: Note): Slip | [] {
  if (note.kind === 'mistake') return { kind: 'mistake', name: note.flaw };
  if (note.kind === 'trap') return { kind: 'trap', name: note.trap };
  return note.kind === 'slow' ? { kind: 'slow', name: CAUSES[note.waste.kind] } : [];
}

/** Records each slip once in a round, and returns those that the learner has met before it. */
export function recordSlips(desk: Desk, problem: Problem, notes: Note[]): RepeatedSlip[] {
  const { progress, problems } = desk;
  const slips = new Map(notes.flatMap(slipOf).map((slip) => [slipKey(slip), slip]));
  return [...slips].flatMap(([key, slip]) => {
    const isNew = !progress.of(problem).slips?.includes(key);
    if (isNew) progress.record({ type: 'slip', problem: problem.number, ...slip });
    const { rounds = {} } = progress.history().slips?.[key] ?? {};
    const others = problems.filter((it) => it.number !== problem.number && it.number in rounds);
    const isRepeated = others.length > 0 || rounds[problem.number] > 1;
    return isRepeated ? { ...slip, titles: others.map(({ details }) => details.title) } : [];
  });
}

/** Among these problems. One that is in an interview is left out, as its slip would be a hint. */
export function commonestSlips(
  { slips = {} }: PracticeHistory,
  standings: Standing[],
): CommonSlip[] {
  return Object.values(slips)
    .flatMap(({ kind, name, rounds }) => {
      const met = standings.filter((it) => it.problem.number in rounds && !it.isInMock);
      if (met.length === 0) return [];
      const general = kind === 'trap' ? TRAPS_LESSON : kind === 'slow' && LESSONS_BY_CAUSE[name];
      return {
        kind,
        name,
        times: met.reduce((total, { problem }) => total + rounds[problem.number], 0),
        titles: met.map(({ problem }) => problem.details.title),
        lesson: general || met[0].patterns[0],
      };
    })
    .sort((a, b) => b.times - a.times)
    .slice(0, SHOWN_SLIPS);
}
