// Says where a run wastes its steps. Each finding rests on what the run did, and there may be none.
import type { Waste } from '../judge/result';
import type { Site } from '../syntax/hooks';
import { clip } from '../../support/words';
import { type CallLog, HANDED_ON, type LoggedCall, type TableAccess } from './call-log';
import { topOf } from './meter';
import type { Trial } from './metered';

/** One run with its log. */
export interface WatchedRun extends Trial {
  log: CallLog;
  sites: Site[];
}

export interface Finding {
  waste: Waste;
  site: Site;
  /** One search came to the same place by very many ways. */
  isExponential?: boolean;
  /** One search came to the same place again, so its cost may be exponential on other inputs. */
  mayBeExponential?: boolean;
}

/** On average, for each distinct call or item. */
const MIN_REPEATS = 2.5;

/** `referenceSteps` runs the best solution on the same input. */
export function findWaste(
  run: WatchedRun,
  referenceSteps: () => number,
  isBacktracking: boolean,
): Finding | undefined {
  const recursions = recursionsIn(run);
  return (
    repeatedCalls(run, recursions, isBacktracking) ??
    repeatedPuts(run) ??
    tooManyCalls(run, recursions[0], referenceSteps) ??
    hottestPlace(run, referenceSteps)
  );
}

export function logging({ sites, logs, uses }: WatchedRun): Finding {
  const index = topOf(logs);
  return { site: sites[index], waste: { kind: 'logging', times: uses[index], steps: logs[index] } };
}

// Recursion

/** The calls that went deeper and came back, for each function that takes a fair share of the steps. */
function recursionsIn({ log, sites, spent }: WatchedRun): LoggedCall[][] {
  const deeper = log.calls.filter(({ descendants, end }) => descendants > 0 && end);
  // A callback's arguments say little: what it works on belongs to the function around it.
  return groupsOf(deeper, ({ site }) => site).filter(
    ([{ site }]) => sites[site].name !== '' && (log.stepsIn.get(site) ?? 0) > spent / 3,
  );
}

/** Where the best solution tries every choice too, calls with the same arguments may differ. */
function repeatedCalls(
  run: WatchedRun,
  recursions: LoggedCall[][],
  isBacktracking: boolean,
): Finding | undefined {
  for (const calls of recursions) {
    // What such a call does depends on the path that led to it, and not only on its arguments.
    const isPure = calls.every(({ stores, end }) => !stores.length && end!.value !== undefined);
    const hasMemo = calls.some(memoStoreOf);
    const buildsPath = calls.filter((it) => undoOf(it)?.key === 'length').length > calls.length / 2;
    if (!isPure && !hasMemo && (isBacktracking || buildsPath)) continue;

    const droppable = isBacktracking
      ? []
      : [...calls[0].args.keys()]
          .filter((it) => isPure || !Array.isArray(calls[0].args[it]))
          .reverse();
    for (const dropped of [undefined, ...droppable]) {
      const groups = groupsOf(calls, (call) => keyOf(argsBut(call, dropped)));
      if (calls.length < groups.length * MIN_REPEATS || groups.length < 2) continue;
      if (!isSameWork(groups, dropped, hasMemo)) continue;
      const mostInOneSearch = mostInOneSearchOf(groups[0]);
      return {
        ...whyRepeated(run, calls, groups[0], dropped, mostInOneSearch),
        isExponential: mostInOneSearch > Math.max(2 * Math.sqrt(groups.length), 20),
        mayBeExponential: mostInOneSearch > 2,
      };
    }
  }
  return undefined;
}

