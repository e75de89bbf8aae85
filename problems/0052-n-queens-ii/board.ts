// A chessboard for any search that places one queen in each recursive call. Code keeps its queens
// in many ways, so each way of reading them is tested against the whole run before it is believed.
import type { Drawing, Moment, Picture, TracedCall } from 'interview-kata/spec';

type Variables = Moment['variables'];
type Square = [row: number, column: number];

/** A recursive call, which comes straight after a queen has been placed. */
interface Descent {
  call: TracedCall;
  row: number;
  before: Variables;
  after: Variables;
}

/** One guess at where the code keeps the column of its latest queen. */
interface Reading {
  name: string;
  placed(descent: Descent): unknown;
  /** The column that a call is looking at, where the code has a variable for it. */
  tried?(variables: Variables): unknown;
}

/** By this step, code that keeps a board has made it and put a queen on it. */
const SET_UP_STEPS = 600;
const COLUMN_NAME = /^[cijx]$|col|queen|bit|pos|perm/i;
const ROW_NAME = /^[ry]$|^rows?(?![a-z])/;

export const queensBoard: Picture<{ n: number }> = {
  title: 'Board',
  legend: {
    Q: { text: '♛', tone: 'plain', meaning: 'placed' },
    '?': { text: '♛', tone: 'active', meaning: 'being tried' },
    '!': { text: '♛', tone: 'bad', meaning: 'under attack' },
    '-': { text: '♛', tone: 'faded', meaning: 'taken back' },
    x: { text: '·', tone: 'shaded', meaning: 'attacked square' },
  },
  draw(moments, { n }) {
    if (n > 16) return undefined;
    const descents = descentsIn(moments);
    const reading = bestReading(descents, n);
    const board = boardNameIn(moments, n);
    const agrees = (it: Descent): boolean =>
      queensOn(it.after[board!]).some(
        ([row, column]) => row === it.row && column === reading?.placed(it),
      );
    if (board) {
      let queens: Square[] = [];
      const stored = moments.map(
        ({ variables }) =>
          (queens = isBoard(variables[board], n) ? queensOn(variables[board]) : queens),
      );
      if (reading && descents.every(agrees)) return follow(moments, descents, reading, n, stored);
      return stored.map((it) => drawing(n, it));
    }
    if (!reading) return undefined;
    const undoing = undoingIn(moments, descents, reading);
    if (undoing === 'partly') return undefined;
    const stale = undoing === 'never' ? everPlaced(moments, descents, reading) : undefined;
    return follow(moments, descents, reading, n, stale);
  },
};

/** The calls of `name` that are under way, outermost first. */
function searchPath(call: TracedCall | undefined, name: string): TracedCall[] {
  if (!call) return [];
  return [...searchPath(call.parent, name), ...(call.name === name ? [call] : [])];
}

function descentsIn(moments: Moment[]): Descent[] {
  const latest = new Map<TracedCall | undefined, Moment>();
  const descents: Descent[] = [];
  for (const moment of moments) {
    const { call } = moment;
    const row = latest.has(call) || call.name === '' ? -1 : searchPath(call, call.name).length - 2;
    if (row >= 0) {
      const before = latest.get(call.parent)?.variables ?? {};
      descents.push({ call, row, before, after: moment.variables });
    }
    latest.set(call, moment);
  }
  return descents;
}

function readingsOf({ call, before }: Descent): Reading[] {
  const bitIndex = (mask: unknown): number => Math.log2(Number(mask));
  const names = Object.keys(before);
  const locals = names.filter((name) => !call.parameters.includes(name));
  const scalars = locals.flatMap((name): Reading[] =>
    [(it: Variables) => it[name], (it: Variables) => bitIndex(it[name])].map((tried) => ({
      name,
      tried,
      placed: (descent) => tried(descent.before),
    })),
  );
  const masks = call.parameters.map((name): Reading => ({
    name,
    placed: (it) => bitIndex(Number(it.after[name]) - Number(it.before[name])),
  }));
  const arrays = names.map((name): Reading => ({
    name,
    placed: ({ after, row }) => (after[name] as unknown[] | undefined)?.[row],
  }));
  return [...scalars, ...masks, ...arrays];
}

