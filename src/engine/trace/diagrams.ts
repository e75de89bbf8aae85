// The figures that are made of nodes and links.
import memoize from 'lodash/memoize';
import uniqBy from 'lodash/uniqBy';
import type { Diagram, DiagramNode, Link, Strip } from '../live/figure';
import {
  entriesOf,
  fieldOf,
  isRef,
  isSame,
  itemOf,
  type LiveObject,
  type LiveValue,
} from '../live/model';
import { holderOf } from './history';
import type { Family, Tie } from './linkage';
import type { Edge, Network } from './networks';
import type { Binding, Replay } from './replay';
import { rolesOf } from './roles';
import type { Sight } from './sight';
import { isSameItem } from './spread';

export const MAX_NODES = 80;
const MAX_EDGES = 120;
const TITLES = {
  list: 'Linked list',
  tree: 'Tree',
  trie: 'Trie',
  graph: 'Graph',
  objects: 'Objects',
};

/** Every node that the variables can reach, with one diagram for each family. */
export function nodeDiagrams(sight: Sight): Diagram[] {
  const { heap, named, waiting, replay, index } = sight;
  const result = { name: 'result', value: replay.steps[index].result };
  const reached = new Set<number>();
  const families = new Map<Family, { name: string; ids: number[] }>();
  const pointers = named.filter(({ value }) => replay.linkage.familyOf(value));
  // Breadth first from all variables at once, so that a drawing that is cut keeps the action.
  const pending = [...pointers, ...named, result, ...waiting];
  for (const { name, value } of pending) {
    if (!isRef(value) || reached.has(value.id)) continue;
    reached.add(value.id);
    const { keys = [], values } = heap(value.id);
    for (const held of [...keys, ...values]) if (isRef(held)) pending.push({ name, value: held });
    const family = replay.linkage.familyOf(value);
    if (family && !families.has(family)) families.set(family, { name, ids: [] });
    if (family) families.get(family)!.ids.push(value.id);
  }
  return [...families].map(([family, { name, ids }]) => familyDiagram(family, name, ids, sight));
}

function familyDiagram(family: Family, name: string, all: number[], sight: Sight): Diagram {
  const { heap, named, waiting, replay, index } = sight;
  const { linkage } = replay;
  const ids = all.slice(0, MAX_NODES).sort((a, b) => a - b);
  const hasInputNodes =
    family.kind !== 'trie' &&
    all.some((id) => replay.itemAt(id, 0)) &&
    replay.recording.given.length > 0;
  const frontier = named
    .flatMap(({ value }) =>
      isRef(value) &&
      !linkage.familyOf(value) &&
      /stack|queue|heap/.test(rolesOf(replay).of(value.id).kind)
        ? heap(value.id).values
        : [],
    )
    .flatMap((it) => (linkage.familyOf(it) ? [it] : (itemOf(it, heap)?.values ?? [])));
  const held = new Set(
    [...waiting.map(({ value }) => value), ...frontier].filter(isRef).map(({ id }) => id),
  );
  const nodes = ids.map((id): DiagramNode => {
    const [text, old] = [replay.labelOf(id, heap), sight.before(id)];
    const isNew = index > 0 && !replay.itemAt(id, index - 1);
    const isWritten = isNew || (old && replay.labelOf(id, replay.heapAt(index - 1)) !== text);
    const next = family.forward && fieldOf(heap(id), family.forward);
    return {
      id,
      text,
      origin: { object: id },
      pointers: named
        .filter((it) => !it.isWaiting && isSame(it.value, { id }))
        .map((it) => it.name),
      mark: isWritten ? 'written' : undefined,
      isJustReached: named.some(
        (it) => !it.isWaiting && isSame(it.value, { id }) && sight.isChanged(it),
      ),
      isWaiting: held.has(id),
      isMade: hasInputNodes && !replay.itemAt(id, 0),
      end: next === null ? { isNew: isRef(fieldOf(old, family.forward!)) } : undefined,
    };
  });
  const isShown = ({ from, to }: Tie): boolean => ids.includes(from) && ids.includes(to);
  const linkOf = (tie: Tie): Link => {
    const { from, to, field, holder } = tie;
    const role = linkage.roleOf(tie);
    const isKeyed =
      family.kind === 'trie' || (holder !== from && replay.history.latest(holder).keys);
    const isNamed =
      family.kind === 'objects' ||
      (role === 'child' && holder === from) ||
      (role === 'side' && field !== family.backward);
    return {
      from,
      to,
      role,
      field,
      label: isKeyed ? linkage.keyText(tie) : isNamed ? field : undefined,
    };
  };
  const ties = ids.flatMap((id) => linkage.tiesOf(id, heap)).filter(isShown);
  const links = ties.map((tie): Link => ({
    ...linkOf(tie),
    mark: sight.markOf(tie.holder, tie.key),
  }));
  if (family.kind === 'tree') addNulls(nodes, links, sight);
  const dashed = family.backward ?? family.ties.find((it) => linkage.roleOf(it) === 'side')?.field;
  const notes = [
    dashed && `dashed: ${dashed}`,
    all.length > ids.length && `${ids.length} of ${all.length} nodes`,
  ];
  const isGraph = family.kind === 'graph' || family.kind === 'objects';
  const planned =
    family.kind === 'list' ? family.ties : isGraph ? family.ties.filter(isShown) : undefined;
  return {
    form: 'diagram',
    kind: family.kind,
    name,
    title: TITLES[family.kind],
    note: notes.filter(Boolean).join(' · '),
    nodes,
    links: isGraph ? withMutual(links) : links,
    plan: planned && { nodes, links: planned.map(linkOf) },
  };
}

