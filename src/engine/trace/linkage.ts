// Which objects are the nodes of a linked structure, judged by how the whole run links them.
import type { FigureKind, Link } from '../live/figure';
import {
  entriesOf,
  type Heap,
  isLinkField,
  isRef,
  type LiveObject,
  type LiveValue,
  notationOf,
} from '../live/model';
import { QUADRANTS } from '../spec/nodes';
import type { History } from './history';

/** Nodes that are linked to each other, or by the same fields. */
export interface Family {
  kind: Extract<FigureKind, 'list' | 'tree' | 'trie' | 'graph' | 'objects'>;
  /** Every link that they ever have. */
  ties: Tie[];
  /** In a list: the field that leads on, and the one that leads back. */
  forward?: string;
  backward?: string;
}

/** A link as it is stored: `holder[key]`, where the holder is the node or a collection in its field. */
export interface Tie {
  from: number;
  to: number;
  /** Empty where the node is itself the collection. */
  field: string;
  holder: number;
  key: LiveValue;
}

export class Linkage {
  private readonly families = new Map<number, Family>();
  /** The fields that lead to an object with the same field. */
  private readonly fields = new Set<string>();
  /** Those of them that lead there through a collection, as `children` does. */
  private readonly childFields = new Set<string>();
  /** The nodes that are plain collections of their children, as in a trie of `{}`. */
  private readonly keyed = new Set<number>();
  private readonly parents = new Map<number, Tie>();

  constructor(private readonly history: History) {
    this.findKeyed();
    const records = [...history.versions].filter(
      ([id, { items }]) => !this.keyed.has(id) && items.some(({ kind }) => kind === 'object'),
    );
    const ties = records.flatMap(([id]) => this.tiesEver(id));
    const keysOf = new Map(
      records.map(([id, { items }]) => [id, new Set(items.flatMap((it) => it.keys ?? []))]),
    );
    const provided = records.filter(([, { items }]) => items.some(notationOf)).map(([id]) => id);
    for (const key of provided.flatMap((id) => [...keysOf.get(id)!]).filter(isLinkField)) {
      (key === 'children' || key === 'neighbors' ? this.childFields : this.fields).add(String(key));
    }
    const links = this.linksAmong(
      ties.filter((it) => keysOf.has(it.to) && !this.isOwner(it)),
      keysOf,
    );
    const nodes = new Set([...provided, ...links.flatMap(({ from, to }) => [from, to])]);
    const classes = new Set([...nodes].map((id) => history.latest(id).name).filter(Boolean));
    for (const [id] of records) if (classes.has(history.latest(id).name)) nodes.add(id);

    const groups = new Groups<number | string>();
    for (const id of nodes) {
      for (const key of keysOf.get(id)!)
        if (this.fields.has(String(key))) groups.join(id, `.${key}`);
    }
    for (const { from, to } of links) groups.join(from, to);
    for (const members of groups.split(nodes)) {
      const family = this.familyFrom(
        members,
        links.filter(({ from }) => members.has(from)),
      );
      for (const id of members) this.families.set(id, family);
    }
    const trie: Family = {
      kind: 'trie',
      ties: [...this.keyed].flatMap((id) =>
        this.tiesEver(id).filter(({ to }) => this.keyed.has(to)),
      ),
    };
    for (const id of this.keyed) this.families.set(id, trie);
    for (const tie of [...links, ...trie.ties])
      if (!this.parents.has(tie.to)) this.parents.set(tie.to, tie);
  }

  familyOf(value: LiveValue | undefined): Family | undefined {
    return isRef(value) ? this.families.get(value.id) : undefined;
  }

  /** The links that a node has now. */
  tiesOf(id: number, heap: Heap): Tie[] {
    const family = this.families.get(id);
    return this.tiesIn(id, heap(id), (holder) => [heap(holder)]).filter(
      (it) =>
        this.families.get(it.to) === family && (it.holder === id || this.childFields.has(it.field)),
    );
  }

  roleOf({ from, field, holder }: Tie): Link['role'] {
    const { kind, forward } = this.families.get(from)!;
    if (kind === 'graph' || kind === 'objects') return 'edge';
    if (kind === 'list') return field === forward ? 'next' : 'side';
    if (holder !== from || field === '' || QUADRANTS.some((it) => it === field)) return 'child';
    return field === 'left' || field === 'right' ? field : 'side';
  }

