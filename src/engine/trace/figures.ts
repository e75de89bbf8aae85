// What there is to see at one step: each value as the thing that it is.
import memoize from 'lodash/memoize';
import range from 'lodash/range';
import type { Box, Diagram, Figure, Origin, Slot, Strip, Table, Timeline } from '../live/figure';
import {
  entriesOf,
  isRef,
  isSame,
  itemOf,
  type LiveObject,
  type LiveValue,
  type Ref,
  UNDEFINED,
} from '../live/model';
import { heapDiagram, networkDiagram, nodeDiagrams } from './diagrams';
import type { CellPointer } from './recording';
import type { Replay } from './replay';
import { type Role, rolesOf } from './roles';
import { type Named, Sight } from './sight';

export interface Scalar {
  name: string;
  text: string;
  isChanged: boolean;
  origin: Origin;
}

export const MAX_GRID_SIDE = 30;
const MAX_TEXT = 2000;
const MAX_TONES = 5;
const MAX_STEADY_WIDTH = 12;
const SPARSE_FROM = 25;
const QUIET = /^(0|"0"|false|null|undefined|"\.?"|-?Infinity)$/;

export function figuresAt(replay: Replay, index: number): { scalars: Scalar[]; figures: Figure[] } {
  const sight = new Sight(replay, index);
  const scalars: Scalar[] = [];
  const figures: Figure[] = [];
  const names = new Map<number, Named[]>();
  for (const named of sight.named) {
    const { name, value, origin, isWaiting } = named;
    const isNode = replay.linkage.familyOf(value);
    if (isRef(value) && !isNode && sight.heap(value.id).kind !== 'cut') {
      names.set(value.id, [...(names.get(value.id) ?? []), named]);
    } else if (
      typeof value === 'string' &&
      sight.usesOf(name).some((it) => it.pointers.length + it.loops.length > 0) &&
      !isWaiting
    ) {
      figures.push(stringStrip(named, value, sight));
    } else if (!isWaiting) {
      const text = replay.briefText(value, sight.heap, MAX_TEXT);
      const shown = isNode ? `→ ${text.slice(1, -1) || 'node'}` : text;
      scalars.push({ name, text: shown, origin, isChanged: sight.isChanged(named) });
    }
  }
  for (const [id, all] of names) {
    const name = [...new Set(all.map((it) => it.name))].join(' = ');
    figures.push(...collectionFigures(name, id, sight));
  }
  // The drawings that take a whole width go first, so that they stay in sight.
  const isWide = ({ form }: Figure): number => Number(form !== 'strip');
  return {
    scalars,
    figures: [...nodeDiagrams(sight), ...figures.sort((a, b) => isWide(b) - isWide(a))],
  };
}

/** Each kind of figure that the run has, under each name. */
export function figuresEver(replay: Replay): Figure[] {
  const sites = new Set<number>();
  const stride = Math.ceil(replay.steps.length / 100);
  const figures = replay.steps
    .flatMap(({ site }, index) => {
      const isTelling = !sites.has(site) || (replay.steps.length - 1 - index) % stride === 0;
      sites.add(site);
      return isTelling ? figuresAt(replay, index).figures : [];
    })
    .map((it) => ({ ...it, name: it.name.split(' = ')[0] }));
  return [
    ...new Map(
      figures.map((it) => [`${it.kind} ${(it as Diagram).title ?? it.name}`, it]),
    ).values(),
  ];
}

function collectionFigures(name: string, id: number, sight: Sight): Figure[] {
  const role = rolesOf(sight.replay).of(id);
  const own =
    (role.kind === 'grid' && table(name, id, sight)) ||
    (role.kind === 'intervals' && timeline(name, id, sight)) ||
    strip(name, id, role, sight);
  if (role.network) return [...networkDiagram(name, id, role.network, sight), own];
  return role.kind === 'heap' ? [own, ...heapDiagram(own as Strip, role.root!)] : [own];
}