function bestReading(descents: Descent[], n: number): Reading | undefined {
  const [first] = descents;
  const isOneSearch = descents.every(({ call, row }) => call.name === first.call.name && row < n);
  if (!first || !isOneSearch || isTurned(descents)) return undefined;
  const possible = readingsOf(first).filter(
    (it) => !ROW_NAME.test(it.name) && isPossible(it, descents, n),
  );
  const legal = possible.filter((it) => isLegal(it, descents));
  const isNamed = ({ name }: Reading): boolean => COLUMN_NAME.test(name);
  // Code with a fault does place queens under attack. Then only the variable's name is evidence.
  const [best, ...others] =
    [legal.filter(isNamed), legal, possible.filter(isNamed)].find((it) => it.length > 0) ?? [];
  const isAgreed = others.every((other) =>
    descents.every((it) => other.placed(it) === best.placed(it)),
  );
  return isAgreed ? best : undefined;
}

/** Code that fills columns, or starts at the bottom, would be drawn turned round. */
function isTurned(descents: Descent[]): boolean {
  return descents[0].call.parameters.some((name) => {
    const stepsBy = (step: number): boolean =>
      descents.every(({ before, after }) => Number(after[name]) - Number(before[name]) === step);
    return ROW_NAME.test(name) ? stepsBy(-1) : /^(c|x|col|column)$/.test(name) && stepsBy(1);
  });
}

/** It gives a square of the board each time, and no call places the same queen twice. */
function isPossible(reading: Reading, descents: Descent[], n: number): boolean {
  const used = new Map<TracedCall, unknown[]>();
  return descents.every((descent) => {
    const column = reading.placed(descent);
    const parent = searchPath(descent.call, descent.call.name).at(-2)!;
    const earlier = used.get(parent) ?? [];
    used.set(parent, [...earlier, column]);
    return isColumn(column, n) && !earlier.includes(column);
  });
}

function isLegal(reading: Reading, descents: Descent[]): boolean {
  const queens: Square[] = [];
  return descents.every((descent) => {
    queens.length = descent.row;
    const square: Square = [descent.row, reading.placed(descent) as number];
    const isSafe = !isAttacked(square, queens);
    queens.push(square);
    return isSafe;
  });
}

/** Whether the marks that a queen leaves in shared sets, arrays or masks are taken away after it. */
function undoingIn(
  moments: Moment[],
  descents: Descent[],
  reading: Reading,
): 'always' | 'partly' | 'never' {
  const [{ call, after }] = descents;
  const root = searchPath(call, call.name)[0];
  const own = moments.filter((it) => it.call === root);
  const [start, end] = [own[0].variables, own.at(-1)!.variables];
  const marksIn = (variables: Variables, name: string): number => {
    const [value, blank] = [variables[name], start[name]];
    if (typeof value === 'number') return value.toString(2).replaceAll('0', '').length;
    if (value instanceof Set || value instanceof Map) return value.size;
    return Object.entries(value ?? {}).filter(([key, it]) => it !== (Object(blank)[key] ?? false))
      .length;
  };
  const holdsMarks = (name: string): boolean =>
    typeof after[name] === 'number'
      ? !call.parameters.includes(name) &&
        descents.every((it) => Number(it.after[name]) & (1 << Number(reading.placed(it))))
      : // One column for each row is simply overwritten, and needs no undoing.
        typeof after[name] === 'object' && !(name === reading.name || isOverwritten(name));
  const isOverwritten = (name: string): boolean =>
    descents.every((it) => Object(it.after[name])[it.row] === reading.placed(it));
  const markers = Object.keys(start).filter(
    (name) => holdsMarks(name) && marksIn(after, name) > marksIn(start, name),
  );
  const isStale = (name: string): boolean =>
    marksIn(end, name) > marksIn(start, name) ||
    descents.some(
      (it) =>
        marksIn(it.after, name) > marksIn(descents.find(({ row }) => row === it.row)!.after, name),
    );
  const onlyGrows = (name: string): boolean =>
    [...descents.map((it) => it.after), end].every(
      (it, at) => at === 0 || marksIn(it, name) >= marksIn(descents[at - 1].after, name),
    );
  if (!markers.some(isStale)) return 'always';
  return markers.every((name) => isStale(name) && onlyGrows(name)) ? 'never' : 'partly';
}

/** For each moment: every queen that has been placed by then. */
function everPlaced(moments: Moment[], descents: Descent[], reading: Reading): Square[][] {
  const pending = new Map(descents.map((it) => [it.call, it]));
  let queens: Square[] = [];
  return moments.map(({ call }) => {
    const descent = pending.get(call);
    if (pending.delete(call))
      queens = [...queens, [descent!.row, reading.placed(descent!) as number]];
    return queens;
  });
}

