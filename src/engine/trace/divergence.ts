// The first step at which a run parts from the run of the repaired code, on the same input.
import { diffArrays } from 'diff';
import type { Origin } from '../live/figure';
import { entriesOf, isRef, isSame, type LiveValue, UNDEFINED } from '../live/model';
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
  return new Comparison(yours, right).find();
}

/** For each site of the right code: the same site in yours, or the one that it replaces. */
function matchSites(yours: Recording, right: Recording): Map<number, number> {
  const [old, mended] = [yours, right].map(({ sites }) =>
    sites.map((site, id) => ({ ...site, id })).filter(({ kind }) => STEPPED.test(kind)),
  );
  const [oldKeys, mendedKeys] = [old, mended].map((all) =>
    all.map(({ kind, text }) => `${kind} ${text}`),
  );
  const matches = new Map<number, number>();
  let removed: typeof old = [];
  for (const part of diffArrays(oldKeys, mendedKeys)) {
    const taken = part.added ? removed : old.splice(0, part.count);
    removed = part.removed ? taken : [];
    for (const { id, kind } of part.removed ? [] : mended.splice(0, part.count)) {
      const at = taken.findIndex((it) => it.kind === kind);
      if (at >= 0) matches.set(id, taken.splice(at, 1)[0].id);
    }
  }
  return matches;
}

/** The steps at code that both files have. A call that only one file makes is left out whole. */
function sharedSteps({ steps, calls }: Replay, shared: Set<number>): number[] {
  const isShared: boolean[] = [];
  for (const { parent, from } of calls) {
    isShared.push(parent === undefined || (isShared[parent] && shared.has(from!)));
  }
  return [...steps.keys()].filter((it) => isShared[steps[it].call] && shared.has(steps[it].site));
}

/** Walks both runs in step. */
class Comparison {
  private readonly sites: Map<number, number>;
  /** For each of your objects: the one that stands in its place in the right run. */
  private readonly twins = new Map<number, number>();
  /** The last steps at which the runs agreed. */
  private agreed = [-1, -1];

  constructor(
    private readonly yours: Replay,
    private readonly right: Replay,
  ) {
    this.sites = matchSites(yours.recording, right.recording);
  }

  find(): Divergence | undefined {
    const { yours, right, sites } = this;
    const own = sharedSteps(yours, new Set(sites.values()));
    const others = sharedSteps(right, new Set(sites.keys()));
    for (let at = 0; at < Math.max(own.length, others.length); at++) {
      const [mine, theirs] = [own[at], others[at]] as (number | undefined)[];
      if (
        (mine === undefined && yours.recording.cut) ||
        (theirs === undefined && right.recording.cut)
      )
        break;
      const [a, b] = [yours.steps[mine ?? -1], right.steps[theirs ?? -1]];
      const isSamePlace = a && b && a.site === sites.get(b.site) && a.event === b.event;
      const found = isSamePlace ? this.valuesAt(mine!, theirs!) : this.pathsAt(mine, theirs);
      if (found) return found;
      this.agreed = [mine!, theirs!];
    }
    // Only code that one file lacks is left, such as its own last return.
    const isOver =
      !yours.recording.cut &&
      !right.recording.cut &&
      yours.steps.length > 0 &&
      right.steps.length > 0;
    return isOver ? this.resultsAt(yours.steps.length - 1, right.steps.length - 1) : undefined;
  }

  private valuesAt(mine: number, theirs: number): Divergence | undefined {
    const { yours, right } = this;
    const heap = right.heapAt(theirs);
    const named = new Map(right.namedAt(theirs, heap).map((it) => [it.name, it.value]));
    const spots = yours
      .namedAt(mine)
      .reverse()
      .flatMap(({ name, origin, value }) =>
        named.has(name) ? { name, origin, yours: value, right: named.get(name)! } : [],
      );
    const spot = this.firstUnlike(spots, mine, theirs);
    if (!spot) return this.resultsAt(mine, theirs);
    const writer = yours.writerOf(spot.origin, mine);
    const isFresh = writer > this.agreed[0];
    const isArgument = isFresh && yours.steps[writer].event === 'call' && 'variable' in spot.origin;
    const [own, other] = [
      this.textOf(yours, spot.yours, mine),
      this.textOf(right, spot.right, theirs),
    ];
    const kind = isArgument ? 'argument' : isFresh ? 'became' : 'is';
    return this.at(
      isFresh ? writer : mine,
      kind,
      spot.name,
      own,
      own === other ? `another ${other}` : other,
    );
  }

  private resultsAt(mine: number, theirs: number): Divergence | undefined {
    const { yours, right } = this;
    const [a, b] = [yours.steps[mine], right.steps[theirs]];
    if (a.result === undefined || b.result === undefined || a.event !== b.event) return undefined;
    if (a.event === 'test') {
      return a.result === b.result
        ? undefined
        : this.at(mine, 'condition', yours.siteAt(mine).text, `${a.result}`, `${b.result}`);
    }
    const spot = { name: '', origin: { variable: -1 }, yours: a.result, right: b.result };
    if (a.event !== 'return' || !this.firstUnlike([spot], mine, theirs)) return undefined;
    const [own, other] = [
      yours.fullText(a.result, yours.heapAt(mine), ROOM),
      right.fullText(b.result, right.heapAt(theirs), ROOM),
    ];
    return this.at(
      mine,
      'return',
      this.callText(mine),
      own,
      own === other ? `another ${other}` : other,
    );
  }

