// The table that a candidate writes on a whiteboard: a row for each loop turn or call, and a column
// for each variable that changes.
import {
  entriesOf,
  type Heap,
  isRef,
  isSame,
  type LiveObject,
  itemOf,
  notationOf,
  type LiveValue,
} from '../live/model';
import type { TraceSite } from './recording';
import { repeatedCalls } from './repeats';
import type { Binding, CallInfo, Replay } from './replay';

export interface DryCell {
  text: string;
  isChanged: boolean;
  isCollection: boolean;
  /** Only what changed, such as `[2]=7`, for where the whole does not fit. */
  change?: string;
}

export interface DryRow {
  line: number;
  /** How many calls and loops are around it. */
  level: number;
  /** Longest first. The report takes the first that fits. */
  labels: string[];
  cells: Map<string, DryCell>;
}

export interface DryRun {
  columns: string[];
  rows: DryRow[];
  /** The variables that have the same value in every row. */
  constants: [name: string, text: string][];
  /** How many rows were left out, and before which row. */
  gap?: { at: number; count: number };
}

/** A stretch of steps that makes one row. `rest` is what follows a call or an inner loop. */
interface Stretch {
  kind: 'call' | 'turn' | 'rest' | 'return';
  call: CallInfo;
  level: number;
  first: number;
  last: number;
  /** Says which turn or call a step belongs to. */
  key: string;
}

const FIRST_ROWS = 80;
const LAST_ROWS = 20;
const ROOM = 120;

/** With `foldsHelpers`, a call of a helper is one row, and its own variables get no columns. */
export function dryRunOf(replay: Replay, foldsHelpers = false): DryRun {
  return new Tabulator(replay, foldsHelpers).tabulate();
}

class Tabulator {
  /** For each call, the one whose rows it is told in: itself, or the caller of a callback. */
  private readonly hosts: CallInfo[] = [];
  private readonly levels: number[] = [];
  /** What each column last showed, and at which step. */
  private readonly shown = new Map<string, { text: string; value: LiveValue; step: number }>();
  /** What the first row of each call showed. */
  private readonly onEntry = new Map<CallInfo, Map<string, DryCell>>();

  /** The outermost call, where there is just one and it does not recurse. It frames the table. */
  private readonly entry?: CallInfo;
  /** The variables that point to one node after another. */
  private readonly walkers = new Set<string>();
  private readonly repeats: Set<CallInfo>;
  /** With no loop and no recursion to tell the story, each statement that changes something does. */
  private readonly isStraight: boolean;
  private readonly reassigned = new Map<CallInfo, Set<number>>();

  constructor(
    private readonly replay: Replay,
    private readonly foldsHelpers: boolean,
  ) {
    const roots = replay.calls.filter(({ depth }) => depth === 1);
    if (roots.length === 1 && !this.isRecursive(roots[0])) this.entry = roots[0];
    // A callback with statements of its own, as for `forEach`, is a loop's body.
    const isBrief = ({ name, steps }: CallInfo): boolean =>
      name === '' && steps.every((index) => replay.steps[index].event !== 'statement');
    // So is a brief one, as for `reduce`, where nothing else would give a row.
    const hasOtherRows =
      replay.steps.some(({ event }) => event === 'turn') ||
      replay.calls.some((call) => call.depth > 1 && !isBrief(call));
    this.repeats = repeatedCalls(replay);
    this.isStraight =
      replay.recursive.size === 0 &&
      replay.calls.every(({ name }) => name !== '') &&
      replay.steps.every(({ event }) => event !== 'turn');
    for (const call of replay.calls) {
      const parent = replay.calls[call.parent ?? -1] as CallInfo | undefined;
      const hasRows = !parent || !isBrief(call) || !hasOtherRows;
      this.hosts.push(hasRows ? call : this.hosts[parent.id]);
      const at = parent && replay.latestStepOf(parent, call.first);
      const around = parent ? this.levels[parent.id] + this.loopsAt(at) : -1;
      this.levels.push(around + (hasRows && call !== this.entry ? 1 : 0));
    }
  }

