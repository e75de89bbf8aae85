// A recorded run, as plain data.
import type { LiveObject, LiveValue } from '../live/model';
import type { Site, Variable } from '../syntax/hooks';
import type { Flow, Lookup } from './spread';

export const MAX_STEPS = 10_000;
export const MAX_DEPTH = 500;
export const MAX_ITEMS = 200;
export const MAX_OBJECTS = 500;

/** Why the steps stop before the run does. `killed` is a limit that ended the process. */
export type Cut = 'steps' | 'depth' | 'size' | 'killed';

export interface CallStart {
  /** The function, and the statement that called it. */
  site: number;
  from?: number;
  /** The call that made it. Calls are numbered in the order in which they begin. */
  parent?: number;
  /** The links that the caller read, and found null, just before this call. */
  nulls?: [object: number, field: string][];
}

/** A cell that was read or written. A string has no identity, so it goes by the code that names it. */
export interface Touch {
  on: number | string;
  key: LiveValue;
  isWrite?: boolean;
}

/** Something that has just happened, with the values as it left them. */
export interface Step {
  event: 'call' | 'statement' | 'test' | 'turn' | 'return' | 'throw' | 'catch';
  site: number;
  line: number;
  call: number;
  /** By their index in the site's variables. One that has no value yet is left out. */
  values: Record<number, LiveValue>;
  /** What was returned or caught, or whether the condition held. */
  result?: LiveValue;
  /** The calls that began, and the objects that changed, since the step before. */
  opens?: CallStart[];
  changes?: [id: number, LiveObject][];
  touches?: Touch[];
  log?: string;
}

/** A site whose file and variables are indexes into the recording's tables. */
export interface TraceSite extends Omit<Site, 'file' | 'variables'> {
  file: number;
  variables: number[];
}

/** A variable and some fields after it, as in `this.items`. The field `[]` is any item. */
export interface Access {
  variable: number;
  path: string[];
}

/** Something that is used as an index. */
export interface Pointer {
  at: Access;
  /** -1 for `word[i - 1]`. */
  offset: number;
  /** The second part of `dp[sum - coin]`, in which case `offset` is only its sign. */
  other?: Access;
}

/** Two variables that name a cell of a grid. */
export interface CellPointer {
  row: Pointer;
  column: Pointer;
  isWrite?: boolean;
}

/** What the code does with whatever an expression holds. */
export interface Use {
  of: Access;
  pointers: Pointer[];
  cells: CellPointer[];
  /** The methods that are called on it. */
  methods: string[];
  /** The `for … of` loops over it, each with its variable or pattern. */
  loops: { site: number; name: string }[];
}

/** What the code can do with its values. The run says which objects those were. */
export interface Usage {
  uses: Use[];
  /** The variables that the code gives a new value. */
  moving: number[];
  /** The fields that it names. */
  fields: string[];
  flows: Flow[];
  lookups: Lookup[];
}

/** What the problem says an argument is. A list of edges may come with all its vertices. */
export interface Given {
  /** As its shape has it. */
  picture?: string;
  vertices?: number[];
}

export interface Recording {
  /** The traced file comes first, and then its imports. */
  files: { path: string; source: string }[];
  sites: TraceSite[];
  variables: Variable[];
  usage: Usage;
  given: Given[];
  steps: Step[];
  cut?: Cut;
  /** Some value was too large to keep whole. */
  isClipped: boolean;
}
