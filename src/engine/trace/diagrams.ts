// The figures that are made of nodes and links.
import memoize from 'lodash/memoize';
import uniqBy from 'lodash/uniqBy';
import {
  type Diagram,
  type DiagramNode,
  isGraph,
  type Link,
  noteOf,
  type Sketch,
  type Strip,
} from '../live/figure';
import {
  entriesOf,
  idsIn,
  isRef,
  isUndefined,
  itemOf,
  type LiveValue,
  valueAt,
} from '../live/model';
import { holderOf } from './history';
import type { Family, Tie } from './linkage';
import { type Contents, type Edge, type Network, plainText } from './networks';
import type { Binding, Replay } from './replay';
import { isWaitingLine, parentInHeap } from './roles';
import type { Sight } from './sight';
import { bareHoldersIn, isSameItem, sourceOf } from './spread';

const MAX_NODES = 80;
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
  const { heap, waiting, replay, index } = sight;
  const { linkage } = replay;
  const { kind, forward, backward, ties } = family;
  const ids = all.slice(0, MAX_NODES).sort((a, b) => a - b);
  const hasInputNodes =
    kind !== 'trie' && replay.recording.given.length > 0 && all.some((id) => replay.itemAt(id, 0));
  const frontier = [...sight.collections.keys()]
    .flatMap((id) => (isWaitingLine(sight.roles.of(id)) ? heap(id).values : []))
    .flatMap((it) => (linkage.familyOf(it) ? [it] : (itemOf(it, heap)?.values ?? [])));
  const held = new Set(idsIn([...waiting.map(({ value }) => value), ...frontier]));
  const nodes = ids.map((id): DiagramNode => {
    const [text, old, holders] = [
      replay.labelOf(id, index),
      sight.before(id),
      sight.holdersOf({ id }),
    ];
    const isNew = index > 0 && !replay.itemAt(id, index - 1);
    const isEnd = forward && valueAt(heap(id), forward) === null;
    return {
      id,
      text,
      origin: { object: id },
      pointers: holders.map((it) => it.name),
      mark: isNew || (old && replay.labelOf(id, index - 1) !== text) ? 'written' : undefined,
      isJustReached: holders.some((it) => sight.isChanged(it)),
      isWaiting: held.has(id),
      isMade: hasInputNodes && !replay.itemAt(id, 0),
      end: isEnd ? { isNew: isRef(valueAt(old, forward)) } : undefined,
    };
  });
  const isShown = ({ from, to }: Tie): boolean => ids.includes(from) && ids.includes(to);
  const linkOf = (tie: Tie): Link => {
    const { from, to, field, holder } = tie;
    const role = linkage.roleOf(tie);
    const isKeyed = kind === 'trie' || (holder !== from && replay.history.latest(holder).keys);
    const isNamed =
      kind === 'objects' ||
      (role === 'child' && holder === from) ||
      (role === 'side' && field !== backward);
    const label = isKeyed ? linkage.keyText(tie) : isNamed ? field : undefined;
    return { from, to, role, field, label };
  };
  const links = ids
    .flatMap((id) => linkage.tiesOf(id, heap).filter(isShown))
    .map((tie): Link => ({ ...linkOf(tie), mark: sight.markOf(tie.holder, tie.key) }));
  if (kind === 'tree') addNulls({ nodes, links }, sight);
  const dashed = backward ?? ties.find((it) => linkage.roleOf(it) === 'side')?.field;
  const planned = kind === 'list' ? ties : isGraph(family) ? ties.filter(isShown) : undefined;
  return {
    form: 'diagram',
    kind,
    name,
    title: TITLES[kind],
    note: noteOf(
      dashed && `dashed: ${dashed}`,
      all.length > ids.length && `${ids.length} of ${all.length} nodes`,
    ),
    nodes,
    links: withMutual(links),
    plan: planned && { nodes, links: planned.map(linkOf) },
  };
}

/** A call that was handed a missing child stands where that child would be. */
function addNulls({ nodes, links }: Sketch, { replay, index, heap }: Sight): void {
  const { args, nulls = [] } = replay.callAt(index);
  const given = args.filter(({ value }) => value === null);
  if (nulls.length < given.length) return;
  given.forEach(({ variable, name }, at) => {
    const [from, field] = nulls.at(at - given.length)!;
    if ((field !== 'left' && field !== 'right') || !nodes.some(({ id }) => id === from)) return;
    if (replay.variableAt(variable, index) !== null || valueAt(heap(from), field) !== null) return;
    nodes.push({ id: -1 - at, text: '∅', pointers: [name], isNull: true });
    links.push({ from, to: -1 - at, role: field, field });
  });
}