function strip(name: string, id: number, role: Role, sight: Sight): Strip {
  const { replay, heap } = sight;
  const item = heap(id);
  const kind =
    role.kind === 'intervals'
      ? 'array'
      : role.kind === 'grid' && item.size > 0
        ? 'array'
        : role.kind;
  // A zero is an empty cell only in an array that began full of them.
  const began = replay.history.contentsOf(id)[0].values;
  const isBlank = began.length > 1 && began.every((it) => isSame(it, began[0]));
  const boxes = boxesOf(id, sight);
  let slots = entriesOf(item).map(([key], at): Slot => {
    const label =
      kind === 'set' ? '' : item.kind === 'object' ? String(key) : replay.briefText(key, heap);
    return { ...boxes[at], isQuiet: boxes[at].isQuiet && isBlank, label, pointers: [] };
  });
  const isLibrary = item.name && item.kind !== 'map' && item.kind !== 'set';
  const notes = [isLibrary ? item.name : item.kind === 'object' ? 'object' : kind];
  if (!item.keys && kind !== 'set') {
    slots = withPointers(slots, sight.pointersInto(sight.usesOf(id), item.values), item.size);
    const end = slots.find(
      ({ label }) => label === String(kind === 'stack' ? item.size - 1 : (role.root ?? 0)),
    );
    if (/stack|queue|heap/.test(kind) && end?.text !== undefined)
      end.pointers.push(kind === 'queue' ? 'front' : 'top');
    // A table of counts for every character is mostly zeros.
    const filler = slots.find(({ isQuiet }) => isQuiet)?.text;
    const telling = slots.filter((it) => it.text !== filler || it.mark || it.pointers.length > 0);
    if (filler && slots.length > SPARSE_FROM && telling.length < slots.length / 3) {
      notes.push(`${item.size} cells, and those not shown hold ${filler}`);
      slots = telling;
    }
  }
  if (item.size === 0) notes.push('empty');
  if (item.size > item.values.length) notes.push(`the first ${item.values.length} of ${item.size}`);
  const width = kind === 'array' ? steadyLookOf(replay)(id).width : 1;
  return { form: 'strip', kind, name, note: notes.join(' · '), slots, width, object: id };
}

function stringStrip(named: Named, text: string, sight: Sight): Strip {
  const { name, origin } = named;
  const characters = text.split('');
  const isChanged = sight.isChanged(named);
  const slots = characters.map((character, at): Slot => {
    const mark = isChanged ? undefined : sight.touchOn(name, at);
    return {
      label: String(at),
      text: character === ' ' ? '␣' : character,
      mark,
      origin,
      pointers: [],
    };
  });
  const pointers = sight.pointersInto(sight.usesOf(name), characters);
  const note = text === '' ? 'string · empty' : 'string';
  return {
    form: 'strip',
    kind: 'string',
    name,
    note,
    slots: withPointers(slots, pointers, text.length),
    width: 1,
  };
}

function timeline(name: string, id: number, sight: Sight): Timeline | undefined {
  const { values, size } = sight.heap(id);
  const pairs = values.map((it) => itemOf(it, sight.heap)?.values ?? []);
  const arePairs = pairs.every(
    (it) => it.length === 2 && it.every((end) => typeof end === 'number'),
  );
  if (size === 0 || size > MAX_GRID_SIDE || !arePairs) return undefined;
  const pointers = sight.pointersInto(sight.usesOf(id), values);
  const spans = boxesOf(id, sight).map((box, at) => {
    const [start, end] = pairs[at] as number[];
    const holders = sight.named.filter((it) => !it.isWaiting && isSame(it.value, values[at]));
    const names = [
      ...pointers.filter(([, it]) => it === at).map(([it]) => it),
      ...holders.map((it) => it.name),
    ];
    return { ...box, label: String(at), pointers: [...new Set(names)], start, end };
  });
  const ends = [...rolesOf(sight.replay).extent(), ...(pairs.flat() as number[])];
  return {
    form: 'timeline',
    kind: 'intervals',
    name,
    note: 'intervals',
    spans,
    from: Math.min(...ends),
    to: Math.max(...ends),
    object: id,
  };
}

