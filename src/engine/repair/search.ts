// Tries edits of one version of the attempt, the likeliest first. It keeps those that pass every
// case of the sample, and those that mend some.
import type { Case } from '../judge/result';
import type { Trap } from '../judge/trap';
import { alone, byCost, type Candidate, pairs, placeOf, repeats } from './candidates';
import type { EditRunner } from './edit-runner';
import type { SourceFile } from './editable';
import { effectOf, type PartChoice, type PartialFix, rankParts } from './partial';
import { type Baseline, LIKENESS, likeness, Plausibility } from './plausibility';
import { choose, type Choice, MARGIN } from './ranking';
import type { Check, Marks } from './repair.probe';
import { editsBy, RULES } from './rules/all';
import { Code } from './rules/code';
import { covers, cures, type Edit, overlap, splice } from './rules/edit';
import { COMMON_SLIP } from './rules/rule';
import { REMOVALS } from './rules/statements';
import {
  type CaseSample,
  failingOf,
  looseCheck,
  passingOf,
  planFor,
  retaken,
  spread,
  weightOf,
} from './sample';

/** The rules make their edits band by band, since a cheap edit most often ends the search. */
const BANDS = [1.9, 2.4, 2.9, Infinity];
const BATCH = 64;
/** More ways to mend the same lines add nothing. */
const MAX_PER_PLACE = 3;
/** What an edit saves by curing a trap that the run showed. */
const CURE = 0.5;
/** An edit for more than a common slip may not make the code take this many times the steps. */
const SLOWER = 4;
/** A cheaper edit that reads like a reference is shown as it is, even if its code could go. */
const AS_IT_IS = 1.5;
const MORE_STEPS = 20;
const PAIRED_EDITS = 120;

export class Search {
  private waiting: Candidate[] = [];
  private band = 0;
  private readonly made = new Map<string, Edit>();
  private removals?: Edit[];
  private whole: Candidate[] = [];
  private readonly parts: PartialFix[] = [];
  private readonly plausibility: Plausibility;
  /** The traps that this version of the attempt is known to have. */
  traps: Trap[] = [];

  readonly program: EditRunner;
  readonly codes: Code[];

  private constructor(
    private readonly baseline: Baseline,
    readonly sample: CaseSample,
    /** In steps, so that a busy machine gives the same note. */
    private readonly budget: number,
    /** The attempt before any edit. */
    readonly original = baseline.program,
  ) {
    const { program, profile } = baseline;
    this.program = program;
    this.codes = program.files.map(({ file, text }) => new Code(file, text, profile));
    this.plausibility = new Plausibility(baseline, sample.checks);
  }

  static async start(
    program: EditRunner,
    sample: CaseSample,
    references: EditRunner[],
    budget: number,
    original?: EditRunner,
  ): Promise<Search> {
    const profiled = toProfile(sample);
    const baseline = { program, profiled, references, profile: await program.profile(profiled) };
    return new Search(baseline, sample, program.spent.work + budget, original);
  }

  /** The search for the next fault, if the sample shows one. */
  async after(files: SourceFile[], budget: number): Promise<Search | undefined> {
    const program = this.program.of(files);
    const checks = await retaken(this.sample.checks, program);
    if (failingOf(checks).length === 0) return undefined;
    return Search.start(
      program,
      { ...this.sample, checks },
      this.baseline.references,
      budget,
      this.original,
    );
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
    return this.best;
  }

  /** Tries an edit that was found for a later version of the attempt. It may be enough alone. */
  async bestLike({ edits: [{ rule, key }] }: Candidate): Promise<Choice | undefined> {
    const rules = RULES.filter(({ name }) => name === rule);
    const alike = this.codes.flatMap((code) => editsBy(rules, code)).filter((it) => it.key === key);
    if (alike.length > 0) await this.try(alike.slice(0, BATCH).map(alone));
    return this.best;
  }

  /** Tries two edits at once, within a further budget. Call it where no single edit is enough. */
  async bestPair(budget: number): Promise<Choice | undefined> {
    const likeliest = [...this.made.values()]
      .filter(({ isAside }) => !isAside)
      .map((edit) => ({ edits: [edit], cost: edit.cost - this.plausibility.gainOf([edit]) }))
      .sort(byCost);
    const waiting = pairs(likeliest.slice(0, PAIRED_EDITS)).sort(byCost);
    const { spent } = this.program;
    const end = spent.work + budget;
    while (waiting[0]?.cost < this.ceiling && spent.work < end && !this.program.hasLostTooMany) {
      await this.try(waiting.splice(0, BATCH), false);
    }
    // The budget may have ended before one of the two was tried alone.
    if (this.best) await this.try(this.best.candidate.edits.map(alone));
    return this.best;
  }