/** A recursion that comes to far more states than the problem has, each of them once. */
function tooManyCalls(
  { sites, size, counts }: WatchedRun,
  calls: LoggedCall[] | undefined,
  referenceSteps: () => number,
): Finding | undefined {
  const inOneSearch = calls ? mostInOneSearchOf(calls) : 0;
  if (!calls || inOneSearch <= Math.max(size * 4, 30)) return undefined;
  const { site, args } = calls[0];
  if (counts[site] <= referenceSteps()) return undefined;
  const { name } = sites[site];
  const kept = calls.find(memoStoreOf);
  if (!kept) {
    return {
      site: sites[callSiteOf(calls)],
      waste: { kind: 'choices', name, times: counts[site] },
      isExponential: size >= 6 && inOneSearch > size ** 2 * 2,
      mayBeExponential: true,
    };
  }
  const variety = args.map((_, index) => groupsOf(calls, (it) => keyOf([it.args[index]])).length);
  const times = groupsOf(calls, (it) => memoStoreOf(it)?.key).length;
  const most = topOf(variety);
  // An index has no more values than the input has items, and belongs in the key.
  if (variety[most] > 2 && variety[most] <= size * 2) return undefined;
  return {
    site: sites[memoLookupOf(kept)],
    waste: { kind: 'many-keys', name, times, parameter: parametersOf(sites, site)[most] },
    mayBeExponential: typeof calls[0].given[most] !== 'number',
  };
}

function mostInOneSearchOf(calls: LoggedCall[]): number {
  return groupsOf(calls, (it) => it.root ?? it)[0].length;
}

/** The statement that makes most of the recursive calls. An arrow function may have none. */
function callSiteOf(calls: LoggedCall[]): number {
  const [[commonest]] = groupsOf(calls, ({ calledAt }) => calledAt);
  return commonest.calledAt ?? commonest.site;
}

function parametersOf(sites: Site[], site: number): string[] {
  return sites[site].variables.flatMap(({ kind, owner, name }) =>
    kind === 'parameter' && owner === site ? [name] : [],
  );
}

/** A memo or a set of marks is where the work is kept, and no part of the question. */
function argsBut(call: LoggedCall, dropped?: number): unknown[] {
  return call.args.map((arg, index) => {
    const isTable = call.stores.some(({ table }) => table === call.given[index]);
    return index === dropped || isTable ? HANDED_ON : arg;
  });
}

/** Whether the calls in each group solved one and the same thing. */
function isSameWork(
  groups: LoggedCall[][],
  dropped: number | undefined,
  hasMemo: boolean,
): boolean {
  const pairs = groups.flatMap((calls) => calls.slice(1).map((it, i) => [calls[i], it]));
  const holds = (test: (a: LoggedCall, b: LoggedCall) => boolean): boolean =>
    pairs.filter(([a, b]) => test(a, b)).length >= pairs.length * 0.9;
  const isSameResult = (a: LoggedCall, b: LoggedCall): boolean =>
    keyOf([a.end!.value]) === keyOf([b.end!.value]);
  if (dropped === undefined) return holds((a, b) => isSameResult(a, b) || !!undoOf(a));

  // A running total is only added to the answer, or changes nothing about the work.
  const rest = (call: LoggedCall): number => Number(call.end!.value) - Number(call.args[dropped]);
  const isNumber = typeof groups[0][0].end!.value === 'number';
  return (
    (isNumber && holds((a, b) => rest(a) === rest(b))) ||
    holds((a) => relaxes(a, dropped)) ||
    (!hasMemo && groups.length > 4 && holds((a, b) => a.descendants === b.descendants))
  );
}

