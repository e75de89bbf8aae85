// Looks for the edits that make an attempt pass its small cases, the likeliest first.
import type { Case } from '../judge/result';
import { additionsTo, changesTo, LEAST_ADDITION_COST } from './edits';
import { Code, type Kinds } from './edits/code';
import { parse } from '../syntax/parse';
import { byCost, type Candidate, pairs, placeOf, repeats, singles } from './candidates';
import type { EditRunner } from './edit-runner';
import { LIKENESS, Naturalness } from './naturalness';
import { MARGIN } from './ranking';
import { looseTests, spread, type TestSample } from './sample';
import type { Test } from './suspect.probe';

/** In steps, so that a busy machine gives the same note. */
const SINGLE_WORK = 11e6;
const TOTAL_WORK = 14e6;
const MAX_LOST_BATCHES = 2;
const ROUND = 64;
/** More ways to mend the same lines add nothing. */
const MAX_PER_PLACE = 3;
/** Two slips that have nothing in common are looked for only among the commonest. */
const MOST_PAIRED_COST = 2.2;
const PARTIAL_REPAIRS = 4;

export interface References {
  best: EditRunner;
  /** Of all of them, as plain scripts. */
  texts: string[];
}

export class Search {
  /** In the order of their cost. */
  private waiting: Candidate[];
  private found: Candidate[] = [];
  private hasAdditions = false;
  private hasPairs = false;
  private readonly changes: Candidate[];
  private readonly tests: Test[];
  /** Those that mend the first failing test, but not all. */
  private readonly promising: Candidate[] = [];

  private constructor(
    private readonly editRunner: EditRunner,
    private readonly sample: TestSample,
    private readonly codes: Map<string, Code>,
    private readonly naturalness: Naturalness,
    private readonly readReferences: () => Promise<Code[]>,
  ) {
    const { failing, passing } = sample;
    const rest = [...failing.slice(1), ...passing].sort((a, b) => a.limit - b.limit);
    this.tests = [failing[0], ...spread(rest, 6), ...rest];
    this.changes = singles(codes, changesTo).sort(byCost);
    this.waiting = [...this.changes, ...repeats(this.changes)].sort(byCost);
  }

  static async start(
    editRunner: EditRunner,
    sample: TestSample,
    references: References,
  ): Promise<Search> {
    const tests = [...spread(sample.failing, 3), ...spread(sample.passing, 3)].reverse();
    const kinds = await editRunner.kinds(tests);
    const codes = new Map(editRunner.files.map(({ file, text }) => [file, codeOf(text, kinds)]));
    const readReferences = async (): Promise<Code[]> => {
      const theirs = await references.best.kinds(tests);
      return references.texts.map((text) => codeOf(text, theirs));
    };
    const naturalness = new Naturalness(editRunner, tests, references.texts);
    return new Search(editRunner, sample, codes, naturalness, readReferences);
  }

  /** The cheapest candidate that passes, and every other that comes close to it. */
  async run(): Promise<Candidate[]> {
    if (!this.hasPairs) {
      await this.drain(SINGLE_WORK, LEAST_ADDITION_COST);
      if (!this.hasAdditions && this.ceiling >= LEAST_ADDITION_COST) {
        this.hasAdditions = true;
        const references = await this.readReferences();
        const additions = singles(this.codes, (code) => additionsTo(code, references));
        this.waiting = [...this.waiting, ...additions].sort(byCost);
      }
      await this.drain(SINGLE_WORK);
    }
    if (this.found.length === 0 && !this.hasPairs && this.hasBudget(TOTAL_WORK)) {
      this.hasPairs = true;
      this.waiting = await this.pairs();
    }
    if (this.hasPairs) await this.drain(TOTAL_WORK);
    return this.found;
  }

  /** Drops a candidate that the judge turned down, and any other that fails on the same case. */
  async refute(loser: Candidate, failed: Case | undefined): Promise<void> {
    this.found = this.found.filter((it) => it !== loser);
    const tests = looseTests(failed ? [failed] : []);
    this.tests.splice(1, 0, ...tests);
    this.found = await this.passing(this.found, tests);
  }

  /** A candidate that costs more cannot rival the best so far, however natural it turns out to be. */
  private get ceiling(): number {
    return Math.min(...this.found.map(({ cost }) => cost)) + MARGIN + LIKENESS / 2;
  }

  private async drain(work: number, below = Infinity): Promise<void> {
    while (this.hasBudget(work)) {
      const most = Math.min(this.ceiling, below);
      const round = this.waiting.slice(0, ROUND).filter(({ cost }) => cost < most);
      if (round.length === 0) return;
      this.waiting = this.waiting.slice(round.length);
      for (const candidate of await this.passing(round, this.tests)) await this.admit(candidate);
    }
  }

  private async admit(candidate: Candidate): Promise<void> {
    const alike = this.found.filter((it) => placeOf(it) === placeOf(candidate));
    if (alike.length >= MAX_PER_PLACE || candidate.cost >= this.ceiling) return;
    if (!this.hasBudget(TOTAL_WORK)) return;
    const { others } = this.sample;
    const [{ failed }] = await this.editRunner.run([candidate.edits], others);
    if (failed.length > 0) return void this.tests.splice(1, 0, others[failed[0]]);
    const cost = candidate.cost + (await this.naturalness.costOf(candidate.edits));
    this.found.push({ ...candidate, cost });
  }

  /** For two different slips. An edit that mends some cases and breaks none is tried with all others. */
  private async pairs(): Promise<Candidate[]> {
    const failing = spread(this.sample.failing, 12);
    const tests = [...failing, ...spread(this.sample.passing, 6)];
    const common = this.changes.filter(({ cost }) => cost <= MOST_PAIRED_COST);
    const hopeful = [...new Set([...this.promising.slice(0, 40), ...common.slice(0, 60)])];
    const marks = await this.editRunner.run(
      hopeful.map(({ edits }) => edits),
      tests,
      true,
    );
    const partial = hopeful
      .map((candidate, index) => ({ candidate, failed: marks[index].failed }))
      .filter(
        ({ failed }) => failed.length < failing.length && failed.every((it) => it < failing.length),
      )
      .sort((a, b) => a.failed.length - b.failed.length + 4 * byCost(a.candidate, b.candidate))
      .slice(0, PARTIAL_REPAIRS)
      .map(({ candidate }) => candidate);
    // Where each slip alone spoils every case, nothing shows the way, so all pairs of a few are tried.
    const few = common.slice(0, 70);
    const blind = pairs(few, few).map((it) => ({ ...it, cost: it.cost + 1 }));
    return [...pairs(partial, common), ...blind].sort(byCost);
  }

  private hasBudget(work: number): boolean {
    return this.editRunner.work < work && this.editRunner.lostBatches < MAX_LOST_BATCHES;
  }

  private async passing(candidates: Candidate[], tests: Test[]): Promise<Candidate[]> {
    const marks = await this.editRunner.run(
      candidates.map(({ edits }) => edits),
      tests,
    );
    this.promising.push(
      ...candidates.filter(({ edits }, index) => marks[index].failed[0] > 0 && edits.length === 1),
    );
    return candidates.filter((_, index) => marks[index].failed.length === 0);
  }
}

function codeOf(text: string, kinds: Kinds | undefined): Code {
  return new Code(text, parse(text, 'js')!.program, kinds);
}