function table(name: string, id: number, sight: Sight): Table | undefined {
  const { heap, replay } = sight;
  const item = heap(id);
  if (item.size === 0 || !item.values.every((it) => itemOf(it, heap)?.kind === 'array'))
    return undefined;
  const refs = item.values.slice(0, MAX_GRID_SIDE) as Ref[];
  const length = Math.max(...refs.map((row) => heap(row.id).size));
  const { width, tones, isText } = steadyLookOf(replay)(id);
  const cells = sight.usesOf(id).flatMap((use) => use.cells);
  const notes = [`${item.size} × ${length}${isText ? ' strings' : ''}`];
  const axis = (side: 'row' | 'column', count: number): Slot[] => {
    const uses = sight.usesOf(id, side === 'row' ? 'own' : 'ofRows');
    const pointers = sight.pointersInto(uses, side === 'row' ? item.values : []);
    const heading = headingOf(cells, side, count, sight);
    if (heading) notes.push(`${side}s: ${heading.name}`);
    return range(Math.min(count, MAX_GRID_SIDE)).map((at) => ({
      label: String(at),
      text: heading?.texts[at],
      pointers: pointers.filter(([, it]) => it === at).map(([it]) => it),
    }));
  };
  const rows = axis('row', item.size).map((slot, at) => {
    const isNew = sight.markOf(id, at) === 'written';
    const boxes = boxesOf(refs[at].id, sight, isText).slice(0, MAX_GRID_SIDE);
    return {
      ...slot,
      boxes: boxes.map((it): Box => ({
        ...it,
        tone: tones.get(it.text),
        mark: isNew ? 'written' : it.mark,
      })),
    };
  });
  const columns = axis('column', length);
  if (Math.max(item.size, length) > MAX_GRID_SIDE)
    notes.push(`cut at ${MAX_GRID_SIDE} rows and columns`);
  if (new Set(refs.map((it) => it.id)).size < refs.length)
    notes.push('some rows are one and the same array');
  return {
    form: 'table',
    kind: 'grid',
    name,
    note: notes.join(' · '),
    rows,
    columns,
    width,
    current: currentOf(cells, sight),
    object: id,
  };
}

/** The pair of variables that was declared last. An outer scan gives way to the loop inside it. */
function currentOf(cells: CellPointer[], sight: Sight): Table['current'] {
  const { replay, index } = sight;
  const { variables } = replay.siteAt(index);
  const isAwaited = ({ row }: CellPointer): boolean =>
    replay.turns[index].some(({ site }) => replay.history.homes.get(row.variable)!.loop === site);
  const rank = ({ row, column }: CellPointer): number =>
    Math.max(...[row, column].map((it) => variables.indexOf(it.variable)));
  const placed = cells.flatMap((cell) => {
    const [[row], [column]] = [cell.row, cell.column].map(({ variable, offset }) =>
      sight.standingOf({ at: { variable, path: [] }, offset }),
    );
    return row && column ? [{ cell, row, column }] : [];
  });
  const [best] = placed.sort(
    (a, b) => rank(b.cell) - rank(a.cell) || Number(!!b.cell.isWrite) - Number(!!a.cell.isWrite),
  );
  const loop = replay.turns[index].at(-1)?.site;
  const isOuter = best && replay.history.homes.get(best.cell.row.variable)!.loop !== loop;
  if (
    !best ||
    (isOuter &&
      cells.some(
        (it) =>
          isAwaited(it) &&
          !variables.includes(it.row.variable) &&
          replay.history.homes.get(it.row.variable)!.kind !== 'loop',
      ))
  )
    return undefined;
  return { row: best.row[1], column: best.column[1], names: [best.row[0], best.column[0]] };
}