  /** The key of a child in a trie. An array's index is a letter if the input has all those letters. */
  keyText({ from, key, holder }: Tie): string {
    const { ties } = this.families.get(from)!;
    const isIndex = this.history.latest(holder).kind === 'array';
    return isIndex ? this.history.lettersOf(ties.map((it) => it.key))(key) : String(key);
  }

  /** The keys that lead from the root of a trie to a node. */
  prefixOf(id: number): string {
    const path = new Set<Tie>();
    for (let tie = this.parents.get(id); tie && !path.has(tie); tie = this.parents.get(tie.from))
      path.add(tie);
    return [...path]
      .reverse()
      .map((tie) => this.keyText(tie))
      .join('');
  }

  /** The entries of a node that are no links, and no collections of links. */
  contentOf(id: number, heap: Heap): [LiveValue, LiveValue][] {
    const family = this.families.get(id);
    const isChildren = (key: LiveValue, value: LiveValue): boolean =>
      this.childFields.has(String(key)) &&
      isRef(value) &&
      heap(value.id).values.every(
        (it) => typeof it === 'object' && (!isRef(it) || this.familyOf(it) === family),
      );
    return entriesOf(heap(id)).filter(
      ([key, value]) => this.familyOf(value) !== family && !isChildren(key, value),
    );
  }

  /** Learns which fields are links, and gives the ties in those fields. */
  private linksAmong(ties: Tie[], keysOf: Map<number, Set<LiveValue>>): Tie[] {
    const { fields, childFields } = this;
    const repeats = ({ to, field }: Tie): boolean =>
      keysOf.get(to)!.has(field) && this.history.spelledFields.has(field);
    const direct = ties.filter(({ from, holder }) => holder === from);
    const pairs = new Set(direct.map(({ from, to }) => `${from} ${to}`));
    const isRecord = (id: number): boolean => this.history.latest(id).name === '';
    for (const tie of direct) {
      // Two sentinels that are plain objects have only each other.
      const isMutual = isRecord(tie.from) && isRecord(tie.to) && pairs.has(`${tie.to} ${tie.from}`);
      if (repeats(tie) || isMutual) fields.add(tie.field);
    }
    // A plain object may be a collection of children, unless it has links of its own.
    const isNode = (id: number): boolean =>
      [...(keysOf.get(id) ?? [])].some((it) => fields.has(String(it)));
    const inner = ties.filter(({ from, holder }) => holder !== from && !isNode(holder));
    for (const tie of inner) if (repeats(tie)) childFields.add(tie.field);
    for (const field of childFields) fields.add(field);
    return [
      ...direct.filter(({ field }) => fields.has(field) && !childFields.has(field)),
      ...inner.filter(({ field }) => childFields.has(field)),
    ];
  }

  /** The code steps from such a collection to its own item, as in `node = node[letter]`. */
  private findKeyed(): void {
    const { history } = this;
    const childrenOf = (id: number): number[] =>
      history
        .contentsOf(id)
        .flatMap(({ values }) => values.filter(isRef).map((it) => it.id))
        .filter(
          (it) =>
            history.latest(it).kind === history.latest(id).kind &&
            ['', history.latest(id).name].includes(history.latest(it).name),
        );
    for (const [holder, held] of history.held) {
      if (held.size < 2 || ![...held].some((id) => childrenOf(id).some((it) => held.has(it))))
        continue;
      const arrivals = history.spreadOf([holder]).at(holder);
      if (!arrivals.some(({ part, wraps }) => `${part}` === '*' && wraps.length === 0)) continue;
      for (const id of held) {
        if (childrenOf(id).some((it) => held.has(it))) this.keyed.add(id);
      }
    }
    for (const id of this.keyed) for (const child of childrenOf(id)) this.keyed.add(child);
  }

  private tiesEver(id: number): Tie[] {
    const { history } = this;
    const all = history
      .contentsOf(id)
      .flatMap((it) => this.tiesIn(id, it, (holder) => history.contentsOf(holder)));
    return [...new Map(all.map((it) => [`${it.holder} ${it.key} ${it.to}`, it])).values()];
  }

