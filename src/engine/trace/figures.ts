// What there is to see at one step: each value as the thing that it is, not yet laid out.
import {
  entriesOf,
  isRef,
  isSame,
  type LiveObject,
  itemOf,
  nodeShapeOf,
  type Ref,
} from '../live/model';
import { briefTextOf, textOf } from '../live/text';
import { adjacencyDiagram, type Diagram, heapDiagram, isAdjacency, nodeDiagrams } from './diagrams';
import { type Mark, type Named, Sight } from './sight';
import type { Replay } from './replay';

export interface Cell {
  text: string;
  mark?: Mark;
  /** It holds a zero, or something else that means "nothing here". */
  isQuiet?: boolean;
}

/** A cell under its index or key. One without text is a place just past an end. */
export interface Slot extends Partial<Cell> {
  label: string;
  pointers: string[];
}

export interface Strip {
  kind: 'strip';
  name: string;
  note: string;
  slots: Slot[];
}

export interface Grid {
  kind: 'grid';
  name: string;
  note: string;
  rows: (Slot & { cells: Cell[] })[];
  columns: Slot[];
}

export type Figure = Strip | Grid | Diagram;

export interface Scalar {
  name: string;
  text: string;
  isChanged: boolean;
}

const MAX_GRID_SIDE = 30;
const SPARSE_FROM = 32;
const QUIET = /^(0|"0"|false|null|undefined|"\.?"|-?Infinity)$/;

export function figuresAt(replay: Replay, index: number): { scalars: Scalar[]; figures: Figure[] } {
  const sight = new Sight(replay, index);
  const { heap } = sight;
  const scalars: Scalar[] = [];
  const figures: Figure[] = [];
  const drawn = new Map<number, Figure>();
  for (const named of sight.named) {
    const { name, value, isWaiting } = named;
    const item = itemOf(value, heap);
    if (typeof value === 'string' && sight.isIndexed(name) && !isWaiting) {
      figures.push(stringStrip(named, value, sight));
    } else if (!item || nodeShapeOf(item) || item.kind === 'cut') {
      const text =
        item && item.kind !== 'cut'
          ? `→ ${briefTextOf(value, heap).slice(1, -1) || 'node'}`
          : textOf(value, heap, 60);
      if (!isWaiting) scalars.push({ name, text, isChanged: sight.isChanged(named) });
    } else if (drawn.has((value as Ref).id)) {
      if (!isWaiting) drawn.get((value as Ref).id)!.name += ` = ${name}`;
    } else {
      const own = collectionFigures(name, value as Ref, item, sight);
      drawn.set((value as Ref).id, own[0]);
      figures.push(...own);
    }
  }
  return { scalars, figures: [...nodeDiagrams(sight), ...figures] };
}

function collectionFigures(name: string, ref: Ref, item: LiveObject, sight: Sight): Figure[] {
  const rows = item.values.map((it) => itemOf(it, sight.heap));
  const isTable =
    item.kind === 'array' && rows.length > 0 && rows.every((it) => it?.kind === 'array');
  if (isAdjacency(name, ref, sight))
    return [strip(name, ref, item, sight), adjacencyDiagram(name, ref, sight)];
  const kind = kindOf(name, ref, sight);
  const isGrid =
    isTable &&
    kind === 'array' &&
    (sight.isIndexed(`${name}[]`) || rows.some((it) => it!.size > 3));
  if (isGrid) return [grid(name, ref, item, sight)];
  const flat = strip(name, ref, item, sight);
  return kind === 'heap' && item.size > 0 ? [flat, heapDiagram(flat)] : [flat];
}

/** A plain array is a stack, a queue or a heap by the way that the code treats it. */
function kindOf(name: string, ref: Ref, sight: Sight): LiveObject['kind'] {
  const { kind } = sight.heap(ref.id);
  if (kind !== 'array') return kind;
  if (/heap$/i.test(name) || sight.isInHeapClass(ref)) return 'heap';
  const methods = sight.useOf(name)?.methods ?? [];
  if (!methods.includes('push')) return kind;
  return methods.includes('shift') ? 'queue' : methods.includes('pop') ? 'stack' : kind;
}

