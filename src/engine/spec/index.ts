// The public vocabulary of specs, imported as `interview-kata/spec`. See docs/spec.md.
export type { Audit, Bounds } from './audit';
export { anyOrder, type Checker, exactly, within } from './checkers';
export { deepCopy, type Demand, nodesMoved, unchanged } from './demands';
export * from './generators/arrays';
export * from './generators/graphs';
export * from './generators/strings';
export * from './generators/trees';
export type { Api } from './kinds/api';
export { type CallChecker, classSpec } from './kinds/class-spec';
export { roundTripSpec, spec } from './kinds/function-spec';
export type { Randomised } from './kinds/randomised';
export {
  inorderOf,
  type LevelOrder,
  preorderOf,
  toLevelOrder,
  toTree,
  treeNodes,
  valuesOf,
} from './level-order';
export { type Notation, NotationError, parseValue, splitArray } from './notation';
export { type Odds, oneOf, shuffleOf, weighted } from './odds';
export type { Random } from './random';
export { BadAnswer, type Scene, wrongType } from './scene';
export { type Shape, shrinkItems, towards, withoutRuns, withSimplerItem } from './shape';
export { array, ascending, grid, isSorted, isUnique, permutation } from './shapes/arrays';
export { edgeList, vertex } from './shapes/edges';
export { graph } from './shapes/graphs';
export { list, type RandomEntry, randomList } from './shapes/lists';
export { naryTree } from './shapes/n-ary-trees';
export { type NextLevels, nextPointersOf, nextTree } from './shapes/next-trees';
export { type QuadLevels, quadTree } from './shapes/quad-trees';
export {
  inPlace,
  listNodeOf,
  nullable,
  passedAs,
  prefixOf,
  setup,
  treeNodeOf,
} from './shapes/roles';
export {
  bigint,
  boolean,
  char,
  characters,
  choice,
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
export { interval, meeting, pair, tuple } from './shapes/tuples';
export { type Call, type Mistake, mistakes } from './spec';
export type { Drawing, LegendEntry, Moment, Picture, TracedCall } from './picture';
export { queensBoard } from './picture';
export { listValues, toList } from './nodes';