/** `stored` has the queens that the code's own state holds. Without it, each open call has one. */
function follow(
  moments: Moment[],
  descents: Descent[],
  reading: Reading,
  n: number,
  stored?: Square[][],
): Drawing[] {
  const { name } = descents[0].call;
  const placedFor = new Map(descents.map((it) => [it.call, reading.placed(it) as number]));
  /** For each call of the search: the column that it looks at, and the one that it last placed. */
  const states = new Map<TracedCall | undefined, { tried?: unknown; placed?: number }>();
  // Most steps change nothing on the board.
  let last: [key: string, Drawing] | undefined;
  const draw = (...what: [Square[], Square?, boolean?]): Drawing => {
    const key = what.join('|');
    if (last?.[0] !== key) last = [key, drawing(n, ...what)];
    return last[1];
  };
  return moments.map((moment, index) => {
    const path = searchPath(moment.call, name);
    const queens =
      stored?.[index] ?? path.slice(1).map((call, row): Square => [row, placedFor.get(call)!]);
    const current = path.at(-1);
    if (!current) return draw(queens);
    const state = states.get(current) ?? {};
    states.set(current, state);
    const above = states.get(path.at(-2));
    if (above) above.placed = placedFor.get(current);

    const { call } = moment;
    const isOwn = call === current || (call.name === '' && call.parent === current);
    const tried = isOwn ? reading.tried?.(moment.variables) : state.tried;
    state.tried = tried;
    const isBack = state.placed !== undefined && (tried === state.placed || !reading.tried);
    const [row, column] = [path.length - 1, isBack ? state.placed : tried];
    const isEmpty = !queens.some((it) => it[0] === row && it[1] === column);
    return isColumn(column, n) && row < n && isEmpty
      ? draw(queens, [row, column], isBack)
      : draw(queens);
  });
}

function drawing(n: number, queens: Square[], focus?: Square, isTakenBack = false): Drawing {
  const squares = Array.from({ length: n }, (_, row) =>
    Array.from({ length: n }, (_, column): string =>
      isAttacked([row, column], queens) ? 'x' : '.',
    ),
  );
  const attacked = queens.filter((queen) =>
    isAttacked(
      queen,
      queens.filter((it) => it !== queen),
    ),
  );
  for (const queen of queens) squares[queen[0]][queen[1]] = attacked.includes(queen) ? '!' : 'Q';

  let caption = `${queens.length} of ${n} placed.`;
  if (attacked.length > 0) caption += ' Some attack each other.';
  else if (queens.length === n) caption = `All ${n} placed, and none attacks another.`;
  if (focus) {
    const [row, column] = focus;
    const isFree = squares[row][column] === '.';
    squares[row][column] = isTakenBack ? '-' : isFree ? '?' : '!';
    const place = `row ${row}, column ${column}`;
    caption = isTakenBack
      ? `Taking back ${place}.`
      : `Trying ${place}: ${isFree ? 'free' : 'attacked'}.`;
  }
  return { rows: squares.map((row) => row.join('')), caption };
}

function isAttacked([row, column]: Square, queens: Square[]): boolean {
  return queens.some(
    ([r, c]) => r === row || c === column || Math.abs(r - row) === Math.abs(c - column),
  );
}

function isColumn(value: unknown, n: number): value is number {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) < n;
}

/** The variable that starts as a board of dots, where the code keeps one. */
function boardNameIn(moments: Moment[], n: number): string | undefined {
  const empty = new Set<string>();
  for (const { variables } of moments.slice(0, SET_UP_STEPS)) {
    for (const [name, value] of Object.entries(variables)) {
      if (!isBoard(value, n)) continue;
      if (queensOn(value).length === 0) empty.add(name);
      else if (empty.has(name)) return name;
    }
  }
  return undefined;
}

function isBoard(value: unknown, n: number): boolean {
  const isRow = (row: unknown): boolean =>
    (typeof row === 'string' || Array.isArray(row)) &&
    row.length === n &&
    [...row].every((square) => square === '.' || square === 'Q');
  return Array.isArray(value) && value.length === n && value.every(isRow);
}

function queensOn(board: unknown): Square[] {
  return ((board ?? []) as string[]).flatMap((squares, row) =>
    [...squares].flatMap((square, column): Square[] => (square === 'Q' ? [[row, column]] : [])),
  );
}
