// A recorded run, as plain data.
import type { LiveObject, LiveValue } from '../live/model';
import type { Site, Variable } from '../syntax/hooks';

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
}

/** A cell that was read or written. A string has no identity, so it goes by the code that names it. */
export interface Touch {
  on: number | string;
  key: LiveValue;
  isWrite?: boolean;
}

/** Something that has just happened, with the values as it left them. */
export interface Step {
  event: 'call' | 'statement' | 'test' | 'turn' | 'return' | 'throw';
  site: number;
  line: number;
  call: number;
  /** By their index in the site's variables. One that has no value yet is left out. */
  values: Record<number, LiveValue>;
  /** What was returned, or whether the condition held. */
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

/** A variable that is an index into a collection. */
export interface Pointer {
  variable: number;
  /** -1 for `word[i - 1]`. */
  offset: number;
  /** The second variable of `dp[sum - coin]`, in which case `offset` is only its sign. */
  other?: number;
}

/**
 * How the code uses its collections, which decides how they are drawn. They go by their path:
 * `grid`, `grid[]` for any of its rows, `this.items`.
 */
export interface Use {
  path: string;
  pointers: Pointer[];
  /** The methods that are called on it. */
  methods: string[];
  /** The `for … of` loops over it: each one's line, and the name of its variable. */
  loops: { line: number; name: string }[];
}

export interface Recording {
  /** The traced file comes first, and then its imports. */
  files: { path: string; source: string }[];
  sites: TraceSite[];
  variables: Variable[];
  uses: Use[];
  steps: Step[];
  cut?: Cut;
  /** Some value was too large to keep whole. */
  isClipped: boolean;
}
