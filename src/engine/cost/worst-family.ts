// Looks for the family of inputs that costs an attempt most. It climbs on the count of steps at a
// small size, and keeps the best family for each site, so that a rare branch is not drowned out.
import { FORMS } from '../spec/forms';
import { Random } from '../spec/random';
import { type Families, type Family, sizesOf, type Stretch } from './families';
import { peakOf } from './meter';
import type { Metered } from './metered';

const SEARCH_SIZE = 64;
const FINAL_SIZE = 512;
const MAX_TRIES = 400;
const MAX_RUNS = 140;
/** A search that has made no valid input in this many tries gives up. */
const MAX_MISSES = 80;
const STEPS = { sample: 2000, run: 1e5, search: 3e5, final: 3e5 };
const MAX_FINALISTS = 4;
/** A family is of interest once it costs this many times as much as the spec's own. */
const WORSE = 2;

/** `samples` are small valid inputs. Gives nothing where none beats the spec's own worst case. */
export function worstFamily(
  attempt: Metered,
  families: Families,
  samples: unknown[],
  seed: number,
): Family | undefined {
  const { growth } = families;
  const sizeNear = (n: number): number => sizesOf(growth, n).findLast((it) => it <= n) ?? 0;
  const n = sizeNear(SEARCH_SIZE) || sizesOf(growth, 0)[0];
  const plain = attempt.run(families.at({}, n), STEPS.run);
  if (plain.ending !== 'done') return undefined;

  const breeder = new Breeder(families, costliest(attempt, samples), new Random(seed));
  const records = [...plain.counts].map((count) => ({ count, family: {} as Family }));
  const leaders = (): Family[] => {
    const beaten = records.filter(({ count }, site) => count > plain.counts[site] * 1.2 + 2);
    return [...new Set(beaten.sort((a, b) => b.count - a.count).map(({ family }) => family))];
  };
  const budget = attempt.spent + STEPS.search;
  const seen = new Set([JSON.stringify(families.at({}, n))]);
  for (let tries = 0, misses = 0; tries < MAX_TRIES && misses < MAX_MISSES; tries++) {
    const family = breeder.next(tries, leaders);
    if (!family || seen.size > MAX_RUNS || attempt.spent > budget) break;
    const input = families.at(family, n);
    misses++;
    if (input === undefined || seen.size === seen.add(JSON.stringify(input)).size) continue;
    misses = 0;
    const { counts, ending } = attempt.run(input, STEPS.run);
    if (ending === 'failed') continue;
    for (const [site, count] of counts.entries()) {
      if (count > records[site].count) records[site] = { count, family };
    }
  }

  const finalists = leaders().slice(0, MAX_FINALISTS);
  if (finalists.length === 0) return undefined;
  const final = Math.max(sizeNear(FINAL_SIZE), sizesOf(growth, 0)[2] ?? n);
  const [usual, ...costs] = [{}, ...finalists].map((family) => {
    const input = families.at(family, final);
    return input === undefined ? 0 : peakOf(attempt.run(input, STEPS.final));
  });
  const most = Math.max(...costs);
  return most > usual * WORSE ? finalists[costs.indexOf(most)] : undefined;
}

/** What makes a long input costly is likely to show in a short one. Each length has its best few. */
function costliest(attempt: Metered, samples: unknown[]): unknown[] {
  const scored = samples.map((input) => ({
    input,
    size: attempt.spec.size(input),
    steps: attempt.run(input, STEPS.sample).steps,
  }));
  scored.sort((a, b) => b.steps - a.steps);
  return scored
    .filter(({ size }, rank) => scored.slice(0, rank).filter((it) => it.size === size).length < 3)
    .map(({ input }) => input);
}

class Breeder {
  private readonly first: Family[];
  private readonly settings: Family['setting'][];

  constructor(
    private readonly families: Families,
    private readonly samples: unknown[],
    private readonly random: Random,
  ) {
    const { params = {}, definition } = families.spec;
    const forms = FORMS.filter((form) => !definition.unfairForms?.[form]);
    this.settings = Object.entries(params)
      .filter(([, { bounds }]) => bounds && (bounds[0] === 0 || bounds[0] === 1))
      .flatMap(([param]) => [0, 1 / 2, 1].map((share): Family['setting'] => [param, share]));
    this.first = [
      ...forms.map((form) => ({ form })),
      ...forms
        .filter((form) => form === 'ascending' || form === 'descending')
        .flatMap((form) => this.settings.map((setting) => ({ form, setting }))),
    ];
  }

  /** The spec's own worst case in each form, then new patterns and changes to the leaders. */
  next(tries: number, leaders: () => Family[]): Family | undefined {
    if (tries < this.first.length) return this.first[tries];
    const { families, random } = this;
    // A pattern could be any of the forms that the spec calls unfair.
    if (families.spec.definition.unfairForms || !families.takesPatterns) return undefined;
    if (this.samples.length === 0) return undefined;
    const parents = tries % 3 === 0 ? leaders().slice(0, MAX_FINALISTS) : [];
    if (parents.length === 0) return { pattern: this.pattern() };

    const parent = random.pick(parents);
    if (this.settings.length > 0 && random.chance(1 / 3)) {
      return { ...parent, setting: random.pick(this.settings) };
    }
    if (!parent.pattern || random.chance(1 / 4)) return { ...parent, form: random.pick(FORMS) };
    const stretches = [random.pick(parent.pattern.stretches), this.stretch()];
    return { ...parent, pattern: { ...parent.pattern, stretches } };
  }

  private pattern(): Family['pattern'] {
    const { random } = this;
    const stretches = random.array(random.pick([1, 1, 2]), () => this.stretch());
    return { sample: random.pick(this.samples), stretches, keepsNumbers: random.chance(2 / 3) };
  }

  private stretch(): Stretch {
    const { random } = this;
    const [width, drift] = [
      random.pick([1, 1, 2, 2, 2, 3, 4]),
      random.pick([0, 0, 0, 0, 0, 1, -1]),
    ];
    return { from: random.fraction(), width, drift };
  }
}