  private tiesIn(from: number, item: LiveObject, contentsOf: (id: number) => LiveObject[]): Tie[] {
    const inside = (holder: number, content: LiveObject, field?: string): Tie[] =>
      entriesOf(content).flatMap(([key, value]) =>
        isRef(value) ? { from, to: value.id, field: field ?? String(key), holder, key } : [],
      );
    if (this.keyed.has(from)) return inside(from, item, '');
    return inside(from, item).flatMap((tie) => [
      tie,
      ...contentsOf(tie.to).flatMap((content) =>
        content.kind === 'object' && content.name !== '' ? [] : inside(tie.to, content, tie.field),
      ),
    ]);
  }

  /**
   * An object whose methods run, and which holds a node of another class, only owns the structure.
   * So does a record of two subtrees.
   */
  private isOwner({ from, to, holder }: Tie): boolean {
    const [own, other] = [from, to].map((it) => this.history.latest(it));
    const isPair = notationOf(other) === 'tree' && own.name === '' && !own.keys?.includes('val');
    return (
      holder === from && (isPair || (this.history.receivers.has(from) && own.name !== other.name))
    );
  }

  /** The names of the fields choose only the layout. Every arrow is as the run has it. */
  private familyFrom(members: Set<number>, ties: Tie[]): Family {
    const { history } = this;
    const items = [...members].map((id) => history.latest(id));
    const keys = new Set(
      items.flatMap((it) => (it.keys ?? []).map(String)).filter((it) => this.fields.has(it)),
    );
    const below = ties.filter(({ from, holder }) => holder !== from);
    if (below.length > 0 || keys.has('neighbors')) {
      const isTree =
        new Set(below.map(({ to }) => to)).size ===
        new Set(below.map(({ from, to }) => `${from} ${to}`)).size;
      const isKeyed = below.some(({ holder }) =>
        history.contentsOf(holder).some((it) => it.keys ?? !it.values.every(isRef)),
      );
      return {
        kind: !isTree ? 'graph' : isKeyed ? 'trie' : keys.has('neighbors') ? 'graph' : 'tree',
        ties,
      };
    }
    const pairs = new Set(ties.map(({ from, to, field }) => `${from} ${to} ${field}`));
    const leadsBack = (forward: string, backward: string): boolean => {
      const own = ties.filter(({ field }) => field === backward);
      return (
        own.length > 0 &&
        own.filter(({ from, to }) => pairs.has(`${to} ${from} ${forward}`)).length > own.length / 2
      );
    };
    const forward = ['next', 'right', ...keys].find((it) => keys.has(it))!;
    const backward = [...keys].find(
      (it) => it !== forward && it !== 'random' && leadsBack(forward, it),
    );
    const isProvidedTree = items.some((it) => it.name === 'TreeNode');
    const isDoubly =
      keys.size === 2 && backward !== undefined && backward !== 'parent' && !isProvidedTree;
    if (
      !isDoubly &&
      items.some(
        (it) =>
          notationOf(it) === 'tree' || (it.keys?.includes('left') && it.keys.includes('right')),
      )
    )
      return { kind: 'tree', ties };
    return isDoubly || keys.size === 1 || forward === 'next'
      ? { kind: 'list', ties, forward, backward }
      : { kind: 'objects', ties };
  }
}

/** A union-find. */
class Groups<T> {
  private readonly parent = new Map<T, T>();

  join(a: T, b: T): void {
    const [first, second] = [this.rootOf(a), this.rootOf(b)];
    if (first !== second) this.parent.set(first, second);
  }

  split<Member extends T>(members: Set<Member>): Set<Member>[] {
    const groups = new Map<T, Set<Member>>();
    for (const it of members)
      groups.set(this.rootOf(it), (groups.get(this.rootOf(it)) ?? new Set()).add(it));
    return [...groups.values()];
  }

  private rootOf(member: T): T {
    const parent = this.parent.get(member);
    if (parent === undefined) return member;
    const root = this.rootOf(parent);
    this.parent.set(member, root);
    return root;
  }
}
