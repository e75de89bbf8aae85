import { formatValue, type Item, type Value } from '../../spec/notation';
import { clip } from '../../support/words';
import type { Param, Routine } from '../signature/starter';
import { fits, isLinked, type Type } from '../signature/types';
import { UnreadExample } from './example-text';

export interface Binding {
  values: Map<string, Value>;
  /** From the page's name to the signature's. */
  renamed: Map<string, string>;
  /** Named inputs that no parameter takes. */
  extras: Map<string, Value>;
}

/** Named values go to their parameter, and the others fill the rest in order. */
export function bindItems(items: Item[], params: Param[]): Binding {
  const binding: Binding = { values: new Map(), renamed: new Map(), extras: new Map() };
  const { values, renamed, extras } = binding;
  const loose = items.filter(({ name, value }) => {
    const param =
      params.find((it) => it.name === name) ??
      params.find((it) => it.name.toLowerCase() === name?.toLowerCase());
    if (!param) return true;
    if (values.has(param.name)) throw new UnreadExample(`it gives ${name} twice`);
    values.set(param.name, value);
    return false;
  });

  const open = params.filter(({ name }) => !values.has(name));
  for (const [index, { name, value }] of loose.entries()) {
    const hasSpare = loose.length - index > open.length;
    if (open.length > 0 && (!hasSpare || name === undefined || fits(value, open[0].type))) {
      const param = open.shift()!;
      values.set(param.name, value);
      if (name !== undefined) renamed.set(name, param.name);
    } else if (name === undefined || name === '__proto__' || extras.has(name)) {
      throw new UnreadExample(`its input ${clip(formatValue(value), 40)} has no parameter`);
    } else {
      extras.set(name, value);
    }
  }
  if (open.length > 0) throw new UnreadExample(`it gives no value for ${open[0].name}`);
  return binding;
}

/** The value as a spec writes it. Throws if it is not of the type. */
export function typed(value: Value, type: Type, what: string): Value {
  if (value === null && type.depth === 0 && isLinked(type.base)) return [];
  if (!fits(value, type)) {
    const shown = clip(formatValue(value), 60);
    throw new UnreadExample(`${what}, ${shown}, is not of the type that the signature gives`);
  }
  // The judge writes a tree with no nulls at its end, and would call these answers wrong.
  if (type.base !== 'tree') return value;
  const items = value as Value[];
  if (type.depth > 0) return items.map((it) => typed(it, { ...type, depth: type.depth - 1 }, what));
  return items.slice(0, items.findLastIndex((item) => item !== null) + 1);
}

/** A class's example as a list of calls, each `[name, ...arguments]`, and their answers. */
export function bindCalls(
  items: Item[],
  output: Value,
  [constructor, ...methods]: Routine[],
): { calls: Value[][]; answers: Value[] } {
  const [names, argLists] = items.map(({ value }) => value);
  const isList = (it: Value): it is Value[] =>
    Array.isArray(it) && it.length > 0 && it.length === (names as Value[])?.length;
  if (items.length !== 2 || !isList(names) || !isList(argLists) || !isList(output)) {
    throw new UnreadExample('it needs three arrays of one length: calls, arguments and answers');
  }
  const routines = names.map((name, index) => {
    const routine = (index === 0 ? [constructor] : methods).find((it) => it.name === name);
    if (routine) return routine;
    throw new UnreadExample(
      `its call ${index + 1} is to ${clip(formatValue(name), 40)}, which the class lacks`,
    );
  });
  const calls = routines.map(({ name, params }, index) => {
    const args = argLists[index];
    if (!Array.isArray(args) || args.length !== params.length) {
      throw new UnreadExample(`its call ${index + 1} does not have the arguments of ${name}`);
    }
    return [name, ...params.map((param, at) => typed(args[at], param.type, `its ${param.name}`))];
  });
  const answers = routines.map(({ name, returns }, index) =>
    typed(output[index], returns, `its answer to ${name}`),
  );
  return { calls, answers };
}