/** Where one variable indexes both a table's axis and a string or a fixed array, those are its headings. */
function headingOf(
  cells: CellPointer[],
  side: 'row' | 'column',
  count: number,
  sight: Sight,
): { name: string; texts: string[] } | undefined {
  const { replay, heap } = sight;
  for (const { name, value } of sight.named) {
    const isFixed =
      isRef(value) &&
      heap(value.id).kind === 'array' &&
      replay.history.contentsOf(value.id).length === 1;
    const items: LiveValue[] =
      typeof value === 'string' ? value.split('') : isFixed ? heap(value.id).values : [];
    if (items.length === 0 || items.some((it) => typeof it === 'object')) continue;
    const pointers = sight.usesOf(isRef(value) ? value.id : name).flatMap((it) => it.pointers);
    for (const { variable, offset } of cells.filter((it) => it.isWrite).map((it) => it[side])) {
      const pointer = pointers.find(
        (it) => it.at.variable === variable && it.at.path.length === 0 && !it.other,
      );
      const shift = offset - (pointer?.offset ?? NaN);
      const spare = count - items.length;
      if (spare <= 1 && shift >= 0 && shift <= spare)
        return { name, texts: [...Array<string>(shift).fill(''), ...items.map(String)] };
    }
  }
  return undefined;
}

/** What must not change from step to step: the width of the boxes, and the tone of each value. */
const steadyLookOf = memoize((replay: Replay) =>
  memoize((id: number) => {
    const roles = rolesOf(replay);
    const isGrid = roles.of(id).kind === 'grid';
    const values = new Set<LiveValue>();
    for (const row of isGrid ? roles.membersOf(id) : [id]) {
      for (const item of replay.history.contentsOf(row))
        for (const it of item.values) if (!isRef(it)) values.add(it);
    }
    const isText =
      isGrid &&
      values.size > 0 &&
      [...values].every((it) => typeof it === 'string' && it.trim() !== '');
    const texts = new Set([...values].map((it) => boxText(it, replay, replay.heapAt(0), isText)));
    const telling = [...texts]
      .filter((it) => !QUIET.test(isText ? `"${it}"` : it) && it !== '·')
      .sort();
    return {
      isText,
      width: Math.min(MAX_STEADY_WIDTH, Math.max(1, ...[...texts].map((it) => it.length))),
      tones: new Map(telling.map((it, at) => [it, telling.length > MAX_TONES ? 0 : at])),
    };
  }),
);
steadyLookOf.cache = new WeakMap();

function boxText(
  value: LiveValue,
  replay: Replay,
  heap: (id: number) => LiveObject,
  isBare: boolean,
): string {
  if (isSame(value, UNDEFINED)) return '·';
  return isBare ? String(value) : replay.briefText(value, heap, MAX_TEXT);
}

function boxesOf(object: number, sight: Sight, isBare = false): Box[] {
  const item = sight.heap(object);
  return entriesOf(item).map(([at, value]) => {
    const key = item.kind === 'set' ? value : at;
    const text = boxText(value, sight.replay, sight.heap, isBare);
    const isQuiet =
      item.kind === 'array' && (text === '·' || QUIET.test(isBare ? `"${text}"` : text));
    const isAltered =
      isRef(value) && !sight.replay.linkage.familyOf(value) && sight.before(value.id);
    return {
      text,
      isQuiet,
      mark: isAltered ? 'written' : sight.markOf(object, key),
      origin: { object, key },
    };
  });
}

/** A pointer may stand one place past either end, which is where a loop stops or goes wrong. */
function withPointers(slots: Slot[], pointers: [name: string, at: number][], size: number): Slot[] {
  const namesAt = (index: number): string[] =>
    pointers.flatMap(([name, at]) => (at === index ? name : []));
  const beyond = (index: number): Slot[] =>
    namesAt(index).length > 0 ? [{ label: String(index), pointers: namesAt(index) }] : [];
  return [
    ...beyond(-1),
    ...slots.map((slot, at) => ({ ...slot, pointers: namesAt(at) })),
    ...beyond(size),
  ];
}