  /** The edits that mend only some cases, the best first, and one for each place. */
  async bestParts(): Promise<PartChoice[]> {
    // These cannot mend the first failing case, but may mend others.
    const asides = [...this.made.values()].filter(
      ({ isAside, cost }) => isAside && cost < BANDS[1],
    );
    if (asides.length > 0) await this.try(asides.sort(byCost).slice(0, BATCH).map(alone));
    return rankParts(this.parts, this.program, this.sample, this.plausibility);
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
      // It only ran out of time on that case, and still explains all the wrong answers.
      else if (failed && !edits.some(({ isBlind }) => isBlind))
        this.parts.push({ ...it, mended: failingOf(this.checks), broken: [], isOnlySlow: true });
    }
  }

  private get checks(): Check[] {
    return planFor(this.sample.checks, 0).checks;
  }

  private get best(): Choice | undefined {
    return this.whole.length > 0 ? choose(this.whole) : undefined;
  }

  private get ceiling(): number {
    return ceilingOver(this.whole);
  }

  private get hasBudget(): boolean {
    return this.program.spent.work < this.budget && !this.program.hasLostTooMany;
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
    const singles = fresh.filter(({ isAside }) => !isAside).map(alone);
    this.waiting = [...this.waiting, ...singles, ...repeats(fresh)].sort(byCost);
  }

  private async readReferences(): Promise<void> {
    const profiles = await this.plausibility.referenceProfiles();
    const references = this.baseline.references.map(
      ({ files: [{ file, text }] }, index) => new Code(file, text, profiles[index]),
    );
    for (const code of this.codes) {
      const nearness = ({ source }: Code): number => likeness(code.source, source);
      code.references = references.toSorted((a, b) => nearness(b) - nearness(a));
    }
  }

  private async try(batch: Candidate[], wantsParts = this.whole.length === 0): Promise<void> {
    const band = BANDS.findIndex((it) => batch[0].cost < it);
    const { checks, patience } = planFor(this.sample.checks, band, wantsParts);
    const marks = await this.program.run(
      batch.map(({ edits }) => edits),
      checks,
      patience,
    );
    for (const [index, candidate] of batch.entries()) {
      if (marks[index].isOut || isSlower(candidate, marks[index], checks)) continue;
      if (await this.passesAll(candidate, marks[index], checks)) await this.admit(candidate);
      else this.keepPart(candidate, marks[index], checks);
    }
  }

  /** Right code may take far more steps than the reference, so one that only ran out gets more. */
  private async passesAll(
    { edits }: Candidate,
    { failed, steps }: Marks,
    checks: Check[],
  ): Promise<boolean> {
    if (failed.length === 0) return true;
    if (!failed.every((at) => checks[at].isFailing && steps[at] > checks[at].limit)) return false;
    const longer = failed.map((at) => ({
      ...checks[at],
      isFailing: false,
      limit: checks[at].limit * MORE_STEPS,
    }));
    const [{ isOut }] = await this.program.run([edits], longer);
    return !isOut;
  }

  private keepPart(candidate: Candidate, marks: Marks, checks: Check[]): void {
    const effect = effectOf(marks, checks);
    if (weightOf(effect.mended) > weightOf(effect.broken))
      this.parts.push({ ...candidate, ...effect });
  }

  private async admit(candidate: Candidate): Promise<void> {
    const alike = this.whole.filter((it) => placeOf(it) === placeOf(candidate));
    if (alike.length >= MAX_PER_PLACE || candidate.cost >= this.ceiling) return;
    const { others, checks } = this.sample;
    const [{ failed }] = await this.program.run([candidate.edits], others);
    if (failed.length > 0) {
      const mended = failingOf(checks);
      if (await this.learn(others[failed[0]]))
        this.parts.push({ ...candidate, mended, broken: [] });
      return;
    }
    const { plausibility } = this;
    // What is borrowed cannot but read like a reference.
    const isBorrowed = candidate.edits.some((it) => it.isBorrowed);
    const bonus = (isBorrowed ? LIKENESS / 2 : LIKENESS) * plausibility.gainOf(candidate.edits);
    const oddity = await plausibility.oddityOf(candidate);
    // Code that passes by a new read past an end is right by luck.
    if (!oddity || oddity.addsStrayReads) return;
    const cost = candidate.cost - bonus + oddity.cost;
    const isUsual = cost < candidate.cost && candidate.cost < AS_IT_IS;
    const removal = !isUsual && (await this.removalInPlaceOf(candidate));
    const { hasStrayReads } = oddity;
    this.whole.push({ edits: removal ? [removal] : candidate.edits, cost, hasStrayReads });
  }

  /** Many an edit passes only because it disables some code. Then that code is the fault. */
  private async removalInPlaceOf({ edits: [edit, ...more] }: Candidate): Promise<Edit | undefined> {
    if (more.length > 0 || edit.added || REMOVALS.some(({ name }) => name === edit.rule))
      return undefined;
    const code = this.codes.find(({ file }) => file === edit.file)!;
    // A special case that now gives the right answer was meant to be there.
    const answers = [...code.answers.values()].flat().map((it) => splice(it));
    if (covers(answers, edit.splices)) return undefined;
    const checks = [
      ...this.checks.map((it) => ({ ...it, isFailing: false })),
      ...this.sample.others,
    ];
    this.removals ??= this.codes.flatMap((it) => editsBy(REMOVALS, it));
    for (const removal of this.removals.filter(({ file }) => file === edit.file)) {
      const isMoved = removal.lines[0] === edit.lines[0] && overlap(removal.splices, edit.splices);
      if (!isMoved && !covers(removal.splices, edit.splices)) continue;
      const [{ failed }] = await this.program.run([[removal]], checks);
      if (failed.length === 0 && (await this.plausibility.oddityOf(alone(removal)))) return removal;
    }
    return undefined;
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

function toProfile({ checks }: CaseSample): Check[] {
  const [failing, passing] = [failingOf(checks), passingOf(checks)];
  const some = [...spread(failing, 4), ...spread(passing, 3), ...spread(failing.slice(1, 13), 2)];
  // The first failing one runs last, since the profile says what the last run reached.
  return [...new Set(some)].reverse();
}
