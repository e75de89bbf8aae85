// What there is to see at one step: each value as the thing that it is.
import sortBy from 'lodash/sortBy';
import uniqBy from 'lodash/uniqBy';
import {
  type Figure,
  noteOf,
  type Origin,
  type Slot,
  type Strip,
  type Timeline,
} from '../live/figure';
import { entriesOf, isRef, itemOf } from '../live/model';
import { boxesOf, MAX_TEXT, steadyLookOf } from './boxes';
import { heapDiagram, networkDiagram, nodeDiagrams } from './diagrams';
import type { Binding, Replay } from './replay';
import { isWaitingLine } from './roles';
import { namesAt, Sight, type PointerPlace } from './sight';
import { table } from './table';

interface Scalar {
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
  for (const binding of sight.own) {
    const { name, value, origin } = binding;
    if (isRef(value) && sight.collections.has(value.id)) continue;
    const node = replay.nodeName(value, index);
    const isWalked = sight.usesOf(name).some((it) => it.pointers.length + it.loops.length > 0);
    if (typeof value === 'string' && isWalked) figures.push(stringStrip(binding, value, sight));
    else {
      const text =
        node === undefined ? replay.briefText(value, index, MAX_TEXT) : `→ ${node || 'node'}`;
      scalars.push({ name, text, origin, isChanged: sight.isChanged(binding) });
    }
  }
  for (const [id, names] of sight.collections)
    figures.push(...collectionFigures(names.join(' = '), id, sight));
  // The drawings that take a whole width go first, so that they stay in sight.
  const sorted = sortBy(figures, ({ form }) => form === 'strip');
  return { scalars, figures: [...nodeDiagrams(sight), ...sorted] };
}

/** Each kind of figure that the run has, under each name. */
export function figuresEver(replay: Replay): Figure[] {
  const { steps } = replay;
  const stride = Math.ceil(steps.length / 100);
  const firstVisits = new Set(uniqBy([...steps.keys()], (index) => steps[index].site));
  const figures = [...steps.keys()]
    .filter((index) => firstVisits.has(index) || (steps.length - 1 - index) % stride === 0)
    .flatMap((index) => figuresAt(replay, index).figures)
    .map((it) => ({ ...it, name: it.name.split(' = ')[0] }));
  return [...new Map(figures.map((it) => [`${it.kind} ${it.title ?? it.name}`, it])).values()];
}

function collectionFigures(name: string, id: number, sight: Sight): Figure[] {
  const { kind, root, network } = sight.roles.of(id);
  const grid = kind === 'grid' ? table(name, id, sight) : undefined;
  const own = grid ?? strip(name, id, sight);
  if (network) return [...networkDiagram(name, id, network, sight), own];
  if (own.form === 'table') return [own];
  if (kind === 'heap') return [own, ...heapDiagram(own, root!)];
  return [(kind === 'intervals' && timeline(own, id, sight)) || own];
}

function strip(name: string, id: number, sight: Sight): Strip {
  const { replay, index } = sight;
  const [item, role] = [sight.heap(id), sight.roles.of(id)];
  const isPlain = role.kind === 'intervals' || (role.kind === 'grid' && item.size > 0);
  const kind = isPlain ? 'array' : role.kind;
  // A zero is an empty cell only in an array that began full of them.
  const isBlank = replay.history.fillerOf(id) !== undefined;
  const boxes = boxesOf(id, sight);
  let slots = entriesOf(item).map(([key], at): Slot => {
    const label =
      kind === 'set' ? '' : item.kind === 'object' ? String(key) : replay.briefText(key, index);
    return { ...boxes[at], isQuiet: boxes[at].isQuiet && isBlank, label, pointers: [] };
  });
  if (!item.keys && kind !== 'set') {
    const end = {
      name: kind === 'queue' ? 'front' : 'top',
      at: kind === 'stack' ? item.size - 1 : (role.root ?? 0),
    };
    const ends = isWaitingLine(role) && end.at in slots ? [end] : [];
    slots = withPointers(slots, [...sight.pointersInto(id, item.values), ...ends], item.size);
  }
  // A table of counts for every character is mostly zeros.
  const filler = slots.find(({ isQuiet }) => isQuiet)?.text;
  const telling = slots.filter((it) => it.text !== filler || it.mark || it.pointers.length > 0);
  const isSparse = !!filler && slots.length > SPARSE_FROM && telling.length < slots.length / 3;
  const className = item.kind !== 'map' && item.kind !== 'set' && item.name;
  const note = noteOf(
    className || (item.kind === 'object' ? 'object' : kind),
    item.size === 0 && 'empty',
    item.size > item.values.length && `the first ${item.values.length} of ${item.size}`,
    isSparse && `among these ${item.values.length} cells, those not shown hold ${filler}`,
  );
  const width = kind === 'array' ? steadyLookOf(role, id, replay).width : 1;
  return { form: 'strip', kind, name, note, slots: isSparse ? telling : slots, width, object: id };
}

function stringStrip(binding: Binding, text: string, sight: Sight): Strip {
  const { name, origin } = binding;
  const characters = text.split('');
  const isChanged = sight.isChanged(binding);
  const cells = characters.map((character, at): Slot => {
    const mark = isChanged ? undefined : sight.touchOn(name, (key) => key === at);
    return { label: String(at), text: character.replace(' ', '␣'), mark, origin, pointers: [] };
  });
  const slots = withPointers(cells, sight.pointersInto(name, characters), text.length);
  const note = noteOf('string', text === '' && 'empty');
  return { form: 'strip', kind: 'string', name, note, slots, width: 1 };
}

/** A strip of pairs, laid along a line. */
function timeline({ name, slots }: Strip, object: number, sight: Sight): Timeline | undefined {
  const { values, size } = sight.heap(object);
  const pairs = values.map((it) => (itemOf(it, sight.heap)?.values ?? []) as number[]);
  const arePairs = pairs.every((it) => it.length === 2 && it.every(Number.isFinite));
  if (size === 0 || size > MAX_SPANS || !arePairs) return undefined;
  const spans = pairs.map(([start, end], at) => {
    const slot = slots.find(({ label }) => label === String(at))!;
    const names = [...slot.pointers, ...sight.holdersOf(values[at]).map((it) => it.name)];
    return { ...slot, pointers: [...new Set(names)], start, end };
  });
  const ends = [...sight.roles.ends, ...pairs.flat()];
  const [from, to] = [Math.min(...ends), Math.max(...ends)];
  return { form: 'timeline', kind: 'intervals', name, note: 'intervals', spans, from, to, object };
}

/** A pointer may stand one place past either end, which is where a loop stops or goes wrong. */
function withPointers(slots: Slot[], places: PointerPlace[], size: number): Slot[] {
  return [{ label: '-1' }, ...slots, { label: String(size) }]
    .map((slot): Slot => ({ ...slot, pointers: namesAt(Number(slot.label), places) }))
    .filter(({ text, pointers }) => text !== undefined || pointers.length > 0);
}
