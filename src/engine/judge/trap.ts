// A trap is something that a failing run did, and that JavaScript let pass without a word.

/** Code and values are as the learner would write them. The log stores `trap`, so never rename one. */
export type TrapFacts =
  | { trap: 'falsy-value'; tested: string; value: string }
  | { trap: 'string-keys'; key: string }
  | { trap: 'inherited-key'; object: string; key: string }
  | { trap: 'text-sort'; before: string; after: string }
  | { trap: 'boolean-comparator' }
  | { trap: 'shared-rows'; rows: number }
  | { trap: 'shallow-copy'; copy: string }
  | { trap: 'missing-copy'; array: string; was: string; now: string }
  | { trap: 'second-name'; name: string; original: string }
  | { trap: 'array-key'; array: string }
  | { trap: 'joined-key'; key: string; first: string; second: string }
  | { trap: 'unused-result'; expression: string; value: string }
  /** These two are about a recursive call. */
  | { trap: 'dropped-result'; call: string }
  | { trap: 'missing-argument'; call: string; omitted: string[] }
  | { trap: 'uncalled-method'; method: string }
  | { trap: 'length-or-size'; expression: string }
  | { trap: 'return-in-for-each'; value: string }
  /** It finds no keys at all in a `Set` or a `Map`. */
  | { trap: 'for-in'; collection: string; findsNothing?: boolean }
  | { trap: 'string-number'; values: string; result: string }
  | { trap: 'lost-precision'; expression: string; values: string }
  | { trap: 'separator-in-data'; separator: string; text: string }
  | { trap: 'kept-state'; name: string; encoder: string; decoder: string }
  | { trap: 'put-back'; array: string }
  | { trap: 'changed-input' }
  /** With no `start`, it is a pointer into a list. */
  | { trap: 'never-changed'; name: string; start?: string }
  /** The note's line is what keeps those lines from running: a test, or the function `name`. */
  | { trap: 'never-runs'; from: number; to: number; name?: string }
  /** `isAssigned` says that sloppy JavaScript would have made a global of it. */
  | { trap: 'undeclared-name'; name: string; nearest?: string; isAssigned: boolean }
  | { trap: 'accidental-global'; name: string }
  /** The note's line is the declaration. */
  | { trap: 'changed-constant'; name: string; changeLine: number }
  | { trap: 'used-too-early'; name: string; declarationLine: number }
  /** `type` is what the holder is, such as `set`. */
  | { trap: 'missing-method'; holder: string; type: string; method: string; nearest?: string }
  | { trap: 'missing-field'; holder: string; field: string; nearest: string }
  /** Both are in words, such as `a string`. */
  | { trap: 'wrong-type'; wanted: string; returned: string }
  /** `lookup` is what gave the `undefined`, with its key. */
  | { trap: 'undefined-arithmetic'; expression: string; values?: string; lookup?: string }
  | { trap: 'not-a-number'; expression: string; values: string }
  /** `gave` is there if that was not `undefined`. */
  | { trap: 'missing-key'; lookup: string; gave?: string }
  | { trap: 'null-access'; holder: string; field: string }
  | { trap: 'out-of-bounds'; array: string; index: string; length: number }
  /** `omitted` lists the parameters that change from call to call, and are not in the key. */
  | { trap: 'incomplete-memo-key'; omitted: string[]; isOnlyFault: boolean }
  | { trap: 'missing-return'; call: string }
  /** Where every turn ends on one line, that is the note's line. */
  | { trap: 'endless-loop'; state: string[]; loopLine: number }
  /** The first call is the one that comes again. */
  | { trap: 'endless-recursion'; calls: string[] };

export type PlacedFacts = TrapFacts & { line: number };

export type TrapName = TrapFacts['trap'];

/** `code` is the line as it was judged. */
export type Trap = TrapFacts & {
  kind: 'trap';
  file: string;
  line: number;
  code: string;
  /** The failing input that it happened on, where that is not the one that the report shows. */
  input?: string;
};

export const MAX_TRAPS = 3;
