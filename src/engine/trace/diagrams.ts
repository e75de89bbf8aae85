// The figures that are made of nodes and links: lists, trees, graphs and heaps.
import {
  entriesOf,
  fieldOf,
  isLinkField,
  isRef,
  isSame,
  type LiveObject,
  itemOf,
  type NodeShape,
  nodeShapeOf,
  type Ref,
  type LiveValue,
} from '../live/model';
import { briefTextOf, labelOf } from '../live/text';
import type { Strip } from './figures';
import type { Replay } from './replay';
import { type Mark, Sight } from './sight';

export interface DiagramNode {
  id: number;
  text: string;
  /** The variables that point to it. */
  pointers: string[];
  /** `held` is for a node that a waiting call or a collection holds. */
  mark?: Mark | 'held';
  /** The input has nodes, and this is not one of them: it is a copy, say, or a dummy head. */
  isMade?: boolean;
  /** For a list's node whose `next` is null: whether this step made it so. */
  end?: { isNew: boolean };
}

export interface Link {
  from: number;
  to: number;
  /** The field that holds it, such as `next` or `left`. */
  field: string;
  label?: string;
  isNew?: boolean;
}

export interface Diagram {
  kind: 'diagram';
  shape: NodeShape;
  name: string;
  note: string;
  nodes: DiagramNode[];
  links: Link[];
  /** Every link that it ever has, where that is known. A layout made for these never jumps. */
  allLinks?: Link[];
}

const MAX_NODES = 80;
const TITLES = { list: 'Linked list', tree: 'Tree', graph: 'Graph' };

/** Every node that the variables can reach, with one diagram for each shape. */
export function nodeDiagrams(sight: Sight): Diagram[] {
  const { heap, named, waiting, replay, index } = sight;
  const reached = new Set<number>();
  const add = (value: LiveValue | undefined): void => void (isRef(value) && reached.add(value.id));
  [...named.map(({ value }) => value), replay.steps[index].result, ...waiting].forEach(add);
  for (const id of reached) [...(heap(id).keys ?? []), ...heap(id).values].forEach(add);

  const collections = named.map(({ value }) => itemOf(value, heap)).filter((it) => it && !it.keys);
  const hasInputNodes = replay
    .argumentsOf(replay.calls[0])
    .some(({ value }) => nodeShapeOf(itemOf(value, heap)));
  const held = [...waiting, ...collections.flatMap((it) => it!.values)].filter(isRef);
  return (['list', 'tree', 'graph'] as const).flatMap((shape): Diagram[] => {
    const all = [...reached].filter((id) => nodeShapeOf(heap(id)) === shape);
    if (all.length === 0) return [];
    const ids = all.slice(0, MAX_NODES).sort((a, b) => a - b);
    const nodes = ids.map((id): DiagramNode => {
      const [item, old] = [heap(id), sight.before({ id })];
      const text = labelOf(item, heap);
      const isNew = index > 0 && !replay.itemAt(id, index - 1);
      const isWritten = isNew || (old && labelOf(old, heap) !== text);
      const pointers = named
        .filter((it) => !it.isWaiting && isSame(it.value, { id }))
        .map((it) => it.name);
      const mark = isWritten ? 'written' : held.some((it) => it.id === id) ? 'held' : undefined;
      const isEnd =
        shape === 'list' && !isRef(fieldOf(item, 'next')) && item.keys!.includes('next');
      const end = isEnd ? { isNew: isRef(fieldOf(old, 'next')) } : undefined;
      return { id, text, pointers, mark, end, isMade: hasInputNodes && !replay.itemAt(id, 0) };
    });
    const links = ids.flatMap((id) => linksOf(id, sight)).filter(({ to }) => ids.includes(to));
    const note = all.length > ids.length ? `${ids.length} of ${all.length} nodes` : '';
    const allLinks =
      shape === 'list'
        ? nextLinksEver(replay)
        : shape === 'graph'
          ? finalLinks(ids, replay)
          : undefined;
    return [{ kind: 'diagram', shape, name: TITLES[shape], note, nodes, links, allLinks }];
  });
}

function linksOf(from: number, sight: Sight): Link[] {
  const { heap } = sight;
  const linksIn = (holder: Ref, item: LiveObject, field?: string): Link[] =>
    entriesOf(item).flatMap(([key, value], at): Link[] => {
      if (!isRef(value) || (!field && !isLinkField(key))) return [];
      const target = heap(value.id);
      if (!nodeShapeOf(target)) return field ? [] : linksIn(value, target, String(key));
      // A trie keeps its children under letters, or in an array with a place for each letter.
      const letter = item.size === 26 ? String.fromCharCode(97 + at) : undefined;
      const label = field && (item.keys ? String(key) : letter);
      const isNew = sight.markOf(holder, item, at) === 'written';
      return [{ from, to: value.id, field: field ?? String(key), label, isNew }];
    });
  return linksIn({ id: from }, heap(from));
}