function strip(name: string, ref: Ref, item: LiveObject, sight: Sight): Strip {
  const kind = kindOf(name, ref, sight);
  // A zero is an empty cell only in an array that began full of them.
  const began = sight.replay.versions.get(ref.id)!.items[0].values;
  const isBlank = began.length > 1 && began.every((it) => isSame(it, began[0]));
  const cells = cellsOf(ref, item, sight, false).map((it) => ({
    ...it,
    isQuiet: it.isQuiet && (isBlank || item.size > SPARSE_FROM),
  }));
  let slots = entriesOf(item).map(([key], at): Slot => {
    const label =
      kind === 'set' ? '' : kind === 'object' ? String(key) : briefTextOf(key, sight.heap, 16);
    return { ...cells[at], label, pointers: [] };
  });
  const notes = [item.name && item.kind !== 'map' && item.kind !== 'set' ? item.name : kind];
  if (!item.keys && kind !== 'set') {
    slots = withPointers(slots, sight.pointersInto(name, item.values), item.size);
    const end = slots.find(({ label }) => label === String(kind === 'stack' ? item.size - 1 : 0));
    if (kind !== 'array' && end?.text !== undefined)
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
  return { kind: 'strip', name, note: notes.join(' · '), slots };
}

function stringStrip(named: Named, text: string, sight: Sight): Strip {
  const { name } = named;
  const characters = text.split('');
  const slots = characters.map((character, at): Slot => {
    const mark = sight.isChanged(named) ? undefined : sight.touchOn(name, at);
    return { label: String(at), text: character === ' ' ? '␣' : character, mark, pointers: [] };
  });
  const pointers = sight.pointersInto(name, characters);
  return {
    kind: 'strip',
    name,
    note: text === '' ? 'string · empty' : 'string',
    slots: withPointers(slots, pointers, text.length),
  };
}

function grid(name: string, ref: Ref, item: LiveObject, sight: Sight): Grid {
  const { heap } = sight;
  const refs = item.values.slice(0, MAX_GRID_SIDE) as Ref[];
  const width = Math.max(...refs.map(({ id }) => heap(id).size));
  const isText = refs.every(({ id }) => heap(id).values.every((it) => typeof it === 'string'));
  const axis = (count: number, path: string): Slot[] => {
    const slots = Array.from({ length: Math.min(count, MAX_GRID_SIDE) }, (_, at) => ({
      label: String(at),
      pointers: [],
    }));
    return withPointers(
      slots,
      sight.pointersInto(path, path === name ? item.values : []),
      count,
    ).filter(({ label }) => Number(label) >= 0 && Number(label) < count);
  };
  const rows = axis(item.size, name).map((slot, at) => {
    const cells = cellsOf(refs[at], heap(refs[at].id), sight, isText).slice(0, MAX_GRID_SIDE);
    const isNew = sight.markOf(ref, item, at) === 'written';
    return {
      ...slot,
      cells: isNew ? cells.map((it): Cell => ({ ...it, mark: 'written' })) : cells,
    };
  });
  const notes = [
    `${item.size} × ${width}${isText && width > 0 ? ' strings' : ''}`,
    Math.max(item.size, width) > MAX_GRID_SIDE && `cut at ${MAX_GRID_SIDE} rows and columns`,
    new Set(refs.map(({ id }) => id)).size < refs.length && 'some rows are one and the same array',
  ];
  return {
    kind: 'grid',
    name,
    note: notes.filter(Boolean).join(' · '),
    rows,
    columns: axis(width, `${name}[]`),
  };
}

function cellsOf(ref: Ref, item: LiveObject, sight: Sight, isBare: boolean): Cell[] {
  return item.values.map((value, at) => {
    const text = briefTextOf(value, sight.heap, 40);
    const shown = isBare ? String(value) : isSame(value, { raw: 'undefined' }) ? '·' : text;
    const isQuiet = item.kind === 'array' && QUIET.test(text);
    const inner = isRef(value) && sight.isAltered(value) ? 'written' : undefined;
    return { text: shown, isQuiet, mark: inner ?? sight.markOf(ref, item, at) };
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
