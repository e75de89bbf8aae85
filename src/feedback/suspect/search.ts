// Looks for the edits that make an attempt pass a sample of its cases, the likeliest first.
import { additionsTo, changesTo, LEAST_ADDITION_COST } from '../../syntax/edits';
import { Code } from '../../syntax/edits/code';
import { type Edit, overlap } from '../../syntax/edits/edit';
import { parse } from '../../syntax/parse';
import { KIND_HOOKS } from './kinds';
import { MARGIN } from './ranking';
import { type Sample, spread } from './sample';
import type { Test } from './suspect.probe';
import type { Tryout } from './tryout';

export type FileEdit = Edit & { file: string };

/** One edit, or a few that work together. */
export interface Candidate {
  edits: FileEdit[];
  cost: number;
}

/** In steps, so that a busy machine gives the same note. Each is about 0.6 s on a quiet one. */
const SINGLE_WORK = 16e6;
const TOTAL_WORK = 24e6;
const MAX_LOST_BATCHES = 2;
const ROUND = 64;
/** The same slip in a second place is hardly a second slip. */
const REPEAT_COST = 0.7;
/** Two slips that have nothing in common are looked for only among the commonest. */
const PAIRED_COST = 2.2;
const PARTIAL_REPAIRS = 4;

export class Search {
  /** In the order of their cost. */
  private waiting: Candidate[] = [];
  private hasAdditions = false;
  private readonly tests: Test[];
  /** Those that mend the first failing test, but not all. */
  private readonly promising: Candidate[] = [];

  private constructor(
    private readonly tryout: Tryout,
    private readonly sample: Sample,
    private readonly codes: Map<string, Code>,
    private readonly changes = editsOf(codes, changesTo),
  ) {
    const { failing, passing } = sample;
    const rest = [...failing.slice(1), ...passing].sort((a, b) => a.limit - b.limit);
    this.tests = [failing[0], ...spread(rest, 6), ...rest];
    this.enqueue([...changes.map(alone), ...repeated(changes)]);
  }

  static async start(tryout: Tryout, sample: Sample): Promise<Search> {
    const { code, sites } = tryout.instrumented(KIND_HOOKS);
    const tests = [...spread(sample.failing, 3), ...spread(sample.passing, 3)].reverse();
    const kinds = await tryout.ask('kinds', { code, sites, tests });
    const codes = tryout.files.map(({ file, text }): [string, Code] => {
      return [file, new Code(text, parse(text, 'js')!.program, kinds)];
    });
    return new Search(tryout, sample, new Map(codes));
  }

  /** Makes later candidates pass a test that an earlier one failed. */
  learn(test: Test): void {
    this.tests.splice(1, 0, test);
  }

  /** More candidates that pass: the cheapest, and any that come close to them or to `known`. */
  async next(known: Candidate[]): Promise<Candidate[]> {
    const found: Candidate[] = [];
    while (this.hasBudget(SINGLE_WORK)) {
      const most = Math.min(...[...known, ...found].map(({ cost }) => cost)) + MARGIN;
      const upcoming = this.waiting[0]?.cost ?? Infinity;
      if (!this.hasAdditions && upcoming >= LEAST_ADDITION_COST && most >= LEAST_ADDITION_COST) {
        this.hasAdditions = true;
        this.enqueue(editsOf(this.codes, additionsTo).map(alone));
      }
      const ceiling = this.hasAdditions ? most : Math.min(most, LEAST_ADDITION_COST - 0.01);
      const round = this.waiting.slice(0, ROUND).filter(({ cost }) => cost <= ceiling);
      if (round.length === 0) break;
      this.waiting = this.waiting.slice(round.length);
      found.push(...(await this.passing(round)));
    }
    return found;
  }

