// What a value looks like, as plain data that is not yet laid out. The page draws it in pixels, and
// the terminal in characters.
import type { LiveValue } from './model';

/** What the thing is. `objects` is for linked objects that are nothing better known. */
export type FigureKind =
  | 'array'
  | 'string'
  | 'grid'
  | 'list'
  | 'tree'
  | 'trie'
  | 'graph'
  | 'forest'
  | 'heap'
  | 'stack'
  | 'queue'
  | 'map'
  | 'set'
  | 'intervals'
  | 'objects';

/** `differs` is the place where an answer parts from the expected one. */
export type Mark = 'read' | 'written' | 'differs';

/** Where a traced value is kept. With no key, it stands for the whole object. */
export type Origin = { object: number; key?: LiveValue } | { variable: number };

export interface Box {
  text: string;
  mark?: Mark;
  /** It holds a zero, or something else that means "nothing here". */
  isQuiet?: boolean;
  /** Equal values have equal tones, which count from 0. */
  tone?: number;
  origin?: Origin;
}

/** A box under its index or key. One without text is a place just past an end. */
export interface Slot extends Partial<Box> {
  label: string;
  /** The variables, or sums such as `i−1`, whose value is this index. */
  pointers: string[];
}

interface Captioned {
  kind: FigureKind;
  name: string;
  /** For nodes that many variables share: what to call them in place of the first one's name. */
  title?: string;
  note: string;
  /** In a trace: the collection that it shows. */
  object?: number;
}

export interface Strip extends Captioned {
  form: 'strip';
  slots: Slot[];
  /** The most characters that a box ever holds, so that none moves as the values change. */
  width: number;
}

/** The text of a row or a column is the letter or the number that it stands for. */
export interface Table extends Captioned {
  form: 'table';
  rows: (Slot & { boxes: Box[] })[];
  columns: Slot[];
  width: number;
  /** The cell that the code is working on, and the two variables that say so. */
  current?: { row: number; column: number; names: [string, string] };
}

export interface Timeline extends Captioned {
  form: 'timeline';
  spans: (Slot & { start: number; end: number })[];
  /** The ends of the line. */
  from: number;
  to: number;
}

export interface DiagramNode extends Box {
  id: number;
  pointers: string[];
  /** What other collections say of it, such as `dist 3`. */
  facts?: string[];
  /** It waits: in a call that has not returned, or in a stack, a queue or a heap. */
  isWaiting?: boolean;
  isCurrent?: boolean;
  /** This step made a variable point to it. */
  isJustReached?: boolean;
  /** The input has nodes, and this is not one of them: it is a copy, say, or a dummy head. */
  isMade?: boolean;
  /** It stands for a null link. */
  isNull?: boolean;
  /** For a list's node whose link is null: whether this step made it so. */
  end?: { isNew: boolean };
}

export interface Link {
  from: number;
  to: number;
  /** How it shapes the drawing. `up` leads to a parent, and `side` shapes nothing. */
  role: 'next' | 'left' | 'right' | 'child' | 'up' | 'side' | 'edge';
  /** The field that holds it. */
  field?: string;
  label?: string;
  mark?: Mark;
  /** An edge that goes both ways. */
  isMutual?: boolean;
}

export interface Sketch {
  nodes: DiagramNode[];
  links: Link[];
}

export interface Diagram extends Captioned, Sketch {
  form: 'diagram';
  /** All that it ever holds, where that is known. A layout made for this never jumps. */
  plan?: Sketch;
}

export type Figure = Strip | Table | Timeline | Diagram;

/** A caption's note, from those parts that apply. */
export function noteOf(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** Its links have no order that would make a list or a tree of it. */
export function isGraph({ kind }: Pick<Figure, 'kind'>): boolean {
  return kind === 'graph' || kind === 'objects';
}

/** A node of a tree, with the link that leads to it. */
export interface Branch {
  node: DiagramNode;
  link?: Link;
  children: Branch[];
}

/** The trees of a diagram. A node that two links lead to hangs under the first. */
export function branchesOf({ nodes, links }: Diagram): Branch[] {
  const unplaced = new Map(nodes.map((node) => [node.id, node]));
  const shaping = links.filter(({ role, from, to }) => role !== 'side' && from !== to);
  const upper = (link: Link): number => (link.role === 'up' ? link.to : link.from);
  const lower = (link: Link): number => (link.role === 'up' ? link.from : link.to);
  const tops = nodes.filter(({ id }) => !shaping.some((link) => lower(link) === id));
  const take = (id: number, link?: Link): Branch[] => {
    const node = unplaced.get(id);
    return node && unplaced.delete(id) ? [{ node, link, children: [] }] : [];
  };
  // A ring has no top, so it starts at its first node.
  return [...tops, ...nodes].flatMap(({ id }) => {
    const root = take(id);
    const pending = [...root];
    for (const branch of pending) {
      const below = shaping.filter((link) => upper(link) === branch.node.id);
      branch.children = below.flatMap((link) => take(lower(link), link));
      pending.push(...branch.children);
    }
    return root;
  });
}

/** Nodes in the order of their links. `into` is an earlier node that the last one leads to. */
interface Chain {
  nodes: DiagramNode[];
  into?: DiagramNode;
}

/** The chains of a list. `order` says which heads go first. */
export function chainsOf({ nodes, links }: Diagram, order: 'longest' | 'given'): Chain[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const next = new Map(
    links.filter(({ role }) => role === 'next').map(({ from, to }) => [from, byId.get(to)!]),
  );
  const follow = (head: DiagramNode, placed: Set<DiagramNode>): Chain => {
    const chain: DiagramNode[] = [];
    let node: DiagramNode | undefined = head;
    for (; node && !placed.has(node); node = next.get(node.id)) {
      placed.add(node);
      chain.push(node);
    }
    return { nodes: chain, into: node };
  };
  const followers = new Set(next.values());
  const heads = nodes.filter((node) => !followers.has(node));
  const lengths = new Map(heads.map((head) => [head, follow(head, new Set()).nodes.length]));
  if (order === 'longest') heads.sort((a, b) => lengths.get(b)! - lengths.get(a)!);
  const placed = new Set<DiagramNode>();
  return [...heads, ...nodes].map((it) => follow(it, placed)).filter((it) => it.nodes.length > 0);
}
