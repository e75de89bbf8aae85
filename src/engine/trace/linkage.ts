// Which objects are the nodes of a linked structure, judged by how the whole run links them.
import groupBy from 'lodash/groupBy';
import partition from 'lodash/partition';
import uniqBy from 'lodash/uniqBy';
import { isGraph, type Link } from '../live/figure';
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
  kind: 'list' | 'tree' | 'trie' | 'graph' | 'objects';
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
  /** Every field that each object ever has. */
  private readonly records = new Map<number, string[]>();
  /** The fields that lead to an object with the same field. */
  private readonly fields = new Set<string>();
  /** Those of them that lead there through a collection, as `children` does. */
  private readonly childFields = new Set<string>();
  /** The nodes that are plain collections of their children, as in a trie of `{}`. */
  private readonly keyed = new Set<number>();
  private readonly parents: Map<number, Tie>;

  constructor(private readonly history: History) {
    const { records, keyed, fields, childFields } = this;
    this.findKeyed();
    for (const [id, { items }] of history.versions) {
      if (keyed.has(id) || !items.some(({ kind }) => kind === 'object')) continue;
      records.set(id, [...new Set(items.flatMap(({ keys = [] }) => keys.map(String)))]);
    }
    const provided = [...records.keys()].filter((id) => history.contentsOf(id).some(notationOf));
    for (const key of provided.flatMap((id) => records.get(id)!).filter(isLinkField))
      (key === 'children' || key === 'neighbors' ? childFields : fields).add(key);
    const links = this.linksAmong(this.tiesEver(records).filter((it) => !this.isOwner(it)));
    const nodes = new Set([...provided, ...links.flatMap(({ from, to }) => [from, to])]);

    for (const members of this.familiesAmong([...nodes], links)) {
      const family = this.familyFrom(members, links);
      for (const id of members) this.families.set(id, family);
    }
    const trie: Family = { kind: 'trie', ties: this.tiesEver(keyed) };
    for (const id of keyed) this.families.set(id, trie);
    this.parents = new Map([...links, ...trie.ties].reverse().map((tie) => [tie.to, tie]));
  }

  familyOf(value: LiveValue | undefined): Family | undefined {
    return isRef(value) ? this.families.get(value.id) : undefined;
  }

  /** The links that a node has now. */
  tiesOf(id: number, heap: Heap): Tie[] {
    const family = this.families.get(id);
    return this.tiesIn(id, (it) => [heap(it)]).filter(
      (it) =>
        this.families.get(it.to) === family && (it.holder === id || this.childFields.has(it.field)),
    );
  }

  roleOf({ from, field, holder }: Tie): Link['role'] {
    const family = this.families.get(from)!;
    if (isGraph(family)) return 'edge';
    if (family.kind === 'list') return field === family.forward ? 'next' : 'side';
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
    return [...path].reduce((rest, tie) => this.keyText(tie) + rest, '');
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

  private linkFieldsOf(id: number): string[] {
    return this.records.get(id)?.filter((it) => this.fields.has(it)) ?? [];
  }

  /** Learns which fields are links, and gives the ties in those fields. */
  private linksAmong(ties: Tie[]): Tie[] {
    const { fields, childFields, history } = this;
    // A key that the code does not spell out is data, such as a letter.
    const repeats = ({ to, field }: Tie): boolean =>
      this.records.get(to)!.includes(field) && history.recording.usage.fields.includes(field);
    const [direct, indirect] = partition(ties, ({ from, holder }) => holder === from);
    const pairs = new Set(direct.map(({ from, to }) => `${from} ${to}`));
    // Two sentinels that are plain objects have only each other.
    const isMutual = ({ from, to }: Tie): boolean =>
      !history.latest(from).name && !history.latest(to).name && pairs.has(`${to} ${from}`);
    for (const tie of direct) if (repeats(tie) || isMutual(tie)) fields.add(tie.field);
    // A plain object may be a collection of children, unless it has links of its own.
    const inner = indirect.filter(({ holder }) => this.linkFieldsOf(holder).length === 0);
    for (const tie of inner) if (repeats(tie)) childFields.add(tie.field);
    for (const field of childFields) fields.add(field);
    return [
      ...direct.filter(({ field }) => fields.has(field) && !childFields.has(field)),
      ...inner.filter(({ field }) => childFields.has(field)),
    ];
  }

  /** Fields that meet at one node belong together, and so do all the nodes that they meet at. */
  private familiesAmong(nodes: number[], links: Tie[]): number[][] {
    const incoming = groupBy(links, 'to');
    const fieldsAt = (id: number): string[] =>
      this.linkFieldsOf(id).concat(incoming[id]?.map(({ field }) => field) ?? []);
    let groups: Set<string>[] = [];
    for (const met of nodes.map(fieldsAt)) {
      const [joined, apart] = partition(groups, (group) => met.some((it) => group.has(it)));
      groups = [...apart, new Set([...met, ...joined.flatMap((group) => [...group])])];
    }
    return Object.values(groupBy(nodes, (id) => groups.findIndex((it) => it.has(fieldsAt(id)[0]))));
  }

  /** The code steps from such a collection to its own item, as in `node = node[letter]`. */
  private findKeyed(): void {
    const { history, keyed } = this;
    const childrenOf = (id: number): number[] => {
      const { kind, name } = history.latest(id);
      const isAlike = (it: LiveObject): boolean => it.kind === kind && ['', name].includes(it.name);
      return history.membersOf(id).filter((it) => isAlike(history.latest(it)));
    };
    for (const [holder, held] of history.held) {
      if (held.size < 2) continue;
      const parents = [...held].filter((id) => childrenOf(id).some((it) => held.has(it)));
      if (parents.length === 0) continue;
      const arrivals = history.spreadOf([holder]).at(holder);
      if (arrivals.some(({ part, wraps }) => `${part}` === '*' && wraps.length === 0))
        for (const id of parents) keyed.add(id);
    }
    for (const id of keyed) for (const child of childrenOf(id)) keyed.add(child);
  }

  /** All the ties that there ever are among these objects. */
  private tiesEver(ids: Set<number> | Map<number, unknown>): Tie[] {
    const ties = [...ids.keys()].flatMap((id) => this.tiesIn(id, this.history.contentsOf));
    return ties.filter(({ to }) => ids.has(to));
  }

  private tiesIn(from: number, contentsOf: (id: number) => LiveObject[]): Tie[] {
    const inside = (holder: number, field?: string): Tie[] => {
      const ties = contentsOf(holder)
        .filter(({ kind, name }) => holder === from || kind !== 'object' || name === '')
        .flatMap(entriesOf)
        .flatMap(([key, value]) =>
          isRef(value) ? { from, to: value.id, field: field ?? String(key), holder, key } : [],
        );
      return uniqBy(ties, ({ key, to }) => `${key} ${to}`);
    };
    if (this.keyed.has(from)) return inside(from, '');
    return inside(from).flatMap((it) => (it.to === from ? it : [it, ...inside(it.to, it.field)]));
  }

  /** An object that holds a node of another class only owns it. So does a record of two subtrees. */
  private isOwner({ from, to, holder }: Tie): boolean {
    const [own, other] = [from, to].map(this.history.latest);
    const isPair = notationOf(other) === 'tree' && own.name === '' && !own.keys?.includes('val');
    const isWrapper = own.name !== '' && other.name !== '' && own.name !== other.name;
    return holder === from && (isPair || isWrapper);
  }

  /** The names of the fields choose only the layout. Every arrow is as the run has it. */
  private familyFrom(members: number[], links: Tie[]): Family {
    const { history } = this;
    const [ids, items] = [new Set(members), members.map(history.latest)];
    const ties = links.filter(({ from }) => ids.has(from));
    const keys = [...new Set(members.flatMap((id) => this.linkFieldsOf(id)))];
    const below = ties.filter(({ from, holder }) => holder !== from);
    if (below.length > 0 || keys.includes('neighbors')) {
      const hasOneParent =
        uniqBy(below, 'to').length === uniqBy(below, (it) => `${it.from} ${it.to}`).length;
      const holders = below.flatMap(({ holder }) => history.contentsOf(holder));
      const isKeyed = holders.some((it) => it.keys ?? !it.values.every(isRef));
      if (hasOneParent && isKeyed) return { kind: 'trie', ties };
      return { kind: hasOneParent && !keys.includes('neighbors') ? 'tree' : 'graph', ties };
    }
    const forward = ['next', 'right', ...keys].find((it) => keys.includes(it));
    const onward = new Set(
      ties.flatMap((it) => (it.field === forward ? `${it.from} ${it.to}` : [])),
    );
    const leadsBack = (field: string): boolean => {
      const own = ties.filter((it) => it.field === field);
      return own.filter(({ from, to }) => onward.has(`${to} ${from}`)).length > own.length / 2;
    };
    const backward = keys.find((it) => it !== forward && it !== 'random' && leadsBack(it));
    const isProvidedTree = items.some(({ name }) => name === 'TreeNode');
    const isDoubly = keys.length === 2 && backward && backward !== 'parent' && !isProvidedTree;
    const branches = (item: LiveObject): boolean =>
      notationOf(item) === 'tree' || ['left', 'right'].every((it) => item.keys?.includes(it));
    if (!isDoubly && items.some(branches)) return { kind: 'tree', ties };
    const isList = isDoubly || keys.length === 1 || forward === 'next';
    return isList ? { kind: 'list', ties, forward, backward } : { kind: 'objects', ties };
  }
}
