// An array of arrays as a table, with what its axes stand for and the cell that the code is at.
import maxBy from 'lodash/maxBy';
import range from 'lodash/range';
import type { Box, Slot, Table } from '../live/figure';
import { isRef, itemOf, type LiveValue, type Ref } from '../live/model';
import { boxesOf, steadyLookOf } from './boxes';
import type { CellPointer } from './recording';
import type { Sight } from './sight';

const MAX_GRID_SIDE = 30;

export function table(name: string, id: number, sight: Sight): Table | undefined {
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
      text: heading && (heading.texts[at] ?? ''),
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

/** The pair of variables that was declared last, so that an outer scan gives way to a search inside it. */
function currentOf(cells: CellPointer[], sight: Sight): Table['current'] {
  const { replay, index } = sight;
  const { variables } = replay.siteAt(index);
  const loop = replay.turns[index].at(-1)?.site;
  // At the start of a search's turn, no cell has left the queue yet.
  const isAwaited = ({ row }: CellPointer): boolean => {
    const home = replay.history.homes.get(row.variable)!;
    return (
      loop !== undefined &&
      home.loop === loop &&
      home.kind === 'done' &&
      !variables.includes(row.variable)
    );
  };
  if (cells.some(isAwaited)) return undefined;
  const placed = cells.flatMap((cell) => {
    const sides = [cell.row, cell.column];
    const [[row], [column]] = sides.map(({ variable, offset }) =>
      sight.standingOf({ at: { variable, path: [] }, offset }),
    );
    const rank = Math.max(...sides.map((it) => variables.indexOf(it.variable)));
    return row && column ? [{ row, column, rank: rank + (cell.isWrite ? 0.5 : 0) }] : [];
  });
  const best = maxBy(placed, 'rank');
  return best && { row: best.row[1], column: best.column[1], names: [best.row[0], best.column[0]] };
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
