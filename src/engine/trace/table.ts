// An array of arrays as a table, with what its axes stand for and the cell that the code is at.
import maxBy from 'lodash/maxBy';
import range from 'lodash/range';
import { noteOf, type Slot, type Table } from '../live/figure';
import { idsIn, isRef, itemOf } from '../live/model';
import { boxesOf, steadyLookOf } from './boxes';
import type { CellPointer, Pointer } from './recording';
import { namesAt, type Sight, type PointerPlace } from './sight';

const MAX_GRID_SIDE = 30;

/** The string or the array whose items head an axis. */
interface Heading {
  name: string;
  texts: string[];
}

export function table(name: string, object: number, sight: Sight): Table | undefined {
  const { heap, replay } = sight;
  const { size, values } = heap(object);
  if (size === 0 || !values.every((it) => itemOf(it, heap)?.kind === 'array')) return undefined;
  const ids = idsIn(values).slice(0, MAX_GRID_SIDE);
  const length = Math.max(...ids.map((row) => heap(row).size));
  const { width, tones, isText } = steadyLookOf(sight.roles.of(object), object, replay);
  const cells = sight.usesOf(object).flatMap((use) => use.cells);
  const writes = cells.filter(({ isWrite }) => isWrite);
  const side = headingOf(
    writes.map(({ row }) => row),
    size,
    sight,
  );
  const top = headingOf(
    writes.map(({ column }) => column),
    length,
    sight,
  );

  const rows = axis(size, sight.pointersInto(object, values), side).map((slot, at) => {
    const isNew = sight.markOf(object, at) === 'written';
    const boxes = boxesOf(ids[at], sight, isText)
      .slice(0, MAX_GRID_SIDE)
      .map((it) => ({ ...it, tone: tones.get(it.text), mark: isNew ? 'written' : it.mark }));
    return { ...slot, boxes };
  });
  const columns = axis(length, sight.pointersInto(`${object}[]`), top);
  const note = noteOf(
    `${size} × ${length}${isText ? ' strings' : ''}`,
    side && `rows: ${side.name}`,
    top && `columns: ${top.name}`,
    Math.max(size, length) > MAX_GRID_SIDE && `cut at ${MAX_GRID_SIDE} rows and columns`,
    new Set(ids).size < ids.length && 'some rows are one and the same array',
  );
  const current = currentOf(cells, sight);
  return { form: 'table', kind: 'grid', name, note, rows, columns, width, current, object };
}

function axis(count: number, places: PointerPlace[], heading?: Heading): Slot[] {
  return range(Math.min(count, MAX_GRID_SIDE)).map((at) => ({
    label: String(at),
    text: heading && (heading.texts[at] ?? ''),
    pointers: namesAt(at, places),
  }));
}

/** The pair of variables that was declared last, so that an outer scan gives way to a search inside it. */
function currentOf(cells: CellPointer[], sight: Sight): Table['current'] {
  const { replay, index } = sight;
  const { variables } = replay.siteAt(index);
  const turn = replay.turns[index].at(-1);
  // At the start of a search's turn, no cell has left the queue yet.
  const isAwaited = ({ row: { at } }: CellPointer): boolean => {
    const { loop, kind } = replay.history.homes[at.variable];
    return !!turn && loop === turn.site && kind === 'done' && !variables.includes(at.variable);
  };
  if (cells.some(isAwaited)) return undefined;
  const placed = cells.flatMap((cell) => {
    const [row, column] = [cell.row, cell.column].map((it) => sight.pointerPlaceOf(it));
    const rank = Math.max(
      ...[cell.row, cell.column].map((it) => variables.indexOf(it.at.variable)),
    );
    return row && column ? { row, column, rank: rank + (cell.isWrite ? 0.5 : 0) } : [];
  });
  const best = maxBy(placed, 'rank');
  return (
    best && { row: best.row.at, column: best.column.at, names: [best.row.name, best.column.name] }
  );
}

/** Where one variable indexes both a table's axis and a string or a fixed array, those are its headings. */
function headingOf(indexes: Pointer[], count: number, sight: Sight): Heading | undefined {
  for (const { name, value } of sight.named) {
    const contents = isRef(value) ? sight.replay.history.contentsOf(value.id) : [];
    const fixed = contents.length === 1 && contents[0].kind === 'array' ? contents[0].values : [];
    const items = typeof value === 'string' ? value.split('') : fixed;
    const spare = count - items.length;
    if (items.length === 0 || spare > 1 || items.some((it) => typeof it === 'object')) continue;
    const pointers = sight.usesOf(isRef(value) ? value.id : name).flatMap((it) => it.pointers);
    for (const { at, offset } of indexes) {
      const twin = pointers.find(
        (it) => it.at.variable === at.variable && it.at.path.length === 0 && !it.other,
      );
      const shift = offset - (twin?.offset ?? NaN);
      if (shift >= 0 && shift <= spare)
        return { name, texts: [...Array<string>(shift).fill(''), ...items.map(String)] };
    }
  }
  return undefined;
}