/** A call that was handed a missing child stands where that child would be. */
function addNulls(nodes: DiagramNode[], links: Link[], { replay, index, heap }: Sight): void {
  const call = replay.callAt(index);
  const given = replay.argumentsOf(call).filter(({ value }) => value === null);
  const places = (call.nulls ?? []).slice(-given.length);
  if (places.length !== given.length) return;
  given.forEach(({ variable, name }, at) => {
    const [from, field] = places[at];
    const isStillNull = replay
      .bindingsAt(index)
      .some((it) => it.variable === variable && it.value === null);
    if (field !== 'left' && field !== 'right') return;
    if (!isStillNull || !nodes.some(({ id }) => id === from) || fieldOf(heap(from), field) !== null)
      return;
    nodes.push({ id: -1 - at, text: '∅', pointers: [name], isNull: true });
    links.push({ from, to: -1 - at, role: field, field });
  });
}

/** Two edges that go opposite ways, and are alike otherwise, are drawn as one. */
function withMutual(links: Link[]): Link[] {
  const kept: Link[] = [];
  for (const link of links) {
    const twin = kept.find(
      (it) =>
        !it.isMutual &&
        it.from === link.to &&
        it.to === link.from &&
        it.from !== it.to &&
        it.label === link.label,
    );
    if (twin) Object.assign(twin, { isMutual: true, mark: twin.mark ?? link.mark });
    else kept.push(link);
  }
  return kept;
}

/** A heap's array as the tree that it stands for. */
export function heapDiagram({ name, slots, object }: Strip, root: number): Diagram[] {
  const used = slots.filter(({ text, label }) => text !== undefined && Number(label) >= root);
  const nodes = used
    .slice(0, MAX_NODES)
    .map(({ label, text, ...slot }) => ({ ...slot, text: text!, id: Number(label) }));
  const links = nodes.slice(1).map(({ id }): Link => ({
    from: ((id - root - 1) >> 1) + root,
    to: id,
    role: (id - root) % 2 ? 'left' : 'right',
  }));
  const note = [
    'as a tree',
    root === 1 && 'from index 1',
    used.length > nodes.length && `its first ${MAX_NODES} items`,
  ]
    .filter(Boolean)
    .join(' · ');
  return nodes.length > 0
    ? [{ form: 'diagram', kind: 'heap', name, note, nodes, links, object }]
    : [];
}

/** Every vertex and edge of the whole run. A vertex's id is its place among them. */
const planOf = memoize((network: Network, replay: Replay) => {
  const { vertices, edges } = network.read((id) => replay.history.contentsOf(id));
  const names = [...new Set([...vertices, ...edges.flatMap(({ from, to }) => [from, to])])];
  const ids = new Map(names.map((name, id) => [name, id]));
  const linkOf = ({ from, to, label }: Edge): Link => ({
    from: ids.get(from)!,
    to: ids.get(to)!,
    role: ({ forest: 'up', trie: 'child', graph: 'edge' } as const)[network.kind],
    label,
    isMutual: network.isUndirected,
  });
  const nodes = names.map((text, id): DiagramNode => ({ id, text, pointers: [] }));
  return {
    nodes,
    linkOf,
    links: uniqBy(edges, (it) => `${it.from} ${it.to} ${it.label}`).map(linkOf),
  };
});
planOf.cache = new WeakMap();

