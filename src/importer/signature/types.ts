import type { Value } from '../../spec/notation';

/** `number` is an `int` or a `float`; the examples decide. `node` is one of LeetCode's `_Node`s. */
export type Base =
  'number' | 'int' | 'float' | 'boolean' | 'string' | 'char' | 'list' | 'tree' | 'node' | 'void';

/** A type in any of the languages: `base`, inside `depth` arrays. */
export interface Type {
  base: Base;
  depth: number;
  nullable: boolean;
}

const BASES: [Base, RegExp][] = [
  ['number', /^number$/i],
  ['int', /^(?:int|integer|long|short|byte)$/i],
  ['float', /^(?:double|float)$/i],
  ['boolean', /^bool(?:ean)?$/i],
  ['string', /^string$/i],
  ['char', /^char(?:acter)?$/i],
  ['list', /^ListNode$/],
  ['tree', /^TreeNode$/],
  ['node', /^_?Node$/],
  ['void', /^void$/],
];
const ARRAY = /^(?:(?:Readonly)?Array\.?|(?:Array|Linked)?List)<(.+)>$|^(.+)\[\]$/;

/** Reads a TypeScript, JSDoc or Java type, or gives `undefined` if no shape can hold it. */
export function parseType(written: string): Type | undefined {
  let text = written.replace(/\breadonly\b|[\s()]/g, '');
  let depth = 0;
  for (let match; (match = ARRAY.exec(text)); depth++) text = match[1] ?? match[2];
  const name = text.replace(/^null\||\|null$|^\?/, '');
  const base = BASES.find(([, pattern]) => pattern.test(name))?.[0];
  if (!base || (base === 'void' && depth > 0)) return undefined;
  return { base, depth, nullable: name !== text && !isLinked(base) };
}

export function isLinked(base: Base): boolean {
  return base === 'list' || base === 'tree' || base === 'node';
}

/** Whether the notation could write a value of this type in this way. */
export function fits(value: Value, type: Type): boolean {
  const { base, depth, nullable } = type;
  const all = (holds: (item: Value) => boolean): boolean =>
    Array.isArray(value) && value.every(holds);
  if (depth > 0) return all((item) => fits(item, { ...type, depth: depth - 1 }));
  if (value === null) return nullable || base === 'void';
  switch (base) {
    case 'number':
    case 'float':
      return typeof value === 'number';
    case 'int':
      return Number.isInteger(value);
    case 'boolean':
    case 'string':
      return typeof value === base;
    case 'char':
      return typeof value === 'string' && value.length === 1;
    case 'list':
      return all(Number.isInteger);
    case 'tree':
      return all((item) => item === null || Number.isInteger(item));
    case 'node':
      return all((item) => fits(item, { base: 'int', depth: 1, nullable: true }));
    case 'void':
      return false;
  }
}

/** The numbers, strings and so on at the bottom of these values. */
export function leavesOf(values: Value[]): Value[] {
  return (values as unknown[]).flat(Infinity) as Value[];
}
