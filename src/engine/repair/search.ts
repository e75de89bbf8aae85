// Tries edits of one version of the attempt, the likeliest first. It keeps those that pass every
// case of the sample, and those that mend some and break none.
import type { Case } from '../judge/result';
import type { Trap } from '../judge/trap';
import { byCost, type Candidate, pairs, placeOf, repeats } from './candidates';
import type { EditRunner } from './edit-runner';
import type { SourceFile } from './editable';
import { LIKENESS, likeness, Plausibility } from './plausibility';
import { choose, type Choice, MARGIN } from './ranking';
import type { Check, Marks } from './repair.probe';
import { editsBy, RULES } from './rules/all';
import { Code } from './rules/code';
import { cures, type Edit } from './rules/edit';
import { type CaseSample, failingOf, looseCheck, passingOf, retaken, spread } from './sample';

/** The rules make their edits band by band, since a cheap edit most often ends the search. */
const BANDS = [1.9, 2.4, 2.9, Infinity];
const MAX_LOST_BATCHES = 2;
const BATCH = 64;
/** More ways to mend the same lines add nothing. */
const MAX_PER_PLACE = 3;
/** What an edit saves by curing a trap that the run showed. */
const CURE = 0.5;
/** An edit that costs more than this may not make the code take `SLOWER` times the steps. */
const COMMON_SLIP = 1.7;
const SLOWER = 4;
const PAIRED_EDITS = 50;
const PARTS_EXAMINED = 6;
/** What an edit costs extra if it mends next to none of the failing cases. */
const UNEXPLAINED = 1.2;

/** An edit that mends some of the failing checks, and breaks none. */
interface Part extends Candidate {
  mended: Check[];
}

export class Search {
  private waiting: Candidate[] = [];
  private band = 0;
  private readonly made = new Map<string, Edit>();
  private whole: Candidate[] = [];
  private readonly parts: Part[] = [];
  private readonly plausibility: Plausibility;
  /** The traps that this version of the attempt is known to have. */
  traps: Trap[] = [];

  private constructor(
    readonly program: EditRunner,
    readonly sample: CaseSample,
    readonly codes: Code[],
    private readonly references: EditRunner[],
    /** In steps, so that a busy machine gives the same note. */
    private readonly budget: number,
  ) {
    const texts = references.map(({ files }) => files[0].text);
    this.plausibility = new Plausibility(program, sample.checks, texts);
  }

  static async start(
    program: EditRunner,
    sample: CaseSample,
    references: EditRunner[],
    budget: number,
  ): Promise<Search> {
    const profile = await program.profile(profiled(sample));
    const codes = program.files.map(({ file, text }) => new Code(file, text, profile));
    return new Search(program, sample, codes, references, program.work + budget);
  }

  /** The search for the next fault, if the sample shows one. */
  async after(files: SourceFile[], budget: number): Promise<Search | undefined> {
    const program = this.program.of(files);
    const checks = await retaken(this.sample.checks, program);
    if (failingOf(checks).length === 0) return undefined;
    return Search.start(program, { ...this.sample, checks }, this.references, budget);
  }

  /** The best of the edits that pass every small case. */
  async bestWhole(): Promise<Choice | undefined> {
    while (this.hasBudget) {
      const most = Math.min(this.ceiling, BANDS[this.band - 1] ?? 0);
      const batch = this.waiting.slice(0, BATCH).filter(({ cost }) => cost < most);
      if (batch.length > 0) await this.try(this.waiting.splice(0, batch.length));
      else if (most < this.ceiling && this.band < BANDS.length) await this.nextBand();
      else break;
    }
    return this.whole.length > 0 ? choose(this.whole) : undefined;
  }

  /** Tries two edits at once, within a further budget. Call it where no single edit helps. */
  async bestPair(budget: number): Promise<Choice | undefined> {
    const common = [...this.made.values()].sort(byCost).slice(0, PAIRED_EDITS);
    const waiting = pairs(common).sort(byCost);
    const end = this.program.work + budget;
    while (waiting[0]?.cost < this.ceiling && this.program.work < end && !this.hasLostTooMany) {
      await this.try(waiting.splice(0, BATCH));
    }
    return this.whole.length > 0 ? choose(this.whole) : undefined;
  }

  /** The best of the edits that mend only some cases. Its cost says how little it explains. */
  async bestPart(): Promise<(Choice & { mended: Check[] }) | undefined> {
    const failing = failingOf(this.sample.checks);
    const ranked = this.parts
      .map((it) => ({
        ...it,
        cost: it.cost + UNEXPLAINED * (1 - it.mended.length / failing.length),
      }))
      .sort(byCost);
    const sound: Part[] = [];
    let others: Check[] | undefined;
    for (const part of ranked.slice(0, PARTS_EXAMINED * 2)) {
      if (sound.length === PARTS_EXAMINED || part.cost > ceilingOver(sound)) break;
      others ??= await retaken(this.sample.others, this.program);
      const [{ isOut }] = await this.program.run([part.edits], passingOf(others));
      const cost = isOut ? Infinity : part.cost + (await this.plausibility.costOf(part));
      if (cost < Infinity) sound.push({ ...part, cost });
    }
    const [best] = sound.sort(byCost);
    if (!best) return undefined;
    // An edit that mends other cases is for another fault, and so is no rival.
    const isRival = ({ mended }: Part): boolean =>
      best.mended.filter((it) => mended.includes(it)).length > best.mended.length / 2;
    const choice = choose(sound.filter(isRival));
    return { ...choice, mended: sound.find((it) => it.edits === choice.candidate.edits)!.mended };
  }

