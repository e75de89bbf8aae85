// Checks the figures of a step against the recorded state, by reading that state afresh.
import type { Box, Diagram, Figure, Slot } from '../../src/engine/live/figure';
import {
  entriesOf,
  isRaw,
  isRef,
  isSame,
  type LiveObject,
  type LiveValue,
} from '../../src/engine/live/model';
import { figuresAt } from '../../src/engine/trace/figures';
import type { Replay } from '../../src/engine/trace/replay';

/** What is false or lost in some steps of a run, which are spread evenly and include the last. */
export function falsehoodsIn(replay: Replay, most = 40): string[] {
  const found: string[] = [];
  const stride = Math.ceil(replay.steps.length / most);
  for (let index = replay.steps.length - 1; index >= 0; index -= stride) {
    found.push(...falsehoodsAt(replay, index).map((it) => `step ${index + 1}: ${it}`));
  }
  return found;
}

export function falsehoodsAt(replay: Replay, index: number, drawn = figuresAt(replay, index)) {
  const heap = replay.heapAt(index);
  const found: string[] = [];
  const hold = (isTrue: unknown, claim: string) => void (isTrue || found.push(claim));
  const refsIn = (id: number) => [...(heap(id).keys ?? []), ...heap(id).values].filter(isRef);
  const at = (item: LiveObject, key: unknown) =>
    entriesOf(item).find(([it]) => String(it) === String(key))?.[1];
  const variables = new Map(replay.bindingsAt(index).map((it) => [it.name, it.value]));
  const valueOf = (name: string): LiveValue | undefined => {
    const dot = name.lastIndexOf('.');
    if (variables.has(name) || dot < 0) return variables.get(name);
    const owner = valueOf(name.slice(0, dot));
    return isRef(owner) ? at(heap(owner.id), name.slice(dot + 1)) : undefined;
  };
  const sumOf = (sum: string) =>
    sum.split(/(?=[+−])/).reduce((total, term) => {
      const name = term.replace(/^[+−]/, '');
      return total + (term[0] === '−' ? -1 : 1) * Number(/^\d/.test(name) ? name : valueOf(name));
    }, 0);
  const reads = (text: string | undefined, value: LiveValue | undefined): boolean => {
    if (isRef(value)) return !!text;
    if (isRaw(value)) return text === value.raw || (text === '·' && value.raw === 'undefined');
    return text === JSON.stringify(value) || text === value || (text === '␣' && value === ' ');
  };

  /** The objects that have a figure, and those whose content is written out in one. */
  const [own, written] = [new Set<number>(), new Set<number>()];
  const checkBox = (box: Partial<Box>, value: LiveValue | undefined, place: string) => {
    hold(reads(box.text, value), `${place} reads ${box.text}`);
    if (isRef(value)) written.add(value.id);
  };
  const checkPointers = ({ label, pointers }: Slot, values: LiveValue[], name: string) => {
    for (const pointer of pointers.filter((it) => !/^(top|front)$|^[[{]/.test(it))) {
      const isThere = sumOf(pointer) === Number(label) || isSame(valueOf(pointer), values[+label]);
      hold(isThere, `${pointer} is at ${name}[${label}]`);
    }
  };

  const checkNodes = ({ nodes, links, kind }: Diagram) => {
    const ids = new Set(nodes.map(({ id }) => id));
    for (const { id, pointers, text, isNull, end } of nodes) {
      for (const it of pointers)
        hold(isSame(valueOf(it), isNull ? null : { id }), `${it} → ${text}`);
      if (isNull) continue;
      own.add(id);
      const val = heap(id).kind === 'object' ? at(heap(id), 'val') : undefined;
      hold(typeof val !== 'number' || text.includes(String(val)), `node ${val} reads ${text}`);
      hold(!end || heap(id).values.includes(null), `node ${text} ends its list`);
      for (const { id: to } of refsIn(id)) {
        const isDrawn = links.some(
          (it) =>
            (it.from === id && it.to === to) || (it.isMutual && it.from === to && it.to === id),
        );
        hold(isDrawn || !ids.has(to), `an arrow from ${text} is missing`);
        if (!ids.has(to)) written.add(to);
      }
    }
    for (const { from, to, field, isMutual } of links) {
      const leads = (start: number, end: number) => {
        const value = field ? at(heap(start), field) : { id: start };
        if (end < 0) return value === null;
        return (
          isRef(value) &&
          ((field && value.id === end) || refsIn(value.id).some(({ id }) => id === end))
        );
      };
      hold(leads(from, to) && (!isMutual || leads(to, from)), `${kind}: ${from}.${field} → ${to}`);
    }
  };

  const checkNetwork = ({ nodes, links, name, note, kind }: Diagram, item: LiveObject) => {
    const words = (value: LiveValue | undefined): string[] =>
      isRef(value)
        ? [...(heap(value.id).keys ?? []), ...heap(value.id).values].flatMap(words)
        : [isRaw(value) ? value.raw : String(value)];
    const has = (from: string, to: string, label?: string) => {
      const row = at(item, from);
      if (kind === 'trie') {
        const child = (key: unknown) => isRef(row) && String(at(heap(row.id), key)) === to;
        return child(label) || child(label!.charCodeAt(0) - 97);
      }
      const wanted = [to, ...(label?.split(', ') ?? [])];
      if (note.includes('diagonal')) {
        const [cell] = words(isRef(row) ? at(heap(row.id), to) : undefined);
        return label ? cell === label : /^(1|true)$/.test(cell);
      }
      const listed = item.values.some((it) => `${words(it)}` === `${[from, ...wanted]}`);
      return listed || wanted.every((it) => words(row).includes(it));
    };
    const textOf = (id: number) => nodes.find((it) => it.id === id)!.text;
    for (const { from, to, label } of links) {
      hold(has(textOf(from), textOf(to), label), `${name}: ${textOf(from)} → ${textOf(to)}`);
    }
    for (const { text, pointers } of nodes) {
      for (const it of pointers) hold(String(valueOf(it)) === text, `${it} is vertex ${text}`);
    }
  };

  const check = (figure: Figure) => {
    const { name, object } = figure;
    const item = object === undefined ? undefined : heap(object);
    if (item) own.add(object!);
    // What is left out has to be owned up to.
    if (/cut at|\d+ of \d+|not shown/.test(figure.note)) written.add(object ?? -1);
    if (figure.form === 'diagram') {
      if (!item) return checkNodes(figure);
      if (figure.kind !== 'heap') return checkNetwork(figure, item);
      const root = figure.nodes[0].id;
      for (const node of figure.nodes) checkBox(node, item.values[node.id], name);
      for (const { from, to } of figure.links) {
        hold([1, 2].includes(to - root - 2 * (from - root)), `${name}: ${from} is above ${to}`);
      }
    } else if (figure.form === 'table') {
      for (const row of figure.rows) {
        const { id } = item!.values[+row.label] as { id: number };
        own.add(id);
        row.boxes.forEach((box, x) =>
          checkBox(box, heap(id).values[x], `${name}[${row.label}][${x}]`),
        );
        checkPointers(row, item!.values, name);
      }
      const { row, column, names } = figure.current ?? {};
      hold(!names || `${names.map(sumOf)}` === `${[row, column]}`, `${names} is the current cell`);
    } else if (figure.form === 'timeline') {
      for (const span of figure.spans) {
        const { id } = item!.values[+span.label] as { id: number };
        own.add(id);
        hold(`${heap(id).values}` === `${[span.start, span.end]}`, `${name} has ${span.text}`);
        checkPointers(span, item!.values, name);
      }
    } else {
      const values = item?.values ?? String(valueOf(name)).split('');
      figure.slots.forEach((slot, place) => {
        const isIndexed = !item?.keys && item?.kind !== 'set';
        const value = values[isIndexed ? Number(slot.label) : place];
        if (slot.text !== undefined || value !== undefined)
          checkBox(slot, value, `${name}[${slot.label}]`);
        checkPointers(slot, values, name);
      });
      hold(written.has(object!) || figure.slots.length >= values.length, `${name} is whole`);
    }
  };

  for (const { name, text } of drawn.scalars) checkBox({ text }, valueOf(name), name);
  drawn.figures.forEach(check);

  // Text shows all that an object holds, but a node only by its label, so each must have a circle.
  const isCut = written.has(-1);
  for (const id of written)
    if (id >= 0 && !own.has(id)) for (const it of refsIn(id)) written.add(it.id);
  const reached = new Set([...variables.values()].filter(isRef).map(({ id }) => id));
  for (const id of reached) {
    for (const it of refsIn(id)) reached.add(it.id);
    const isNode = !!replay.linkage.familyOf({ id });
    const isTakenApart =
      heap(id).kind === 'object' &&
      [...variables].some(([name, it]) => name === 'this' && isSame(it, { id }));
    const isInstance = heap(id).name !== '' && heap(id).kind === 'object' && refsIn(id).length > 0;
    const isInCutFigure = [...written].some(
      (it) => own.has(it) && refsIn(it).some((held) => held.id === id),
    );
    hold(
      own.has(id) ||
        isCut ||
        (!isNode && (written.has(id) || isTakenApart || isInstance || isInCutFigure)),
      `a ${heap(id).kind} is lost`,
    );
  }
  return found;
}
