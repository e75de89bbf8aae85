// Looks for the family of inputs that costs an attempt most. It climbs on the count of steps at a
// small size, and keeps the best family for each site, so that a rare branch is not drowned out.
import { FORMS } from '../spec/forms';
import { range } from '../spec/generators/arrays';
import { Random } from '../spec/random';
import type { Site } from '../syntax/hooks';
import { chargeFor } from './built-ins';
import { type Families, type Family, sizesOf, type Stretch } from './families';
import { peakOf } from './meter';
import type { Metered } from './metered';

const SIZES = { search: 32, final: 256 };
/** Code with no loop or search inside another is seldom slow in secret, so it gets fewer tries. */
const TRIES = { flat: 80, nested: 520 };
/** A search that has made no new valid input in this many tries gives up. */
const MAX_MISSES = 90;
const STEPS = { sample: 2000, run: 1e5, search: 2e5, final: 3e5 };
const LEADERS_OF_A_KIND = 2;
/** A family is of interest once it costs this many times as much as the spec's own. */
const WORSE = 1.5;

/** `samples` are small valid inputs. Gives nothing where none beats the spec's own worst case. */
export function worstFamily(
  attempt: Metered,
  families: Families,
  { samples, seed }: { samples: unknown[]; seed: number },
): Family | undefined {
  const sizes = sizesOf(families.growth, SIZES.final);
  const n = sizes.findLast((it) => it <= SIZES.search) ?? sizes[0];
  const plain = attempt.run(families.at({}, n), STEPS.run);
  if (plain.ending !== 'done') return undefined;

  // The spec's input may be steep only while it is small, so any count far above n leads too.
  const records = new Records(plain.counts.map((count) => Math.min(count * 1.2 + 2, n * 4)));
  const breeder = new Breeder(families, costliest(attempt, samples), new Random(seed));
  const budget = attempt.spent + STEPS.search;
  const seen = new Set([JSON.stringify(families.at({}, n))]);
  let tries = isNested(attempt.meter.sites, plain.counts) ? TRIES.nested : TRIES.flat;
  let misses = 0;
  for (const family of breeder.breed(records)) {
    if (tries-- === 0 || misses++ === MAX_MISSES || attempt.spent > budget) break;
    const input = families.at(family, n);
    if (input === undefined || seen.size === seen.add(JSON.stringify(input)).size) continue;
    misses = 0;
    const { counts, ending } = attempt.run(input, STEPS.run);
    if (ending !== 'failed') records.enter(family, counts);
  }

  const finalists = records.leaders();
  if (finalists.length === 0) return undefined;
  const final = sizes.findLast((it) => it <= (n * SIZES.final) / SIZES.search)!;
  const [usual, ...costs] = [{}, ...finalists].map((family) => {
    const input = families.at(family, final);
    return input === undefined ? 0 : peakOf(attempt.run(input, STEPS.final));
  });
  const most = Math.max(...costs);
  return most > usual * WORSE ? finalists[costs.indexOf(most)] : undefined;
}

/**
 * The family that has made each site run most often. Each kind of family has records of its own,
 * since one whose numbers drift may win at this size and pass a bound at the next.
 */
class Records {
  private readonly byKind: { count: number; family?: Family }[][];

  constructor(least: Float64Array) {
    this.byKind = [0, 1, 2].map(() => [...least].map((count) => ({ count })));
  }

  enter(family: Family, counts: Float64Array): void {
    const { pattern } = family;
    const moves = pattern?.isScaled || pattern?.stretches.some(({ drift }) => drift !== 0);
    const records = this.byKind[moves ? 2 : pattern ? 1 : 0];
    for (let site = 0; site < counts.length; site++) {
      if (counts[site] > records[site].count) records[site] = { count: counts[site], family };
    }
  }

  leaders(): Family[] {
    return this.byKind.flatMap((records) => {
      const ranked = records.toSorted((a, b) => b.count - a.count).flatMap((it) => it.family ?? []);
      return [...new Set(ranked)].slice(0, LEADERS_OF_A_KIND);
    });
  }
}

function isNested(sites: Site[], counts: Float64Array): boolean {
  return sites.some((site) => {
    const isRepeated = site.loop !== undefined || counts[site.owner ?? -1] > 1;
    const scans = chargeFor(site) && !/^(has|get|set|add|delete|push|pop)$/.test(site.name);
    return isRepeated && (site.kind === 'loop' || scans);
  });
}

/** What makes a long input costly is likely to show in a short one. Each length has its best few. */
function costliest(attempt: Metered, samples: unknown[]): unknown[] {
  const scored = samples.map((it) => attempt.run(it, STEPS.sample));
  scored.sort((a, b) => b.steps - a.steps);
  return scored
    .filter(({ size }, rank) => scored.slice(0, rank).filter((it) => it.size === size).length < 3)
    .map(({ input }) => input);
}

class Breeder {
  private readonly settings: Family['setting'][];

  constructor(
    private readonly families: Families,
    private readonly samples: unknown[],
    private readonly random: Random,
  ) {
    this.settings = Object.entries(families.spec.params ?? {})
      .filter(([, { bounds }]) => bounds && (bounds[0] === 0 || bounds[0] === 1))
      .flatMap(([param]) => [0, 1 / 2, 1].map((share): Family['setting'] => [param, share]));
  }

  /** The spec's own worst case in each form, and then patterns, without end. */
  *breed(records: Records): Iterable<Family> {
    const { spec, takesPatterns } = this.families;
    const { unfairForms } = spec.definition;
    for (const form of FORMS.filter((it) => !unfairForms?.[it])) {
      yield { form };
      if (form !== 'ascending' && form !== 'descending') continue;
      for (const setting of this.settings) yield { form, setting };
    }
    // A pattern could be any of the forms that the spec calls unfair.
    if (unfairForms || !takesPatterns || this.samples.length === 0) return;

    // Few patterns may be both valid and costly, so the simplest are all tried, and not left to luck.
    const simplest = [2, 1].flatMap((width) =>
      this.samples.flatMap((sample) => {
        const size = spec.size(sample);
        return range(size - width + 1).map((start): Family => {
          const stretches = [{ from: (start + 0.5) / size, width, drift: 0 }];
          return { pattern: { sample, stretches, keepsNumbers: true } };
        });
      }),
    );
    for (let turn = 0; ; turn++) {
      if (turn < simplest.length) yield simplest[turn];
      const parents = turn % 3 === 0 ? records.leaders() : [];
      yield parents.length > 0
        ? this.childOf(this.random.pick(parents))
        : { pattern: this.pattern() };
    }
  }

  private childOf(parent: Family): Family {
    const { random } = this;
    if (this.settings.length > 0 && random.chance(1 / 3)) {
      return { ...parent, setting: random.pick(this.settings) };
    }
    if (!parent.pattern || random.chance(1 / 4)) return { ...parent, form: random.pick(FORMS) };
    const stretches = [random.pick(parent.pattern.stretches), this.stretch()];
    return { ...parent, pattern: { ...parent.pattern, stretches } };
  }

  private pattern(): Family['pattern'] {
    const { random } = this;
    const stretches = random.array(random.pick([1, 2]), () => this.stretch());
    const [keepsNumbers, isScaled] = [random.chance(2 / 3), random.chance(1 / 4)];
    return { sample: random.pick(this.samples), stretches, keepsNumbers, isScaled };
  }

  private stretch(): Stretch {
    const { random } = this;
    const [width, drift] = [random.pick([1, 1, 2, 2, 2, 3, 4]), random.pick([0, 0, 1, -1])];
    return { from: random.fraction(), width, drift };
  }
}