  /** The runs are at different code, or one has ended. */
  private pathsAt(mine: number | undefined, theirs: number | undefined): Divergence {
    const { yours, right, sites, agreed } = this;
    const next = Math.min(agreed[0] + 1, yours.steps.length - 1);
    const step = mine ?? next;
    const [a, b] = [yours.steps[step], right.steps[theirs ?? -1]];
    const [own, other] = [yours.siteAt(step), yours.recording.sites[sites.get(b?.site) ?? -1]];
    // A loop's condition is a step only when it fails, and otherwise the turn is.
    if (a.event === 'test' && b?.event === 'turn' && own.loop === sites.get(b.site)) {
      return this.at(step, 'condition', own.text, 'false', 'true');
    }
    if (
      a.event === 'turn' &&
      b?.event === 'test' &&
      other.loop === a.site &&
      other.name === 'loop'
    ) {
      return this.at(step, 'condition', other.text, 'true', 'false');
    }
    const isOwnReturn = (replay: Replay, index: number): boolean =>
      replay.steps[index].event === 'return' &&
      replay.callAt(index).depth === yours.callAt(Math.max(0, agreed[0])).depth;
    const returned = [...right.steps.keys()]
      .slice(agreed[1] + 1, (theirs ?? Infinity) + 1)
      .find((it) => isOwnReturn(right, it));
    const result =
      returned === undefined
        ? undefined
        : right.fullText(right.steps[returned].result!, right.heapAt(returned), ROOM);
    const early = [...yours.steps.keys()]
      .slice(next, step + 1)
      .find((it) => isOwnReturn(yours, it));
    const unlike = early !== undefined && returned !== undefined && this.resultsAt(early, returned);
    if (unlike) return unlike;
    const wanted =
      result !== undefined && early === undefined
        ? `return ${result}`
        : other
          ? `line ${other.line}`
          : 'the end';
    if (a.event === 'throw') return this.at(step, 'throw', this.callText(step), 'an error', wanted);
    const at = early ?? step;
    const isCall = yours.steps[at].event === 'call';
    const went = isCall ? this.callText(at) : `line ${yours.steps[at].line}`;
    return this.at(
      at,
      'path',
      'what runs next',
      went,
      went === wanted ? 'another part of that line' : wanted,
    );
  }

  /** Breadth first, so that the shortest name for the difference is found. */
  private firstUnlike(spots: Spot[], mine: number, theirs: number): Spot | undefined {
    const { yours, right, twins } = this;
    const seen = new Set<string>();
    for (const spot of spots) {
      const [a, b] = [spot.yours, spot.right];
      if (!isRef(a) || !isRef(b)) {
        if (isSame(a, b)) continue;
        return spot;
      }
      if (seen.has(`${a.id} ${b.id}`)) continue;
      seen.add(`${a.id} ${b.id}`);
      if (!twins.has(a.id)) twins.set(a.id, b.id);
      if (yours.linkage.familyOf(a) && twins.get(a.id) !== b.id) return spot;
      const [own, other] = [yours.heapAt(mine)(a.id), right.heapAt(theirs)(b.id)];
      if (own.kind === 'cut' || other.kind === 'cut') continue;
      const whole = {
        ...spot,
        origin: isSame(twins.get(a.id), b.id) ? { object: a.id } : spot.origin,
      };
      if (own.kind !== other.kind || (!own.keys && own.size !== other.size)) return whole;
      const keyText = (key: LiveValue): string =>
        JSON.stringify(isRef(key) ? (twins.get(key.id) ?? key.id) : key);
      const others = new Map(
        entriesOf(other).map(([key, it]) => [JSON.stringify(isRef(key) ? key.id : key), it]),
      );
      if (
        own.keys &&
        (own.size !== other.size || own.keys.some((it) => !isRef(it) && !others.has(keyText(it))))
      )
        return whole;
      for (const [key, value] of entriesOf(own)) {
        const held = others.has(keyText(key))
          ? others.get(keyText(key))!
          : isRef(key)
            ? value
            : UNDEFINED;
        if (isSame(value, held) && !isRef(value)) continue;
        if (own.kind === 'set' && !isRef(value)) return whole;
        const text = yours.briefText(key, yours.heapAt(mine));
        const part =
          own.kind === 'map'
            ? `.get(${text})`
            : own.keys && /^[a-z_]\w+$/i.test(String(key))
              ? `.${key}`
              : `[${text}]`;
        spots.push({
          name: spot.name + part,
          origin: { object: a.id, key },
          yours: value,
          right: held,
        });
      }
    }
    return undefined;
  }

  private textOf(replay: Replay, value: LiveValue, index: number): string {
    const heap = replay.heapAt(index);
    const text = replay.briefText(value, heap, ROOM);
    return replay.linkage.familyOf(value) ? `node ${text.slice(1, -1)}`.trim() : text;
  }

  private callText(index: number): string {
    return this.yours.callText(this.yours.callAt(index));
  }

  private at(
    index: number,
    kind: Divergence['kind'],
    variable: string,
    yours: string,
    right: string,
  ): Divergence {
    const { steps, recording } = this.yours;
    const from =
      kind === 'argument' ? recording.sites[this.yours.callAt(index).from ?? -1]?.line : undefined;
    return { kind, step: index + 1, line: steps[index].line, from, variable, yours, right };
  }
}
