// What there is to see at one step: each value as the thing that it is.
import type { Diagram, Figure, Origin, Slot, Strip, Timeline } from '../live/figure';
import { entriesOf, isRef, isSame, itemOf } from '../live/model';
import { boxesOf, MAX_TEXT, steadyLookOf } from './boxes';
import { heapDiagram, networkDiagram, nodeDiagrams } from './diagrams';
import type { Replay } from './replay';
import { type Role, rolesOf } from './roles';
import { type Named, Sight } from './sight';
import { table } from './table';

export interface Scalar {
  name: string;
  text: string;
  isChanged: boolean;
  origin: Origin;
}

const MAX_SPANS = 30;
const SPARSE_FROM = 25;

export function figuresAt(replay: Replay, index: number): { scalars: Scalar[]; figures: Figure[] } {
  const sight = new Sight(replay, index);
  const scalars: Scalar[] = [];
  const figures: Figure[] = [];
  const names = new Map<number, Named[]>();
  for (const named of sight.named) {
    const { name, value, origin, isWaiting } = named;
    const isNode = replay.linkage.familyOf(value);
    if (isRef(value) && !isNode && sight.heap(value.id).kind !== 'cut') {
      names.set(value.id, [...(names.get(value.id) ?? []), named]);
    } else if (
      typeof value === 'string' &&
      sight.usesOf(name).some((it) => it.pointers.length + it.loops.length > 0) &&
      !isWaiting
    ) {
      figures.push(stringStrip(named, value, sight));
    } else if (!isWaiting) {
      const text = replay.briefText(value, sight.heap, MAX_TEXT);
      const shown = isNode ? `→ ${text.slice(1, -1) || 'node'}` : text;
      scalars.push({ name, text: shown, origin, isChanged: sight.isChanged(named) });
    }
  }
  for (const [id, all] of names) {
    const name = [...new Set(all.map((it) => it.name))].join(' = ');
    figures.push(...collectionFigures(name, id, sight));
  }
  // The drawings that take a whole width go first, so that they stay in sight.
  const isWide = ({ form }: Figure): number => Number(form !== 'strip');
  return {
    scalars,
    figures: [...nodeDiagrams(sight), ...figures.sort((a, b) => isWide(b) - isWide(a))],
  };
}

/** Each kind of figure that the run has, under each name. */
export function figuresEver(replay: Replay): Figure[] {
  const sites = new Set<number>();
  const stride = Math.ceil(replay.steps.length / 100);
  const figures = replay.steps
    .flatMap(({ site }, index) => {
      const isTelling = !sites.has(site) || (replay.steps.length - 1 - index) % stride === 0;
      sites.add(site);
      return isTelling ? figuresAt(replay, index).figures : [];
    })
    .map((it) => ({ ...it, name: it.name.split(' = ')[0] }));
  return [
    ...new Map(
      figures.map((it) => [`${it.kind} ${(it as Diagram).title ?? it.name}`, it]),
    ).values(),
  ];
}

function collectionFigures(name: string, id: number, sight: Sight): Figure[] {
  const role = rolesOf(sight.replay).of(id);
  const own =
    (role.kind === 'grid' && table(name, id, sight)) ||
    (role.kind === 'intervals' && timeline(name, id, sight)) ||
    strip(name, id, role, sight);
  if (role.network) return [...networkDiagram(name, id, role.network, sight), own];
  return role.kind === 'heap' ? [own, ...heapDiagram(own as Strip, role.root!)] : [own];
}

function strip(name: string, id: number, role: Role, sight: Sight): Strip {
  const { replay, heap } = sight;
  const item = heap(id);
  const kind =
    role.kind === 'intervals'
      ? 'array'
      : role.kind === 'grid' && item.size > 0
        ? 'array'
        : role.kind;
  // A zero is an empty cell only in an array that began full of them.
  const began = replay.history.contentsOf(id)[0].values;
  const isBlank = began.length > 1 && began.every((it) => isSame(it, began[0]));
  const boxes = boxesOf(id, sight);
  let slots = entriesOf(item).map(([key], at): Slot => {
    const label =
      kind === 'set' ? '' : item.kind === 'object' ? String(key) : replay.briefText(key, heap);
    return { ...boxes[at], isQuiet: boxes[at].isQuiet && isBlank, label, pointers: [] };
  });
  const isLibrary = item.name && item.kind !== 'map' && item.kind !== 'set';
  const notes = [isLibrary ? item.name : item.kind === 'object' ? 'object' : kind];
  if (!item.keys && kind !== 'set') {
    slots = withPointers(slots, sight.pointersInto(sight.usesOf(id), item.values), item.size);
    const end = slots.find(
      ({ label }) => label === String(kind === 'stack' ? item.size - 1 : (role.root ?? 0)),
    );
    if (/stack|queue|heap/.test(kind) && end?.text !== undefined)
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
  const width = kind === 'array' ? steadyLookOf(replay)(id).width : 1;
  return { form: 'strip', kind, name, note: notes.join(' · '), slots, width, object: id };
}

function stringStrip(named: Named, text: string, sight: Sight): Strip {
  const { name, origin } = named;
  const characters = text.split('');
  const isChanged = sight.isChanged(named);
  const slots = characters.map((character, at): Slot => {
    const mark = isChanged ? undefined : sight.touchOn(name, at);
    return {
      label: String(at),
      text: character === ' ' ? '␣' : character,
      mark,
      origin,
      pointers: [],
    };
  });
  const pointers = sight.pointersInto(sight.usesOf(name), characters);
  const note = text === '' ? 'string · empty' : 'string';
  return {
    form: 'strip',
    kind: 'string',
    name,
    note,
    slots: withPointers(slots, pointers, text.length),
    width: 1,
  };
}

function timeline(name: string, id: number, sight: Sight): Timeline | undefined {
  const { values, size } = sight.heap(id);
  const pairs = values.map((it) => itemOf(it, sight.heap)?.values ?? []);
  const arePairs = pairs.every(
    (it) => it.length === 2 && it.every((end) => typeof end === 'number'),
  );
  if (size === 0 || size > MAX_SPANS || !arePairs) return undefined;
  const pointers = sight.pointersInto(sight.usesOf(id), values);
  const spans = boxesOf(id, sight).map((box, at) => {
    const [start, end] = pairs[at] as number[];
    const holders = sight.named.filter((it) => !it.isWaiting && isSame(it.value, values[at]));
    const names = [
      ...pointers.filter(([, it]) => it === at).map(([it]) => it),
      ...holders.map((it) => it.name),
    ];
    return { ...box, label: String(at), pointers: [...new Set(names)], start, end };
  });
  const ends = [...rolesOf(sight.replay).extent(), ...(pairs.flat() as number[])];
  return {
    form: 'timeline',
    kind: 'intervals',
    name,
    note: 'intervals',
    spans,
    from: Math.min(...ends),
    to: Math.max(...ends),
    object: id,
  };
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