/** Two edges of a graph that go opposite ways, and are alike otherwise, are drawn as one. */
function withMutual(links: Link[]): Link[] {
  const kept: Link[] = [];
  for (const link of links) {
    const { from, to, label, role, mark } = link;
    const isTwin = (it: Link): boolean => it.from === to && it.to === from && it.label === label;
    const twin = role === 'edge' && from !== to && kept.find((it) => !it.isMutual && isTwin(it));
    if (twin) Object.assign(twin, { isMutual: true, mark: twin.mark ?? mark });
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
  if (nodes.length === 0) return [];
  const links = nodes.slice(1).map(({ id }): Link => ({
    from: parentInHeap(id, root),
    to: id,
    role: (id - root) % 2 ? 'left' : 'right',
  }));
  const isCut = used.length > nodes.length;
  const note = noteOf(
    'as a tree',
    root === 1 && 'from index 1',
    isCut && `its first ${MAX_NODES} items`,
  );
  return [{ form: 'diagram', kind: 'heap', name, note, nodes, links, object }];
}

function verticesIn(network: Network, contents: Contents): string[] {
  const ends = network.edges(contents).flatMap(({ from, to }) => [from, to]);
  return [...new Set([...network.vertices(contents), ...ends].map(plainText))];
}

/** Every vertex and edge of the whole run. A vertex's id is its place among them. */
const planOf = memoize((network: Network, { history }: Replay) => {
  const names = verticesIn(network, history.contentsOf);
  const linkOf = ({ from, to, label }: Edge): Link => ({
    from: names.indexOf(plainText(from)),
    to: names.indexOf(plainText(to)),
    role: ({ forest: 'up', trie: 'child', graph: 'edge' } as const)[network.kind],
    label,
    isMutual: network.isUndirected,
  });
  const nodes = names.map((text, id): DiagramNode => ({ id, text, pointers: [] }));
  const links = network.edges(history.contentsOf).map(linkOf);
  return { names, linkOf, nodes, links: uniqBy(links, (it) => `${it.from} ${it.to} ${it.label}`) };
});
planOf.cache = new WeakMap();

export function networkDiagram(
  name: string,
  object: number,
  network: Network,
  sight: Sight,
): Diagram[] {
  const { replay, heap } = sight;
  const { names, linkOf, ...plan } = planOf(network, replay);
  if (names.length > MAX_NODES || plan.links.length > MAX_EDGES) return [];
  // A part that was not recorded would read as missing edges.
  let isWhole = true;
  const now: Contents = (id) => {
    isWhole &&= heap(id).kind !== 'cut' && heap(id).size === heap(id).values.length;
    return [heap(id)];
  };
  const present = verticesIn(network, now);
  if (!isWhole || present.length === 0 || !present.every((it) => names.includes(it))) return [];

  const holdsVertex = ({ variable, name: holder, value }: Binding): boolean =>
    typeof value !== 'object' &&
    replay.history.moving.has(variable) &&
    network.wrapsIn([sourceOf(holderOf(variable, holder))]).some((it) => it.length === 0);
  const isKey = ({ variable }: Binding): boolean => network.keys.includes(variable);
  const pointers = sight.own.filter(holdsVertex);
  const current = pointers.findLast(isKey);
  const others = [...sight.collections.keys()].filter((id) => id !== object);
  const facts = others.flatMap((id) => factsIn(id, network, sight));
  const callers = sight.waiting
    .filter((it) => isKey(it) && replay.recording.variables[it.variable].kind === 'parameter')
    .map(({ value }) => value);
  const frontier = others.flatMap((id) => frontierIn(id, network, sight));
  const waiting = [...frontier, ...callers].map(String);
  const nodes = plan.nodes
    .filter(({ text }) => present.includes(text))
    .map(({ id, text }): DiagramNode => ({
      id,
      text,
      pointers: pointers.filter(({ value }) => String(value) === text).map((it) => it.name),
      facts: facts.filter(([vertex]) => vertex === text).map(([, fact]) => fact),
      isWaiting: waiting.includes(text),
      isCurrent: current && String(current.value) === text,
    }));
  const links = withMutual(
    network.edges(now).map((it) => ({ ...linkOf(it), mark: sight.markOf(it.holder, it.key) })),
  );
  const note = noteOf(`as a ${network.kind}`, network.note);
  return [{ form: 'diagram', kind: network.kind, name, note, nodes, links, plan, object }];
}

/** The vertices that wait in a collection. */
function frontierIn(id: number, network: Network, sight: Sight): (LiveValue | undefined)[] {
  const { history } = sight.replay;
  const [{ values }, role] = [sight.heap(id), sight.roles.of(id)];
  const wraps = network
    .wrapsIn(history.holdersOf(id).map(sourceOf))
    .find((it) => it.length > 0 && it.length < 3 && isSameItem(it[0], '*'));
  // An array that is pushed to and walked with an index is a queue from that index on.
  const [head] = history.methodsOf(id).includes('push') ? sight.pointersInto(id, values) : [];
  if (!wraps || !(head || isWaitingLine(role))) return [];
  const members = values.slice(role.kind === 'array' ? head.at : role.root);
  return members.map((it) => (wraps[1] ? valueAt(itemOf(it, sight.heap), wraps[1]) : it));
}

/** What a collection whose keys are vertices says of each, such as `dist 3`. */
function factsIn(id: number, network: Network, sight: Sight): [vertex: string, fact: string][] {
  const { replay, index } = sight;
  const [item, holders] = [sight.heap(id), replay.history.holdersOf(id)];
  const isKeyedByVertex = replay.recording.usage.lookups.some(
    ({ on, key }) =>
      bareHoldersIn(on).some((it) => holders.includes(it)) &&
      network.wrapsIn(key).some((it) => it.length === 0),
  );
  if (!isKeyedByVertex || item.values.some(isRef) || sight.roles.of(id).network) return [];
  const name = sight.collections.get(id)![0].replace(/^.*\./, '');
  return entriesOf(item)
    .filter(([, value]) => value !== false && !isUndefined(value))
    .map(([key, value]) => {
      const text = replay.briefText(value, index).replace('Infinity', '∞');
      return [String(key), value === true || item.kind === 'set' ? name : `${name} ${text}`];
    });
}