  tabulate(): DryRun {
    const stretches = this.stretches();
    this.findWalkers(stretches);
    const heads = stretches.filter(({ kind }) => kind !== 'rest');
    const count = heads.length - FIRST_ROWS - LAST_ROWS;
    const [from, to] = count > 0 ? [heads[FIRST_ROWS].first, heads.at(-LAST_ROWS)!.first] : [0, 0];
    const start = stretches.filter(({ first }) => first < from).flatMap((it) => this.row(it));
    const rows = [
      ...start,
      ...stretches.filter(({ first }) => first >= to).flatMap((it) => this.row(it)),
    ];

    const names = [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))];
    const textsOf = (name: string): Set<string> =>
      new Set(rows.flatMap(({ cells }) => cells.get(name)?.text ?? []));
    const inputs =
      this.replay.calls.length > 0 ? this.replay.argumentsOf(this.replay.calls[0]) : [];
    const { counters, inLoops } = this.loopNames();
    const columns = names
      .filter((name) => textsOf(name).size > 1 || inLoops.has(name))
      .sort((a, b) => Number(counters.has(b)) - Number(counters.has(a)));
    const constants = names
      .filter((name) => !columns.includes(name) && !inputs.some((it) => it.name === name))
      .map((name): [string, string] => [name, [...textsOf(name)][0]]);
    return { columns, rows, constants, gap: count > 0 ? { at: start.length, count } : undefined };
  }

  /** The variables that a `for` counts with, and all that are declared in a loop. */
  private loopNames(): { counters: Set<string | undefined>; inLoops: Set<string> } {
    const { sites, variables } = this.replay.recording;
    const namesWhere = (test: (site: TraceSite) => boolean): string[] =>
      variables.filter((_, id) => test(this.replay.history.homes.get(id)!)).map(({ name }) => name);
    const declared = namesWhere(({ kind }) => kind === 'loop');
    const assigned = sites.map(({ text }) => /^for\s*\((?:var )?(\w+)/.exec(text)?.[1]);
    return {
      counters: new Set([...declared, ...assigned]),
      inLoops: new Set([...declared, ...namesWhere(({ loop }) => loop !== undefined)]),
    };
  }

  /** A few pointers into a list can each show all that follows them. Many cannot, nor in a tree. */
  private findWalkers(stretches: Stretch[]): void {
    const first = new Map<string, LiveValue>();
    const lists = new Set<string>();
    for (const { last } of stretches.slice(0, FIRST_ROWS * 2)) {
      const heap = this.replay.heapAt(last);
      for (const { name, value } of this.replay.namedAt(last)) {
        if (!first.has(name)) first.set(name, value);
        if (!this.replay.linkage.familyOf(value) || isSame(first.get(name), value)) continue;
        (notationOf(itemOf(value, heap)) === 'list' ? lists : this.walkers).add(name);
      }
    }
    if (lists.size > 3) for (const name of lists) this.walkers.add(name);
  }

  private isRecursive({ site }: CallInfo): boolean {
    return this.replay.recursive.has(site);
  }

  /** In a recursion the calls tell the story, so its loops get no rows. */
  private loopsAt(index: number | undefined): number {
    if (index === undefined || this.isRecursive(this.hosts[this.replay.steps[index].call]))
      return 0;
    return this.replay.turns[index].length;
  }

  /** The loops of a helper that a recursion calls would bury the tree. */
  private isInRecursion(call: CallInfo): boolean {
    return this.replay.stackOf(call).some((it) => this.isRecursive(it));
  }

  private isFolded(call: CallInfo): boolean {
    return this.foldsHelpers && call.depth > 1 && !this.isInRecursion(call);
  }

  private stretches(): Stretch[] {
    const { replay } = this;
    const stretches: Stretch[] = [];
    const buried = replay.calls.map((call) => !this.isRecursive(call) && this.isInRecursion(call));
    replay.steps.forEach(({ event, call: id }, index) => {
      const call = replay.calls[id];
      const isLoopEnd = event === 'test' && replay.siteAt(index).name === 'loop';
      if (this.hosts[id] !== call || buried[id] || isLoopEnd) return;
      if (this.isFolded(call)) {
        if (call.depth > 2 || index !== call.steps[0]) return;
        const [level, last] = [this.levels[id], call.steps.at(-1)!];
        return void stretches.push({ kind: 'call', call, level, first: index, last, key: '' });
      }
      const turns = replay.turns[index];
      const key = `${id} ${turns.map(({ site, count }) => `${site}:${count}`)}`;
      const last = stretches.at(-1);
      if (call === this.entry && event === 'return' && replay.siteAt(index).kind === 'return') {
        return void stretches.push({
          kind: 'return',
          call,
          level: 0,
          first: index,
          last: index,
          key,
        });
      }
      const isOwnRow = event === 'turn' || (this.isStraight && event === 'statement');
      if (last?.key === key && !isOwnRow) return void (last.last = index);
      const isTurn = event === 'turn' && !this.isRecursive(call);
      const kind = index === call.steps[0] ? 'call' : isTurn ? 'turn' : 'rest';
      const level = Math.max(0, this.levels[id] + this.loopsAt(index) + (kind === 'rest' ? 1 : 0));
      stretches.push({ kind, call, level, first: index, last: index, key });
    });
    return stretches;
  }

  private row(stretch: Stretch): DryRow[] {
    const { kind, call, level, first, last } = stretch;
    const { replay } = this;
    const isRecursive = this.isRecursive(call);
    if (kind === 'rest' && isRecursive && last !== call.steps.at(-1)) return [];
    const heap = replay.heapAt(last);
    const own = replay.namedAt(last, heap).filter((it) => this.isColumn(it, call));
    // A helper may change the input, under another name or none.
    const at = this.entry && replay.latestStepOf(this.entry, last);
    const given = (at === undefined ? [] : replay.namedAt(at, heap)).filter(
      ({ variable, name, value }) =>
        replay.recording.variables[variable].kind === 'parameter' &&
        isRef(value) &&
        !own.some((it) => it.name === name),
    );
    const bindings = [...given, ...own];
    const cells = new Map(bindings.map((it) => [it.name, this.cell(it, heap)]));
    if (kind === 'call') this.onEntry.set(call, cells);
    // Backtracking ends as it began, which is no news.
    const isNews = ([name, cell]: [string, DryCell]): boolean =>
      cell.isChanged && !(isRecursive && this.onEntry.get(call)?.get(name)?.text === cell.text);
    if (kind === 'rest' && ![...cells].some(isNews)) return [];
    for (const { name, value } of bindings) {
      this.shown.set(name, { text: cells.get(name)!.text, value, step: last });
    }
    return [{ line: replay.steps[first].line, level, labels: this.labels(stretch), cells }];
  }

  /** A call's own row gives its arguments and its result, and a recursion has many of each local. */
  private isColumn({ variable, name, value }: Binding, call: CallInfo): boolean {
    const { replay } = this;
    const { kind, owner } = replay.recording.variables[variable];
    if (kind === 'this') return name !== 'this';
    if (owner !== undefined && replay.recursive.has(owner)) return false;
    if (owner === call.site && this.isFolded(call)) return false;
    if (kind !== 'parameter') return true;
    const holder = replay.stackOf(call).find(({ site }) => site === owner);
    if (!holder) return false;
    return this.reassignedIn(holder).has(variable) || (holder.depth === 1 && isRef(value));
  }

  /** The parameters that get another value during a call. */
  private reassignedIn(call: CallInfo): Set<number> {
    if (!this.reassigned.has(call)) {
      const given = new Map(this.replay.argumentsOf(call).map((it) => [it.variable, it.value]));
      const changed = call.steps
        .flatMap((index) => this.replay.bindingsAt(index))
        .filter(
          ({ variable, value }) => given.has(variable) && !isSame(given.get(variable), value),
        );
      this.reassigned.set(call, new Set(changed.map(({ variable }) => variable)));
    }
    return this.reassigned.get(call)!;
  }

  private cell({ name, value }: Binding, heap: Heap): DryCell {
    const { replay } = this;
    const holdsNodes = itemOf(value, heap)?.values.some((it) => replay.linkage.familyOf(it));
    const isBrief = this.walkers.has(name) || (holdsNodes && !replay.linkage.familyOf(value));
    const text = isBrief ? replay.briefText(value, heap, 4000) : replay.fullText(value, heap, 4000);
    const before = this.shown.get(name);
    const isChanged = before?.text !== text;
    const isSameObject = isChanged && isRef(value) && isSame(before?.value, value);
    const changes = isSameObject ? changesIn(replay, value, replay.heapAt(before!.step), heap) : [];
    return {
      text,
      isChanged,
      isCollection: isRef(value) && !this.walkers.has(name),
      change: changes.join(' ') || undefined,
    };
  }

  private labels({ kind, call, first }: Stretch): string[] {
    const { replay } = this;
    if (kind === 'rest')
      return this.isStraight ? [replay.siteAt(first).text.replace(/\s+/g, ' ')] : ['then'];
    if (kind === 'return') {
      const result = replay.steps[first].result!;
      return [`return ${replay.fullText(result, replay.heapAt(first), 16)}`, 'return'];
    }
    if (call === this.entry && kind === 'call') return ['start'];
    if (kind === 'turn') {
      const keyword = /^\w+/.exec(replay.siteAt(first).text)![0];
      return [`${keyword} #${replay.turns[first].at(-1)!.count}`];
    }
    const given = replay.argumentsOf(call);
    const heap = replay.heapAt(first);
    const result = call.returned === undefined ? undefined : replay.steps[call.returned].result;
    const hasThrown = replay.steps[call.steps.at(-1)!].event === 'throw';
    const label = (room: number, isNamed: boolean): string => {
      const args = given.map(({ name, value }) => {
        const isLarge =
          (isRef(value) && !replay.linkage.familyOf(value)) || typeof value === 'string';
        const text = replay.argumentText(value, heap, room);
        return isLarge && isNamed && text.endsWith('…') ? name : text;
      });
      const hasResult = result !== undefined && !isSame(result, { raw: 'undefined' });
      const outcome = hasResult
        ? ` → ${replay.fullText(result, replay.heapAt(call.returned!), room)}`
        : hasThrown
          ? ' throws'
          : '';
      return `${replay.titleOf(call)}(${args.join(', ')})${outcome}${this.repeats.has(call) ? ' again' : ''}`;
    };
    return [label(ROOM, false), label(16, true), label(8, true)];
  }
}

