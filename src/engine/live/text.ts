// The model as one line of text. Lists, trees and graphs are written in LeetCode's notation.
import { clip } from '../../support/words';
import { QUADRANTS } from '../spec/nodes';
import {
  entriesOf,
  type Heap,
  idsIn,
  isRaw,
  isRef,
  isUndefined,
  itemOf,
  type LiveObject,
  type LiveValue,
  notationOf,
  type Ref,
  valueAt,
} from './model';

/** Gives a short name to an object that is not to be written out. */
type Abbreviate = (ref: Ref) => string | undefined;

/** `room` is in characters. Longer text ends in `…`. */
export function textOf(value: LiveValue, heap: Heap, room = 200, abbreviate?: Abbreviate): string {
  return clip(new Writer(heap, room, abbreviate).write(value), room);
}

class Writer {
  /** The objects that are being written, to notice one that holds itself. */
  private readonly open = new Set<number>();

  constructor(
    private readonly heap: Heap,
    private room: number,
    private readonly abbreviate?: Abbreviate,
  ) {}

  write(value: LiveValue | undefined): string {
    this.room--;
    if (isRaw(value)) return value.raw;
    if (!isRef(value)) return JSON.stringify(value ?? null);
    if (this.open.has(value.id)) return '(itself)';
    this.open.add(value.id);
    const text = this.object(value, this.heap(value.id));
    this.open.delete(value.id);
    return text;
  }

  private object(ref: Ref, item: LiveObject): string {
    if (item.kind === 'cut' || this.room < 0) return '…';
    const short = this.abbreviate?.(ref);
    if (short !== undefined) return short;
    const shape = notationOf(item);
    if (shape) return this[shape](ref, item);

    const parts = entriesOf(item).map(([key, value]) => {
      if (!item.keys) return isUndefined(value) ? '·' : this.write(value);
      return `${item.kind === 'map' ? this.write(key) : key}:${this.write(value)}`;
    });
    if (item.size > parts.length) parts.push('…');
    return item.keys || item.kind === 'set' ? `{${parts.join()}}` : `[${parts.join()}]`;
  }

  private list(head: Ref, first: LiveObject): string {
    const indexes = new Map<number, number>();
    const nodes: LiveObject[] = [];
    let next: LiveValue | undefined = head;
    while (isRef(next) && !indexes.has(next.id)) {
      indexes.set(next.id, nodes.length);
      nodes.push(this.heap(next.id));
      next = valueAt(nodes.at(-1), 'next');
    }
    const parts = nodes.map((node) => {
      if (node.kind === 'cut' || !first.keys!.includes('random')) return this.val(node);
      const random = valueAt(node, 'random');
      return `[${this.val(node)},${isRef(random) ? (indexes.get(random.id) ?? '?') : null}]`;
    });
    const cycle = isRef(next) ? ` (cycle to index ${indexes.get(next.id)})` : '';
    return `[${parts.join()}]${cycle}`;
  }

  private tree(root: Ref, first: LiveObject): string {
    const isNary = first.keys!.includes('children');
    const isQuad = first.keys!.includes('topLeft');
    const seen = new Set<number>();
    const queue: (LiveValue | undefined)[] = isNary ? [root, null] : [root];
    const parts: string[] = [];
    for (const link of queue) {
      if (!isRef(link) || seen.has(link.id)) {
        parts.push(isRef(link) ? `(${this.val(this.heap(link.id))} again)` : 'null');
        continue;
      }
      seen.add(link.id);
      const node = this.heap(link.id);
      const flags = ['isLeaf', 'val'].map((key) => Number(valueAt(node, key)));
      parts.push(isQuad ? `[${flags.join()}]` : this.val(node));
      if (isNary) queue.push(...this.held(node, 'children'), null);
      else queue.push(...(isQuad ? QUADRANTS : ['left', 'right']).map((it) => valueAt(node, it)));
    }
    return `[${parts.slice(0, parts.findLastIndex((it) => it !== 'null') + 1).join()}]`;
  }

  /** Adjacency lists, where the nodes are numbered from 1. Otherwise each list names its node. */
  private graph(start: Ref): string {
    const reached = new Set([start.id]);
    const rows: [val: string, neighbors: string][] = [];
    for (const id of reached) {
      const node = this.heap(id);
      const neighbors = this.held(node, 'neighbors');
      rows.push([this.val(node), neighbors.map((it) => this.val(itemOf(it, this.heap))).join()]);
      for (const it of idsIn(neighbors)) reached.add(it);
    }
    rows.sort(([a], [b]) => Number(a) - Number(b));
    return rows.every(([val], index) => val === String(index + 1))
      ? `[${rows.map(([, neighbors]) => `[${neighbors}]`).join()}]`
      : `{${rows.map(([val, neighbors]) => `${val}:[${neighbors}]`).join()}}`;
  }

  private held(node: LiveObject | undefined, key: string): LiveValue[] {
    return itemOf(valueAt(node, key), this.heap)?.values ?? [];
  }

  private val(node: LiveObject | undefined): string {
    return node?.kind === 'cut' ? '…' : this.write(valueAt(node, 'val'));
  }
}