  /** Drops a candidate that the judge turned down, and any other that fails on the same case. */
  async refute({ edits }: Candidate, failed: Case | undefined): Promise<void> {
    const rivals = this.whole;
    this.whole = [];
    if (failed) await this.learn(looseCheck(failed));
    const marks = await this.program.run(
      rivals.map((it) => it.edits),
      this.checks,
    );
    for (const [index, it] of rivals.entries()) {
      if (marks[index].failed.length > 0) this.keepPart(it, marks[index], this.checks);
      else if (it.edits !== edits) this.whole.push(it);
    }
  }

  /** A few that fail lead the way, since most edits mend none of them. */
  private get checks(): Check[] {
    const [first, ...failing] = failingOf(this.sample.checks);
    const leading = [first, ...spread(failing.slice(0, 12), 2)];
    const passing = passingOf(this.sample.checks);
    return [...new Set([...leading, ...spread(passing, 6), ...passing, ...failing])];
  }

  private get ceiling(): number {
    return ceilingOver(this.whole);
  }

  private get hasLostTooMany(): boolean {
    return this.program.lostBatches >= MAX_LOST_BATCHES;
  }

  private get hasBudget(): boolean {
    return this.program.work < this.budget && !this.hasLostTooMany;
  }

  private async nextBand(): Promise<void> {
    const [from = 0, to] = [BANDS[this.band - 1], BANDS[this.band++]];
    const rules = RULES.filter(({ cost }) => cost >= from && cost < to);
    if (this.band === BANDS.length - 1) await this.readReferences();
    // Where two rules make the same edit, the cheaper one counts.
    const fresh = this.codes
      .flatMap((code) => editsBy(rules, code))
      .map((it) =>
        this.traps.some((trap) => cures(it, trap)) ? { ...it, cost: it.cost - CURE } : it,
      )
      .sort(byCost)
      .filter((edit) => {
        const id = edit.file + JSON.stringify(edit.splices);
        return edit.cost < (this.made.get(id)?.cost ?? Infinity) && this.made.set(id, edit);
      });
    const singles = fresh.map((edit) => ({ edits: [edit], cost: edit.cost }));
    this.waiting = [...this.waiting, ...singles, ...repeats(fresh)].sort(byCost);
  }

  private async readReferences(): Promise<void> {
    const references: Code[] = [];
    for (const reference of this.references) {
      const [{ file, text }] = reference.files;
      references.push(new Code(file, text, await reference.profile(profiled(this.sample))));
    }
    for (const code of this.codes) {
      const nearness = ({ source }: Code): number => likeness(code.source, source);
      code.references = references.toSorted((a, b) => nearness(b) - nearness(a));
    }
  }

  private async try(batch: Candidate[]): Promise<void> {
    const { checks } = this;
    const marks = await this.program.run(
      batch.map(({ edits }) => edits),
      checks,
    );
    for (const [index, candidate] of batch.entries()) {
      if (marks[index].isOut || isSlower(candidate, marks[index], checks)) continue;
      if (marks[index].failed.length > 0) this.keepPart(candidate, marks[index], checks);
      else await this.admit(candidate);
    }
  }

  private keepPart(candidate: Candidate, { isOut, failed, steps }: Marks, checks: Check[]): void {
    const mended = checks.filter(
      (it, at) => it.isFailing && steps[at] >= 0 && !failed.includes(at),
    );
    if (!isOut && mended.length > 0) this.parts.push({ ...candidate, mended });
  }

  private async admit(candidate: Candidate): Promise<void> {
    const alike = this.whole.filter((it) => placeOf(it) === placeOf(candidate));
    if (alike.length >= MAX_PER_PLACE || candidate.cost >= this.ceiling) return;
    const { others, checks } = this.sample;
    const [{ failed }] = await this.program.run([candidate.edits], others);
    if (failed.length > 0) {
      const mended = failingOf(checks);
      if (await this.learn(others[failed[0]])) this.parts.push({ ...candidate, mended });
      return;
    }
    const cost = candidate.cost + (await this.plausibility.costOf(candidate));
    if (cost < Infinity) this.whole.push({ ...candidate, cost });
  }

  /** Adds a check to the sample, and says whether the attempt fails it. */
  private async learn(check: Check): Promise<boolean> {
    const { checks } = this.sample;
    if (!checks.some(({ input }) => input === check.input)) {
      checks.push(...(await retaken([check], this.program)));
    }
    return checks.some(({ input, isFailing }) => input === check.input && isFailing);
  }
}

/** Than the attempt and the reference both, on the cases that the attempt already passes. */
function isSlower({ cost }: Candidate, { steps }: Marks, checks: Check[]): boolean {
  const isMuchMore = ({ par, isFailing }: Check, at: number): boolean =>
    !isFailing && par !== undefined && steps[at] > 100 + SLOWER * par;
  return cost > COMMON_SLIP && checks.some(isMuchMore);
}

/** A candidate that costs more cannot rival the best of these, however plausible it turns out. */
function ceilingOver(candidates: Candidate[]): number {
  return Math.min(...candidates.map(({ cost }) => cost)) + MARGIN + LIKENESS / 2;
}

function profiled({ checks }: CaseSample): Check[] {
  const [failing, passing] = [failingOf(checks), passingOf(checks)];
  return [
    ...new Set([
      ...spread(failing, 4),
      ...spread(passing, 3),
      ...spread(failing.slice(1, 13), 2),
      failing[0],
    ]),
  ].reverse();
}
