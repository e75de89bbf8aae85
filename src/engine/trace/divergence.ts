// The first step at which a run parts from the run of the repaired code, on the same input.
import { diffArrays } from 'diff';
import range from 'lodash/range';
import type { Origin } from '../live/figure';
import { entriesOf, isRef, isSame, type LiveObject, type LiveValue, valueAt } from '../live/model';
import type { Recording } from './recording';
import type { Replay } from './replay';

export interface Divergence {
  /**
   * What differs. A value `became` wrong at this step, or `is` as it was and should have changed.
   * `path` is the line that runs next, and `answer` the result of a call that the reference checked.
   */
  kind: 'became' | 'is' | 'argument' | 'condition' | 'return' | 'path' | 'throw' | 'answer';
  /** Counts from 1. */
  step: number;
  line: number;
  /** For an argument: the line of the call. */
  from?: number;
  /** In the learner's words: a variable or a part of one, a condition, or a call. */
  variable: string;
  yours: string;
  right: string;
}

/** One place that holds a value in each run. */
interface Spot {
  name: string;
  origin: Origin;
  yours: LiveValue;
  right: LiveValue;
}

const ROOM = 120;
/** The kinds of site at which a step can be. */
const STEPPED = /^(function|loop|statement|done|test|head|catch|return|end)$/;

export function firstDivergence(yours: Replay, right: Replay): Divergence | undefined {
  return new Comparison(yours, right, matchSites(yours.recording, right.recording)).find();
}

/** For each site of the right code: the same site in yours, or the one that it replaces. */
function matchSites(yours: Recording, right: Recording): Map<number, number> {
  const [old, mended] = [yours, right].map(({ sites }) =>
    sites.map((site, id) => ({ ...site, id })).filter(({ kind }) => STEPPED.test(kind)),
  );
  const parts = diffArrays(old, mended, {
    comparator: (a, b) => a.kind === b.kind && a.text === b.text,
  });
  const matches = new Map<number, number>();
  let removed: typeof old = [];
  for (const part of parts) {
    const taken = part.added ? removed : old.splice(0, part.count);
    removed = part.removed ? taken : [];
    for (const { id, kind } of part.removed ? [] : part.value) {
      const at = taken.findIndex((it) => it.kind === kind);
      if (at >= 0) matches.set(id, taken.splice(at, 1)[0].id);
    }
  }
  return matches;
}

/** The steps at code that both files have. A call that only one file makes is left out whole. */
function sharedSteps({ steps, calls }: Replay, shared: Set<number>): number[] {
  const isShared: boolean[] = [];
  for (const { parent, from } of calls)
    isShared.push(parent === undefined || (isShared[parent] && shared.has(from!)));
  return [...steps.keys()].filter((it) => isShared[steps[it].call] && shared.has(steps[it].site));
}

/** Walks both runs in step. `mine` and `theirs` are a step of yours and one of the right run. */
class Comparison {
  /** For each of your objects: the one that stands in its place in the right run. */
  private readonly twins = new Map<number, number>();
  /** The last steps at which the runs agreed. */
  private agreed = { mine: -1, theirs: -1 };

  constructor(
    private readonly yours: Replay,
    private readonly right: Replay,
    private readonly sites: Map<number, number>,
  ) {}

  find(): Divergence | undefined {
    const { yours, right, sites } = this;
    const own = sharedSteps(yours, new Set(sites.values()));
    const others = sharedSteps(right, new Set(sites.keys()));
    for (let at = 0; at < Math.max(own.length, others.length); at++) {
      const [mine, theirs] = [own[at], others[at]];
      const [a, b] = [yours.steps[mine], right.steps[theirs]];
      if ((!a && yours.recording.cut) || (!b && right.recording.cut)) break;
      const isSamePlace = a && b && a.site === sites.get(b.site) && a.event === b.event;
      const found = isSamePlace ? this.valuesAt(mine, theirs) : this.pathsAt(mine, theirs);
      if (found) return found;
      this.agreed = { mine, theirs };
    }
    // Only code that one file lacks is left, such as its own last return.
    const isOver = [yours, right].every(({ recording, steps }) => !recording.cut && steps[0]);
    return isOver ? this.resultsAt(yours.steps.length - 1, right.steps.length - 1) : undefined;
  }

  private valuesAt(mine: number, theirs: number): Divergence | undefined {
    const { yours, right } = this;
    const named = new Map(right.namedAt(theirs).map((it) => [it.name, it.value]));
    const spots = yours
      .namedAt(mine)
      .filter(({ name }) => named.has(name))
      .map(({ name, origin, value }) => ({ name, origin, yours: value, right: named.get(name)! }));
    const spot = this.firstUnlike(spots.reverse(), mine, theirs);
    if (!spot) return this.resultsAt(mine, theirs);
    const texts = [valueText(yours, spot.yours, mine), valueText(right, spot.right, theirs)];
    const writer = yours.writerOf(spot.origin, mine);
    if (writer <= this.agreed.mine) return this.at(mine, 'is', spot.name, texts);
    const isArgument = yours.steps[writer].event === 'call' && 'variable' in spot.origin;
    if (!isArgument) return this.at(writer, 'became', spot.name, texts);
    const from = yours.recording.sites[yours.callAt(writer).from ?? -1]?.line;
    return { ...this.at(writer, 'argument', spot.name, texts), from };
  }