function finalLinks(ids: number[], replay: Replay): Link[] {
  const atEnd = new Sight(replay, replay.steps.length - 1);
  return ids.flatMap((id) => linksOf(id, atEnd)).filter(({ to }) => ids.includes(to));
}

const nextLinks = new WeakMap<Replay, Link[]>();

function nextLinksEver(replay: Replay): Link[] {
  if (!nextLinks.has(replay)) {
    const links = [...replay.versions].flatMap(([from, { items }]) =>
      items
        .filter((it) => nodeShapeOf(it) === 'list')
        .flatMap((item) => {
          const next = fieldOf(item, 'next');
          return isRef(next) ? [{ from, to: next.id, field: 'next' }] : [];
        }),
    );
    nextLinks.set(replay, links);
  }
  return nextLinks.get(replay)!;
}

/** A heap's array as the tree that it stands for. */
export function heapDiagram({ name, slots }: Strip): Diagram {
  const cells = slots.filter(({ text }) => text !== undefined).slice(0, 63);
  // Some heaps leave the first cell unused, and count from 1.
  const used = /^(null|·)$/.test(cells[0]?.text ?? '') ? cells.slice(1) : cells;
  const nodes = used.map(({ text, mark, pointers }, id) => ({ id, text: text!, mark, pointers }));
  const links = nodes
    .slice(1)
    .map(({ id }) => ({ from: (id - 1) >> 1, to: id, field: id % 2 ? 'left' : 'right' }));
  return { kind: 'diagram', shape: 'tree', name, note: 'as a tree', nodes, links };
}

/** Lists of neighbours: rows that the code fills and walks, and that only ever name other rows. */
export function isAdjacency(name: string, ref: Ref, sight: Sight): boolean {
  const { methods = [], loops = [] } = sight.useOf(`${name}[]`) ?? {};
  const isFilled = methods.some((it) => /^(push|add)$/.test(it));
  const isWalked = loops.length > 0 || methods.some((it) => /^(forEach|every|some|pop)$/.test(it));
  const isOther =
    /bucket|count|group|row|col|box|level|result|^res|^ans|^out|stack|freq|seen|^dp|memo/i.test(
      name,
    );
  if (!/graph|adj/i.test(name) && (!isFilled || !isWalked || isOther)) return false;
  const last = sight.replay.steps.length - 1;
  return [sight.index, last].every((index) => {
    const heap = sight.replay.heapAt(index);
    const item = heap(ref.id);
    const rows = item.values.map((it) => itemOf(it, heap));
    const keys = new Set(entriesOf(item).map(([key]) => String(key)));
    const isKey = (it: LiveValue): boolean =>
      typeof it !== 'object' &&
      (item.keys !== undefined || (typeof it === 'number' && keys.has(String(it))));
    const ends = rows.flatMap((row) => row?.values ?? []);
    // A square of zeros and ones is a matrix, whose cells name no rows.
    const isMatrix =
      !item.keys && rows.length > 1 && rows.every((row) => row?.size === rows.length);
    const isLinked = index !== last || ends.some((it) => keys.has(String(it)));
    return (
      item.size <= MAX_NODES &&
      item.size > 0 &&
      rows.every((row) => row && !row.keys) &&
      ends.every(isKey) &&
      isLinked &&
      !isMatrix
    );
  });
}

export function adjacencyDiagram(name: string, ref: Ref, sight: Sight): Diagram {
  const { replay } = sight;
  const ids = new Map<string, number>();
  const idOf = (key: LiveValue): number => {
    const text = typeof key === 'string' ? key : briefTextOf(key, sight.heap, 12);
    return ids.get(text) ?? ids.set(text, ids.size).size - 1;
  };
  const linksAt = (index: number): Link[] => {
    const heap = replay.heapAt(index);
    return entriesOf(heap(ref.id)).flatMap(([key, row]) => {
      const [from, item] = [idOf(key), itemOf(row, heap)!];
      return item.values.map((end, at) => {
        const isNew = index === sight.index && sight.markOf(row as Ref, item, at) === 'written';
        return { from, to: idOf(end), field: 'neighbors', isNew };
      });
    });
  };
  const allLinks = linksAt(replay.steps.length - 1).map((it) => ({ ...it, isNew: false }));
  const links = linksAt(sight.index);
  const loops = sight.useOf(`${name}[]`)?.loops ?? [];
  const isInLoop = ({ line }: { line: number }): boolean =>
    replay.turns[sight.index].some(({ site }) => replay.recording.sites[site].line === line);
  const pointers = [
    ...sight.keysInto(name),
    ...loops.filter(isInLoop).map((it) => [it.name, sight.valueOf(it.name)]),
  ];
  const nodes = [...ids].map(([text, id]) => ({
    id,
    text,
    pointers: [
      ...new Set(pointers.filter(([, key]) => String(key) === text).map(([it]) => String(it))),
    ],
  }));
  return { kind: 'diagram', shape: 'graph', name, note: 'as a graph', nodes, links, allLinks };
}