  /** For two different slips. An edit that mends some cases and breaks none is tried with all others. */
  async pairs(): Promise<Candidate[]> {
    const failing = spread(this.sample.failing, 12);
    const tests = [...failing, ...spread(this.sample.passing, 6)];
    const common = this.changes
      .filter(({ cost }) => cost <= PAIRED_COST)
      .map(alone)
      .sort(byCost);
    const singles = [...new Set([...this.promising.slice(0, 40), ...common.slice(0, 60)])];
    const marks = await this.tryout.run(
      singles.map(({ edits }) => edits),
      tests,
      true,
    );
    const partial = singles
      .map((candidate, index) => ({ candidate, failed: marks[index].failed }))
      .filter(
        ({ failed }) => failed.length < failing.length && failed.every((it) => it < failing.length),
      )
      .sort(
        (a, b) => a.failed.length + a.candidate.cost * 4 - b.failed.length - b.candidate.cost * 4,
      )
      .slice(0, PARTIAL_REPAIRS)
      .map(({ candidate }) => candidate);
    const guided = partial.flatMap((first) => common.flatMap((second) => together(first, second)));
    // Where each slip alone spoils every case, nothing shows the way.
    const few = common.slice(0, 70);
    const blind = few.flatMap((first, index) =>
      few.slice(index + 1).flatMap((second) => together(first, second)),
    );

    for (const list of [guided.sort(byCost), blind.sort(byCost)]) {
      const found: Candidate[] = [];
      for (let done = 0; done < list.length && this.hasBudget(TOTAL_WORK); done += ROUND) {
        if (found.length > 0 && list[done].cost > found[0].cost + MARGIN) break;
        found.push(...(await this.passing(list.slice(done, done + ROUND))));
      }
      if (found.length > 0) return found;
    }
    return [];
  }

  private hasBudget(work: number): boolean {
    return this.tryout.work < work && this.tryout.lostBatches < MAX_LOST_BATCHES;
  }

  private async passing(candidates: Candidate[]): Promise<Candidate[]> {
    const marks = await this.tryout.run(
      candidates.map(({ edits }) => edits),
      this.tests,
    );
    this.promising.push(
      ...candidates.filter((it, index) => marks[index].failed[0] > 0 && it.edits.length === 1),
    );
    return candidates.filter((_, index) => marks[index].failed.length === 0);
  }

  private enqueue(candidates: Candidate[]): void {
    this.waiting = [...this.waiting, ...candidates].sort(byCost);
  }
}

function byCost(a: Candidate, b: Candidate): number {
  return a.cost - b.cost;
}

function alone(edit: FileEdit): Candidate {
  return { edits: [edit], cost: edit.cost };
}

/** Where two rules make the same edit, the cheaper one counts. */
function editsOf(codes: Map<string, Code>, make: (code: Code) => Edit[]): FileEdit[] {
  return [...codes].flatMap(([file, code]) => {
    const distinct = new Map<string, FileEdit>();
    for (const edit of make(code)) {
      const id = JSON.stringify(edit.splices);
      if (edit.cost < (distinct.get(id)?.cost ?? Infinity)) distinct.set(id, { ...edit, file });
    }
    return [...distinct.values()];
  });
}

function clash(a: FileEdit, b: FileEdit): boolean {
  return a.file === b.file && overlap(a.splices, b.splices);
}

function together(first: Candidate, second: Candidate): Candidate[] {
  if (clash(first.edits[0], second.edits[0])) return [];
  return [{ edits: [...first.edits, ...second.edits], cost: first.cost + second.cost + 2 }];
}

/** The same edit in two places, or in all. */
function repeated(edits: FileEdit[]): Candidate[] {
  const groups = new Map<string, FileEdit[]>();
  for (const edit of edits.filter(({ cost }) => cost <= 2.5)) {
    // A bound that is too tight at one end is often too tight at the other.
    const key = edit.key
      .replace(/^operator > >=$/, 'operator < <=')
      .replace(/^operator >= >$/, 'operator <= <');
    groups.set(key, [...(groups.get(key) ?? []), edit]);
  }
  return [...groups.values()].flatMap((group) => {
    const pairs = group.flatMap((first, index) =>
      group.slice(index + 1, index + (group.length > 8 ? 3 : 8)).map((second) => [first, second]),
    );
    return [...pairs, ...(group.length > 2 && group.length <= 4 ? [group] : [])]
      .filter((list) => list.every((a) => list.every((b) => a === b || !clash(a, b))))
      .map((list) => ({
        edits: list,
        cost:
          Math.max(...list.map(({ cost }) => cost)) + REPEAT_COST + (group.length > 4 ? 0.5 : 0),
      }));
  });
}