/** What an object gained, lost or had overwritten. Nothing, where that is not a short story. */
function changesIn(
  replay: Replay,
  value: LiveValue,
  before: Heap,
  after: Heap,
  path = '',
): string[] {
  const [old, now] = [itemOf(value, before), itemOf(value, after)];
  if (!old || !now || replay.linkage.familyOf(value) || path.length > 20) return [];
  const text = (it: LiveValue, heap: Heap): string => replay.briefText(it, heap, ROOM);
  if (!now.keys && (now.kind !== 'array' || now.size !== old.size)) {
    const [gone, added] = [without(old, now), without(now, old)];
    const prefix = path && `${path} `;
    return [
      ...gone.map((it) => `${prefix}−${text(it, before)}`),
      ...added.map((it) => `${prefix}+${text(it, after)}`),
    ];
  }
  const earlier = new Map(entriesOf(old).map(([key, held]) => [text(key, before), held]));
  const changes = entriesOf(now).flatMap(([key, held]) => {
    const name = text(key, after);
    const was = earlier.get(name);
    earlier.delete(name);
    const place = `${path}[${name}]`;
    return isSame(was, held)
      ? changesIn(replay, held, before, after, place)
      : [`${place}=${text(held, after)}`];
  });
  return [...[...earlier.keys()].map((name) => `−${path}[${name}]`), ...changes];
}

function without({ values }: LiveObject, other: LiveObject): LiveValue[] {
  const left = [...values];
  for (const value of other.values) {
    const index = left.findIndex((it) => isSame(it, value));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}
