// The table that a candidate writes on a whiteboard: a row for each loop turn or call, and a column
// for each variable that changes.
import memoize from 'lodash/memoize';
import sortBy from 'lodash/sortBy';
import { entriesOf, isRef, isSame, itemOf, type LiveValue, notationOf } from '../live/model';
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
  private readonly frame?: CallInfo;
  /** The variables that point to one node after another. */
  private readonly walkers = new Set<string>();
  private readonly repeats: Set<CallInfo>;
  /** With no loop and no recursion to tell the story, each statement that changes something does. */
  private readonly isStraight: boolean;

  constructor(
    private readonly replay: Replay,
    private readonly foldsHelpers: boolean,
  ) {
    const roots = replay.calls.filter(({ depth }) => depth === 1);
    if (roots.length === 1 && !this.isRecursive(roots[0])) this.frame = roots[0];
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
      this.levels.push(around + (hasRows && call !== this.frame ? 1 : 0));
    }
  }

  tabulate(): DryRun {
    const stretches = this.stretches();
    this.findWalkers(stretches);
    const heads = stretches.filter(({ kind }) => kind !== 'rest');
    const count = heads.length - FIRST_ROWS - LAST_ROWS;
    const [from, to] = count > 0 ? [heads[FIRST_ROWS].first, heads.at(-LAST_ROWS)!.first] : [0, 0];
    const start = stretches.filter(({ first }) => first < from).flatMap((it) => this.row(it));
    const end = stretches.filter(({ first }) => first >= to).flatMap((it) => this.row(it));
    const rows = [...start, ...end];

    const names = [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))];
    const textsOf = (name: string): Set<string> =>
      new Set(rows.flatMap(({ cells }) => cells.get(name)?.text ?? []));
    const { homes } = this.replay.history;
    const { variables } = this.replay.recording;
    const counters = variables.flatMap(({ name }, id) => (homes[id].kind === 'loop' ? name : []));
    const inside = variables.flatMap(({ name }, id) => (homes[id].loop === undefined ? [] : name));
    const inLoops = [...counters, ...inside];
    const changing = names.filter((name) => textsOf(name).size > 1 || inLoops.includes(name));
    const columns = sortBy(changing, (name) => !counters.includes(name));
    const inputs = this.replay.calls[0].args.map(({ name }) => name);
    const constants = names
      .filter((name) => !columns.includes(name) && !inputs.includes(name))
      .map((name): [string, string] => [name, [...textsOf(name)][0]]);
    return { columns, rows, constants, gap: count > 0 ? { at: start.length, count } : undefined };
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
      const key = `${id} ${replay.turns[index].map(({ site, count }) => `${site}:${count}`)}`;
      const add = (kind: Stretch['kind'], level: number, last = index): void =>
        void stretches.push({ kind, call, level: Math.max(0, level), first: index, last, key });
      const [isFirst, level] = [index === call.steps[0], this.levels[id] + this.loopsAt(index)];
      const isOwnRow = event === 'turn' || (this.isStraight && event === 'statement');
      if (this.isFolded(call)) {
        if (call.depth === 2 && isFirst) add('call', this.levels[id], call.steps.at(-1));
      } else if (
        call === this.frame &&
        event === 'return' &&
        replay.siteAt(index).kind === 'return'
      )
        add('return', 0);
      else if (stretches.at(-1)?.key === key && !isOwnRow) stretches.at(-1)!.last = index;
      else if (isFirst) add('call', level);
      else if (event === 'turn' && !this.isRecursive(call)) add('turn', level);
      else add('rest', level + 1);
    });
    return stretches;
  }

  private row(stretch: Stretch): DryRow[] {
    const { kind, call, level, first, last } = stretch;
    const { replay } = this;
    const isRecursive = this.isRecursive(call);
    if (kind === 'rest' && isRecursive && last !== call.steps.at(-1)) return [];
    const own = replay.namedAt(last).filter((it) => this.isColumn(it, call));
    // A helper may change the input, under another name or none.
    const given = (this.frame ? replay.namedAt(last, this.frame) : []).filter(
      ({ variable, name, value }) =>
        replay.recording.variables[variable].kind === 'parameter' &&
        isRef(value) &&
        !own.some((it) => it.name === name),
    );
    const bindings = [...given, ...own];
    const cells = new Map(bindings.map((it) => [it.name, this.cell(it, last)]));
    if (kind === 'call') this.onEntry.set(call, cells);
    // Backtracking ends as it began, which is no news.
    const isNews = ([name, cell]: [string, DryCell]): boolean =>
      cell.isChanged && !(isRecursive && this.onEntry.get(call)?.get(name)?.text === cell.text);
    if (kind === 'rest' && ![...cells].some(isNews)) return [];
    for (const { name, value } of bindings)
      this.shown.set(name, { text: cells.get(name)!.text, value, step: last });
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
    return this.reassignedIn(holder).includes(variable) || (holder.depth === 1 && isRef(value));
  }

  /** The parameters that get another value during a call. */
  private readonly reassignedIn = memoize(({ args, steps }: CallInfo): number[] =>
    args.flatMap(({ variable, value }) => {
      const later = steps.map((index) => this.replay.variableAt(variable, index));
      return later.some((it) => it !== undefined && !isSame(it, value)) ? variable : [];
    }),
  );

  private cell({ name, value }: Binding, index: number): DryCell {
    const { replay } = this;
    const holdsNodes = itemOf(value, replay.heapAt(index))?.values.some((it) =>
      replay.linkage.familyOf(it),
    );
    const isBrief = this.walkers.has(name) || (holdsNodes && !replay.linkage.familyOf(value));
    const text = isBrief
      ? replay.briefText(value, index, 4000)
      : replay.fullText(value, index, 4000);
    const before = this.shown.get(name);
    const isChanged = before?.text !== text;
    const isSameObject = isChanged && isSame(before?.value, value);
    const changes = isSameObject ? changesIn(replay, value, before!.step, index) : [];
    const isCollection = isRef(value) && !this.walkers.has(name);
    return { text, isChanged, isCollection, change: changes.join(' ') || undefined };
  }

  private labels({ kind, call, first }: Stretch): string[] {
    const { replay } = this;
    if (kind === 'rest')
      return this.isStraight ? [replay.siteAt(first).text.replace(/\s+/g, ' ')] : ['then'];
    if (kind === 'return')
      return [`return ${replay.fullText(replay.steps[first].result!, first, 16)}`, 'return'];
    if (call === this.frame && kind === 'call') return ['start'];
    if (kind === 'turn') {
      const keyword = /^\w+/.exec(replay.siteAt(first).text)![0];
      return [`${keyword} #${replay.turns[first].at(-1)!.count}`];
    }
    const hasThrown = replay.steps[call.steps.at(-1)!].event === 'throw';
    const label = (room: number, isNamed: boolean): string => {
      const args = call.args.map(({ name, value }) => {
        const isLarge =
          (isRef(value) && !replay.linkage.familyOf(value)) || typeof value === 'string';
        const text = replay.argumentText(value, first, room);
        return isLarge && isNamed && text.endsWith('…') ? name : text;
      });
      const parts = [`${replay.titleOf(call)}(${args.join(', ')})`];
      if (call.result !== undefined)
        parts.push('→', replay.fullText(call.result, call.returned!, room));
      if (hasThrown) parts.push('throws');
      if (this.repeats.has(call)) parts.push('again');
      return parts.join(' ');
    };
    return [label(ROOM, false), label(16, true), label(8, true)];
  }
}

/** What an object gained, lost or had overwritten. Nothing, where that is not a short story. */
function changesIn(
  replay: Replay,
  value: LiveValue,
  before: number,
  after: number,
  path = '',
): string[] {
  const [old, now] = [before, after].map((index) => itemOf(value, replay.heapAt(index)));
  if (!old || !now || replay.linkage.familyOf(value) || path.length > 20) return [];
  const text = (it: LiveValue, index: number): string => replay.briefText(it, index, ROOM);
  if (!now.keys && (now.kind !== 'array' || now.size !== old.size)) {
    const prefix = path && `${path} `;
    return [
      ...without(old.values, now.values).map((it) => `${prefix}−${text(it, before)}`),
      ...without(now.values, old.values).map((it) => `${prefix}+${text(it, after)}`),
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

function without(values: LiveValue[], others: LiveValue[]): LiveValue[] {
  const left = [...values];
  for (const value of others) {
    const index = left.findIndex((it) => isSame(it, value));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}