  private resultsAt(mine: number, theirs: number): Divergence | undefined {
    const { yours, right } = this;
    const [a, b] = [yours.steps[mine], right.steps[theirs]];
    if (a.event !== b.event || (a.event !== 'test' && a.event !== 'return')) return undefined;
    const spot = { name: '', origin: { variable: -1 }, yours: a.result!, right: b.result! };
    if (!this.firstUnlike([spot], mine, theirs)) return undefined;
    const texts = [
      yours.fullText(spot.yours, mine, ROOM),
      right.fullText(spot.right, theirs, ROOM),
    ];
    return a.event === 'test'
      ? this.at(mine, 'condition', yours.siteAt(mine).text, texts)
      : this.at(mine, 'return', yours.callText(yours.callAt(mine)), texts);
  }

  /** The runs are at different code, or one has ended. */
  private pathsAt(mine?: number, theirs?: number): Divergence {
    const { yours, right, sites, agreed } = this;
    const next = Math.min(agreed.mine + 1, yours.steps.length - 1);
    const step = mine ?? next;
    const [a, b] = [yours.steps[step], right.steps[theirs ?? -1]];
    const [own, other] = [yours.siteAt(step), yours.recording.sites[sites.get(b?.site) ?? -1]];
    // A loop's condition is a step only when it fails, and otherwise the turn is.
    if (a.event === 'test' && b?.event === 'turn' && own.loop === sites.get(b.site))
      return this.at(step, 'condition', own.text, ['false', 'true']);
    if (a.event === 'turn' && b?.event === 'test' && other.loop === a.site && other.name === 'loop')
      return this.at(step, 'condition', other.text, ['true', 'false']);

    const { depth } = yours.callAt(Math.max(0, agreed.mine));
    const returnIn = (
      run: Replay,
      first: number,
      last = run.steps.length - 1,
    ): number | undefined =>
      range(first, last + 1).find(
        (it) => run.steps[it].event === 'return' && run.callAt(it).depth === depth,
      );
    const [early, returned] = [
      returnIn(yours, next, step),
      returnIn(right, agreed.theirs + 1, theirs),
    ];
    let wanted = other ? `line ${other.line}` : 'the end';
    if (returned !== undefined) {
      const unlike = early !== undefined && this.resultsAt(early, returned);
      if (unlike) return unlike;
      if (early === undefined)
        wanted = `return ${right.fullText(right.steps[returned].result!, returned, ROOM)}`;
    }
    const call = yours.callText(yours.callAt(step));
    if (a.event === 'throw') return this.at(step, 'throw', call, ['an error', wanted]);
    const { event, line } = yours.steps[early ?? step];
    const went = event === 'call' ? call : `line ${line}`;
    if (went === wanted) wanted = 'another part of that line';
    return this.at(early ?? step, 'path', 'what runs next', [went, wanted]);
  }

  /** Breadth first, so that the shortest name for the difference is found. */
  private firstUnlike(spots: Spot[], mine: number, theirs: number): Spot | undefined {
    const { yours, right, twins } = this;
    const seen = new Set<string>();
    for (const spot of spots) {
      const { yours: a, right: b } = spot;
      if (!isRef(a) || !isRef(b)) {
        if (isSame(a, b)) continue;
        return spot;
      }
      if (seen.has(`${a.id} ${b.id}`)) continue;
      seen.add(`${a.id} ${b.id}`);
      if (!twins.has(a.id)) twins.set(a.id, b.id);
      const areTwins = twins.get(a.id) === b.id;
      if (yours.linkage.familyOf(a) && !areTwins) return spot;
      const [own, other] = [yours.itemAt(a.id, mine)!, right.itemAt(b.id, theirs)!];
      if (own.kind === 'cut' || other.kind === 'cut') continue;
      const isLacking = ([key]: LiveValue[]): boolean =>
        this.isKnown(key) && valueAt(other, this.twinOf(key)) === undefined;
      if (own.kind !== other.kind || own.size !== other.size || entriesOf(own).some(isLacking))
        return { ...spot, origin: areTwins ? { object: a.id } : spot.origin };
      for (const [key, value] of entriesOf(own)) {
        const held = valueAt(other, this.twinOf(key));
        if (held === undefined || (!isRef(value) && isSame(value, held))) continue;
        const name = spot.name + partName(own, yours.briefText(key, mine));
        spots.push({ name, origin: { object: a.id, key }, yours: value, right: held });
      }
    }
    return undefined;
  }

  /** Whether it is certain what stands for this value in the right run. */
  private isKnown(value: LiveValue): boolean {
    return !isRef(value) || (this.twins.has(value.id) && !!this.yours.linkage.familyOf(value));
  }

  private twinOf(value: LiveValue): LiveValue {
    return isRef(value) ? { id: this.twins.get(value.id) ?? value.id } : value;
  }

  private at(
    index: number,
    kind: Divergence['kind'],
    variable: string,
    [yours, text]: string[],
  ): Divergence {
    const right = yours === text ? `another ${text}` : text;
    return { kind, step: index + 1, line: this.yours.steps[index].line, variable, yours, right };
  }
}

/** How the code would name what an object holds under a key. */
function partName({ kind }: LiveObject, key: string): string {
  if (kind === 'map') return `.get(${key})`;
  return kind === 'object' && /^"[a-z_]\w+"$/i.test(key) ? `.${key.slice(1, -1)}` : `[${key}]`;
}

function valueText(replay: Replay, value: LiveValue, index: number): string {
  const name = replay.nodeName(value, index);
  return name === undefined ? replay.briefText(value, index, ROOM) : `node ${name}`.trim();
}