function whyRepeated(
  { log, sites }: WatchedRun,
  calls: LoggedCall[],
  same: LoggedCall[],
  dropped: number | undefined,
  mostInOneSearch: number,
): Finding {
  const [earlier, later] = same.slice(-2);
  const owner = sites[later.site];
  const names = parametersOf(sites, later.site);
  const shown = argsBut(later, dropped).map((arg, index) =>
    arg === HANDED_ON || isBulky(arg) ? names[index] : shownValue(arg),
  );
  const repeat = { call: `${owner.name}(${shown.join(', ')})`, times: same.length };
  const at = (site: number, waste: Waste): Finding => ({ site: sites[site], waste });

  const kept = calls.find(memoStoreOf);
  if (kept && dropped !== undefined) {
    return at(memoLookupOf(kept), { kind: 'key-always-new', ...repeat, parameter: names[dropped] });
  }
  if (kept) {
    const stored = memoStoreOf(earlier);
    if (!stored) return at(earlier.end!.site, { kind: 'not-stored', ...repeat });
    const lookups = later.lookups.filter((it) => isAt(it, stored));
    const held = lookups.find(({ value }) => Object.is(value, stored.value));
    if (held)
      return at(held.site, { kind: 'memo-ignored', ...repeat, held: shownValue(held.value) });
    const table = /[\w$.#]*/.exec(sites[stored.site].text)![0].replace(/\.(set|add)$/, '');
    const own = memoStoreOf(later);
    if (own && own.table !== stored.table) {
      const site = mostInOneSearch > 1 ? later.site : stored.site;
      return at(site, { kind: 'new-memo', ...repeat, table });
    }
    const lookup = later.lookups.find(({ table }) => table === stored.table);
    return at((lookup ?? stored).site, { kind: 'not-found', ...repeat });
  }

  const hasAnswer = typeof later.end!.value === 'number';
  const undo = undoOf(earlier);
  const mark = earlier.stores.find(({ isLate, key }) => !isLate && key !== 'length');
  if (mostInOneSearch === 1 && (mark || later.end!.value === undefined)) {
    return at(log.calledFrom.get(later.site) ?? later.site, { kind: 'restart', ...repeat });
  }
  if (undo && undo.key !== 'length' && !hasAnswer) {
    return at(undo.site, { kind: 'unmarked', ...repeat });
  }
  if (mark && !undo && !hasAnswer) return at(mark.site, { kind: 'mark-ignored', ...repeat });
  const unused = later.lookups.find(({ table }) => isEmpty(table) && !undo);
  if (unused) return at(earlier.end!.site, { kind: 'not-stored', ...repeat });
  const parameter = dropped === undefined ? undefined : names[dropped];
  return at(callSiteOf(calls), { kind: 'no-memo', ...repeat, parameter });
}

/** Where the call kept its answer. A set of dead ends keeps only that there was none. */
function memoStoreOf(call: LoggedCall): TableAccess | undefined {
  const { value } = call.end!;
  const undo = undoOf(call);
  return call.stores.findLast((it) => {
    if (!it.isLate || it.key === 'length' || (undo && it.table === undo.table)) return false;
    return value !== undefined && (Object.is(it.value, value) || (it.value === true && !value));
  });
}

/** Where a call that kept its answer had looked for it, or else where it kept it. */
function memoLookupOf(call: LoggedCall): number {
  const store = memoStoreOf(call)!;
  return (call.lookups.find((it) => isAt(it, store)) ?? store).site;
}

/** Where the call took back a change that it had made before it went deeper. */
function undoOf({ stores, lookups }: LoggedCall): TableAccess | undefined {
  return stores.findLast((late) => {
    if (!late.isLate || !stores.some((it) => !it.isLate && isAt(it, late))) return false;
    return (
      !late.value ||
      late.key === 'length' ||
      lookups.some((it) => isAt(it, late) && it.value === late.value)
    );
  });
}

/** Whether the call stored this argument, as a search for distances does at each node. */
function relaxes({ stores, args }: LoggedCall, index: number): boolean {
  return stores.some(({ isLate, value }) => !isLate && value === args[index]);
}

/** Whether most recursive calls put everything back as they found it. */
export function backtracks({ calls }: CallLog): boolean {
  const recursive = calls.filter(({ descendants }) => descendants > 0);
  const restoring = recursive.filter((call) => {
    const undo = undoOf(call);
    return undo && call.stores.every(({ isLate, table }) => !isLate || table === undo.table);
  });
  return restoring.length > recursive.length / 2;
}

function isAt(a: TableAccess, b: TableAccess): boolean {
  return a.table === b.table && a.key === b.key;
}

function isEmpty(table: unknown): boolean {
  if (table instanceof Map) return table.size === 0;
  return !Array.isArray(table) && !(table instanceof Set) && Object.keys(table ?? 0).length === 0;
}

// Queues

function repeatedPuts(run: WatchedRun): Finding | undefined {
  const { log, sites, size, steps } = run;
  for (const puts of groupsOf(log.puts, ({ site }) => site)) {
    const site = sites[puts[0].site];
    const loop = loopsAround(sites, site).find(({ text }) => takesFrom(text, site.parts[0]));
    // A heap of equal numbers has repeats too, but it adds none in a loop over neighbours.
    const least = sites[site.loop!] === loop ? size * 2 : Math.min(size * 2, 200);
    if (!loop || puts.length < Math.max(least, steps / 1000)) continue;
    // The last part may be a distance.
    const lengths =
      puts[0].item.length > 1 && puts.length >= size * 2 ? [Infinity, -1] : [Infinity];
    for (const length of lengths) {
      const groups = groupsOf(puts, ({ item }) => keyOf(item.slice(0, length)));
      if (puts.length < groups.length * MIN_REPEATS) continue;
      const parts = groups[0][0].item.slice(0, length).map(shownValue);
      const call = parts.length > 1 ? `[${parts.join(', ')}]` : parts[0];
      const repeat = { call, times: groups[0].length };
      const mostInOneSearch = groupsOf(groups[0], ({ queue }) => queue)[0].length;
      if (mostInOneSearch * MIN_REPEATS <= groups[0].length && mostInOneSearch <= 4) {
        const outer = loop.loop ?? outerLoopOf(run, loop.owner);
        const waste = { kind: 'restart', ...repeat } as const;
        return { site: outer === undefined ? loop : sites[outer], waste };
      }
      const marks = [...log.storeCounts.keys()]
        .map((index) => sites[index])
        .filter((it) => !/^(push|pop|enqueue|unshift)$/.test(it.name) && isInside(it, loop));
      const isMarkedInTime = marks.some(
        (it) => it.loop === site.loop && Math.abs(it.line - site.line) < 3,
      );
      const lateMark = isMarkedInTime ? undefined : marks.find(({ line }) => line < site.line);
      return {
        site: lateMark ?? site,
        waste: { kind: lateMark ? 'late-mark' : 'queued-again', ...repeat },
        isExponential: mostInOneSearch > Math.max(groups.length, size, 20),
        mayBeExponential: true,
      };
    }
  }
  return undefined;
}

/** Whether a loop runs until this queue is empty. A search by levels fills one for the next turn. */
function takesFrom(head: string, queue: string): boolean {
  const isByLevels = /^(next|new)\w*$/.test(queue) && /^while/.test(head);
  const names = head.split(/[^\w$#.]+/);
  return isByLevels || names.some((it) => it === queue || it.startsWith(`${queue}.`));
}

// Loops and built-ins

const CALLBACK_LOOPS = /^(forEach|map|flatMap|from)$/;
/** The attempt's own steps are the root of the trouble if they are this many times too many. */
const TOO_MANY = 12;
const FEW_TURNS = 4;

function hottestPlace(run: WatchedRun, referenceSteps: () => number): Finding | undefined {
  const { log, sites, counts, uses } = run;
  const isOwn = ({ kind }: Site): boolean => kind === 'loop' || kind === 'function';
  const hostOf = (index: number): number => callbackHost(sites, index) ?? index;
  const own = counts.map((count, index) => {
    const host = sites[hostOf(index)];
    return isOwn(sites[index]) && (isOwn(host) || CALLBACK_LOOPS.test(host.name)) ? count : 0;
  });
  const ownSteps = own.reduce((sum, steps) => sum + steps, 0);
  const isOwnFault = own[run.hottest] > 0 || ownSteps > referenceSteps() * TOO_MANY;
  const hottest = isOwnFault ? topOf(own) : run.hottest;
  const site = sites[hostOf(hottest)];
  // A recursion with no repeats is no loop, and neither is a callback that recurses.
  if (log.calls.some((it) => it.site === hottest && it.parent)) return undefined;
  if (!isOwn(site) && !CALLBACK_LOOPS.test(site.name)) {
    const [times, steps] = [uses[hostOf(hottest)], counts[hottest]];
    return { site, waste: { kind: 'built-in', name: builtInName(site), times, steps } };
  }
  const outerOf = (index: number): number | undefined => {
    const { kind, loop, owner } = sites[index];
    if (loop !== undefined) return loop;
    if (kind === 'loop' || callbackHost(sites, index) !== undefined) return outerLoopOf(run, owner);
    return log.calledFrom.get(index);
  };
  // A helper, or a loop over four neighbours, is only the body of the loop around it.
  let inner = hottest;
  for (let left = sites.length; left > 0; left--) {
    const outer = outerOf(inner);
    if (outer === undefined || counts[inner] > counts[outer] * FEW_TURNS) break;
    inner = outer;
  }
  if (sites[inner].kind === 'function' && sites[inner].name !== '') return undefined;
  const outerLine = sites[outerOf(inner) ?? -1]?.line;
  return { site: sites[inner], waste: { kind: 'loops', steps: counts[inner], outerLine } };
}

/** What makes a function run again and again. */
function outerLoopOf({ log, sites }: WatchedRun, owner?: number): number | undefined {
  if (owner === undefined) return undefined;
  return callbackHost(sites, owner) === undefined ? log.calledFrom.get(owner) : owner;
}

/** The call, such as `filter` or `sort`, that a function was written inside. */
function callbackHost(sites: Site[], index: number): number | undefined {
  const { kind, owner, text } = sites[index];
  if (kind !== 'function') return undefined;
  const host = sites
    .slice(0, index)
    .findLastIndex(
      (it) =>
        it.kind === 'call' &&
        it.owner === owner &&
        isInside(sites[index], it) &&
        it.parts.slice(1).some((part) => part.startsWith(text)),
    );
  return host < 0 ? undefined : host;
}

function builtInName({ kind, name, text, parts: [owner] }: Site): string {
  if (kind === 'call' && /^(has|get|set|add|delete)$/.test(name)) return 'long key';
  if (kind === 'call') return /^([A-Z]\w*|_)$/.test(owner) ? `${owner}.${name}` : name;
  if (kind === 'create') return /^new [\w$]+/.exec(text)?.[0] ?? 'spread';
  return kind === 'copy' ? 'spread' : 'long key';
}

function loopsAround(sites: Site[], { loop }: Site): Site[] {
  return loop === undefined ? [] : [sites[loop], ...loopsAround(sites, sites[loop])];
}

function isInside(inner: Site, outer: Site): boolean {
  return inner.file === outer.file && inner.line >= outer.line && inner.line <= outer.endLine;
}

// Values

/** The largest group comes first. */
function groupsOf<T>(items: T[], keyFor: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyFor(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

const identities = new WeakMap<object, number>();
let identified = 0;

/** Equal for equal primitives, for small arrays of them, and for the very same objects. */
function keyOf(values: unknown[], depth = 0): string {
  const keys = values.map((value) => {
    if (Object(value) !== value) return String(value);
    if (Array.isArray(value) && depth === 0) return `[${keyOf(value, 1)}]`;
    if (!identities.has(value as object)) identities.set(value as object, ++identified);
    return `#${identities.get(value as object)}`;
  });
  return keys.join();
}

function isBulky(value: unknown): boolean {
  if (Object(value) !== value) return false;
  return Array.isArray(value) ? value.length > 6 : !('val' in (value as object));
}

function shownValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(clip(value, 16));
  if (Array.isArray(value)) return clip(`[${value.join()}]`, 24);
  if (Object(value) !== value) return String(value);
  return 'val' in (value as object) ? `node ${(value as { val: unknown }).val}` : 'one object';
}
