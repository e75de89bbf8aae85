import { inspect } from 'node:util';
import { isMap, isProxy, isSet } from 'node:util/types';
import { isNode } from '../spec/nodes';
import { shootOnce } from './camera';
import { itemOf, notationOf } from './model';
import { textOf } from './text';

/** `console.log` itself goes no deeper than this, and shows no more items. */
const MAX_DEPTH = 3;
const MAX_ITEMS = 100;
const BOUNDS = { items: MAX_ITEMS, objects: 300 };

/**
 * What to hand to `console.log` so that lists, trees and graphs print in LeetCode's notation, also
 * inside a collection. A value that holds no node is returned as it is.
 */
export function withNotation(live: unknown, depth = 0): unknown {
  if (typeof live !== 'object' || live === null || isProxy(live)) return live;
  if (isNode(live)) {
    const { value, heap } = shootOnce(live, BOUNDS);
    if (notationOf(itemOf(value, heap)))
      return { [inspect.custom]: () => textOf(value, heap, 2000) };
  }
  if (depth === MAX_DEPTH || ArrayBuffer.isView(live)) return live;

  let hasNode = false;
  const convert = (held: unknown, index: number): unknown => {
    const converted = index < MAX_ITEMS ? withNotation(held, depth + 1) : held;
    hasNode ||= !Object.is(converted, held);
    return converted;
  };
  const copy = copyWith(live, convert);
  return hasNode ? copy : live;
}

function copyWith(live: object, convert: (held: unknown, index: number) => unknown): unknown {
  if (Array.isArray(live)) {
    const start = live.slice(0, MAX_ITEMS).map(convert);
    return Object.assign(start, { length: live.length });
  }
  if (isSet(live)) return new Set([...live].map(convert));
  if (isMap(live)) {
    return new Map(
      [...live].map(([key, held], index) => [convert(key, index), convert(held, index)]),
    );
  }
  const fields = Object.getOwnPropertyDescriptors(live);
  Object.values(fields).forEach((field, index) => {
    if ('value' in field) field.value = convert(field.value, index);
  });
  return Object.create(Object.getPrototypeOf(live), fields);
}