export function networkDiagram(
  name: string,
  object: number,
  network: Network,
  sight: Sight,
): Diagram[] {
  const { linkOf, ...plan } = planOf(network, sight.replay);
  const looked: LiveObject[] = [];
  const { vertices, edges } = network.read((id) => {
    looked.push(sight.heap(id));
    return [sight.heap(id)];
  });
  // A part that was not recorded would read as missing edges.
  if (looked.some(({ kind, size, values }) => kind === 'cut' || size > values.length)) return [];
  const present = new Set([...vertices, ...edges.flatMap(({ from, to }) => [from, to])]);
  const isPlanned = [...present].every((text) => plan.nodes.some((it) => it.text === text));
  if (
    present.size === 0 ||
    !isPlanned ||
    plan.nodes.length > MAX_NODES ||
    plan.links.length > MAX_EDGES
  )
    return [];

  const holdsVertex = ({ variable, name: holder, value }: Binding): boolean =>
    typeof value !== 'object' &&
    network
      .wrapsIn([{ holder: holderOf(variable, holder), moves: [] }])
      .some((it) => it.length === 0);
  const isKey = ({ variable }: Binding): boolean => network.keys.includes(variable);
  const pointers = sight.named.filter(
    (it) => !it.isWaiting && holdsVertex(it) && sight.replay.history.moving.has(it.variable),
  );
  const current = pointers.findLast(isKey);
  const { facts, frontier } = surroundingsOf(object, network, sight);
  const callers = sight.waiting.filter(
    (it) => isKey(it) && sight.replay.recording.variables[it.variable].kind === 'parameter',
  );
  const waiting = new Set([...frontier, ...callers.map(({ value }) => String(value))]);
  const nodes = plan.nodes
    .filter(({ text }) => present.has(text))
    .map(({ id, text }): DiagramNode => ({
      id,
      text,
      pointers: pointers.filter(({ value }) => String(value) === text).map((it) => it.name),
      facts: facts.flatMap((it) => it.get(text) ?? []),
      isWaiting: waiting.has(text),
      isCurrent: current && String(current.value) === text,
    }));
  const links = edges.map((it): Link => ({ ...linkOf(it), mark: sight.markOf(it.holder, it.key) }));
  const { kind } = network;
  const note = [`as a ${kind}`, network.note].filter(Boolean).join(' · ');
  return [
    {
      form: 'diagram',
      kind,
      name,
      note,
      nodes,
      links: kind === 'graph' ? withMutual(links) : links,
      plan,
      object,
    },
  ];
}

/** What the other collections say of the vertices: which of them wait, and what is known of each. */
function surroundingsOf(
  object: number,
  network: Network,
  sight: Sight,
): { facts: Map<string, string>[]; frontier: string[] } {
  const { replay, heap } = sight;
  const facts: Map<string, string>[] = [];
  const frontier: string[] = [];
  const collections = sight.named.flatMap(({ name, value }) =>
    isRef(value) && value.id !== object && !replay.linkage.familyOf(value)
      ? { name, id: value.id }
      : [],
  );
  for (const { name, id } of uniqBy(collections, 'id')) {
    const [item, holders, roles] = [heap(id), replay.history.holdersOf(id), rolesOf(replay)];
    const wraps = network
      .wrapsIn(holders.map((holder) => ({ holder, moves: [] })))
      .find((it) => it.length > 0 && it.length < 3 && isSameItem(it[0], '*'));
    // An array that is pushed to and walked with an index is a queue from that index on.
    const [head] = roles.methodsOf(id).includes('push')
      ? sight.pointersInto(sight.usesOf(id), item.values)
      : [];
    if (wraps && (head || /stack|queue|heap/.test(roles.of(id).kind))) {
      const members = item.values.slice(
        roles.of(id).kind === 'array' ? head[1] : (roles.of(id).root ?? 0),
      );
      frontier.push(
        ...members.map((it) => String(wraps[1] ? partOf(itemOf(it, heap), wraps[1]) : it)),
      );
    }
    const isKeyedByVertex = replay.recording.usage.lookups.some(
      ({ on, key }) =>
        on.some((it) => it.moves.length === 0 && holders.includes(it.holder)) &&
        network.wrapsIn(key).some((it) => it.length === 0),
    );
    if (isKeyedByVertex && !item.values.some(isRef) && !roles.of(id).network)
      facts.push(factsIn(name.replace(/^.*\./, ''), item, sight));
  }
  return { facts, frontier };
}

function partOf(item: LiveObject | undefined, name: string): LiveValue | undefined {
  return item && entriesOf(item).find(([key]) => String(key) === name)?.[1];
}

function factsIn(name: string, item: LiveObject, { replay, heap }: Sight): Map<string, string> {
  if (item.kind === 'set') return new Map(item.values.map((it) => [String(it), name]));
  const told = entriesOf(item).filter(
    ([, value]) => value !== false && !isSame(value, { raw: 'undefined' }),
  );
  const textOf = (value: LiveValue): string =>
    replay.briefText(value, heap).replace('Infinity', '∞');
  return new Map(
    told.map(([key, value]) => [String(key), value === true ? name : `${name} ${textOf(value)}`]),
  );
}
