// The public vocabulary of specs, imported as `interview-kata/spec`. See docs/spec.md.
export type { Bounds } from './audit';
export { anyOrder, type Checker, exactly, within } from './checkers';
export { deepCopy, type Demand, nodesMoved, unchanged } from './demands';
export * from './generators/arrays';
export * from './generators/graphs';
export * from './generators/strings';
export * from './generators/trees';
export { type Call, classSpec } from './kinds/class-spec';
export { roundTripSpec, spec } from './kinds/function-spec';
export {
  inorderOf,
  type LevelOrder,
  preorderOf,
  toLevelOrder,
  toTree,
  treeNodes,
  valuesOf,
} from './level-order';
export type { Random } from './random';
export { type Shape, withoutRuns } from './shape';
export { array, ascending, grid, interval, isSorted, isUnique, pair } from './shapes/arrays';
export { graph } from './shapes/graphs';
export { list, type RandomEntry, randomList } from './shapes/lists';
export { inPlace, listNodeOf, nullable, passedAs, setup, treeNodeOf } from './shapes/roles';
export {
  boolean,
  char,
  characters,
  DIGITS,
  float,
  int,
  INT32_MAX,
  INT32_MIN,
  LETTERS,
  LOWERCASE,
  PRINTABLE,
  string,
  UPPERCASE,
} from './shapes/scalars';
export { tree } from './shapes/trees';
export { type Mistake, mistakes } from './spec';
