// The child's half of the search: it runs what it is sent, and decides nothing.
import type { Host } from '../judge/child/host';
import type { Subject } from '../spec/spec';
import { installHooks, type Site } from '../syntax/hooks';
import { type Profile, Profiler } from './profile';
import { type Observation, Observer } from './traps/observer';

declare module '../judge/protocol' {
  interface Jobs {
    repair: typeof probe;
  }
}

/** A case, and the most steps that it may take. */
export interface Check {
  input: string;
  expected: string;
  limit: number;
  /** The steps that the reference or the attempt takes, whichever is more. */
  par?: number;
  /** The steps that the attempt took, with an allowance for building the input. */
  taken?: number;
  /** The case may simply be a heavy one, so to run out of steps on it is no failure. */
  isLoose?: boolean;
  /** The code fails it before any edit, so an edit that fails it too has broken nothing. */
  isFailing?: boolean;
  /** The report shows it, so it is watched to its limit. */
  isShown?: boolean;
  /** Both halves of a round trip run in one copy of the file. */
  isOneCopy?: boolean;
  /** How many of the judge's cases it stands for, if more than itself. */
  weight?: number;
}

export interface Marks {
  /** The indexes of the checks that failed. */
  failed: number[];
  /** See `Patience`. */
  isOut: boolean;
  /** For each check that ran. One more than the limit means that it was stopped. */
  steps: number[];
  /** The steps of all checks, with an allowance for loading and for building inputs. */
  work: number;
  /** The start of each answer, if `keepsAnswers` asked for them. */
  answers?: string[];
}

/** When a patch is out, so that the rest of its checks are not run. */
export interface Patience {
  /** Once it has broken more checks than this. */
  tolerance: number;
  /** It may break this many more for each leading check that it mends. */
  credit?: number;
  /** Once it has mended none of this many failing checks, which lead the list. */
  leading: number;
  keepsAnswers?: boolean;
}

interface Watched {
  code: string;
  sites: Site[];
  checks: Check[];
}

export interface Tasks {
  mark: Patience & { codes: string[]; checks: Check[]; enough: number };
  profile: Watched;
  observe: Watched;
}

export interface TaskAnswers {
  /** It emits the `Marks` of each patch, so that they outlast a later one that ends the process. */
  mark: null;
  profile: Profile;
  observe: Observation;
}

type Payload = {
  [Task in keyof Tasks]: { task: Task; details: Tasks[Task]; file: string };
}[keyof Tasks];

/** A file may build a table, or try itself out, as it loads. */
const LOAD_LIMIT = 50_000;
/** In characters. No right answer is this much longer than four times the expected one. */
const MAX_EXCESS = 1000;
/** What these cost, as a number of steps that takes about as long. */
const WORK = { load: 1500, check: 250, error: 1000, character: 2 };
/** Not an error, so that no stack is recorded. */
const OUT_OF_STEPS = Symbol('out of steps');

let steps = 0;
let limit = 0;
let thrown: unknown;
let answer = '';
/** Those of the input, and of all that the checker has read. */
let characters = 0;

function step(): void {
  if (++steps > limit) throw OUT_OF_STEPS;
}

export default function probe(
  host: Host,
  { task, details, file }: Payload,
): TaskAnswers[keyof Tasks] {
  if (task === 'mark') {
    installHooks({ step });
    const order = [...details.checks.keys()];
    for (const code of details.codes)
      host.emit(JSON.stringify(mark(host, { file, code }, details, order)));
    return null;
  }
  const { code, sites, checks } = details;
  const watcher = task === 'profile' ? new Profiler(sites) : new Observer(sites);
  installHooks<unknown>({ ...watcher.hooks, step });
  watcher.begin(true);
  for (const check of load(host, { file, code }) ? checks : []) {
    watcher.begin(!!check.isFailing);
    passes(host, check);
    if (watcher instanceof Observer) watcher.end(steps > limit, thrown);
  }
  return watcher instanceof Observer ? watcher.observation : watcher.profile(steps > limit);
}

function mark(
  host: Host,
  program: { file: string; code: string },
  { checks, tolerance, credit = 0, leading, enough, keepsAnswers }: Tasks['mark'],
  order: number[],
): Marks {
  const isLoaded = load(host, program);
  const work = WORK.load + program.code.length / 2 + steps;
  const marks: Marks = { failed: [], isOut: false, steps: [], work };
  if (!isLoaded) return { ...marks, failed: [...order], isOut: true };
  let spare = tolerance;
  for (const [position, index] of order.entries()) {
    if (marks.work > enough) break;
    const check = checks[index];
    const isRight = passes(host, check) || (check.isLoose && steps > limit);
    marks.work += steps + WORK.check + WORK.character * characters + (thrown ? WORK.error : 0);
    marks.steps[index] = steps;
    if (keepsAnswers) (marks.answers ??= [])[index] = answer.slice(0, MAX_EXCESS);
    if (isRight && position < leading) spare += credit;
    if (isRight) continue;
    marks.failed.push(index);
    const mendsNone = position === leading - 1 && marks.failed.length === leading;
    const isTolerated = check.isFailing ? !mendsNone : --spare >= 0;
    if (isTolerated) continue;
    // A check that stopped one edit is likely to stop the next.
    if (position > leading) order.splice(leading, 0, ...order.splice(position, 1));
    return { ...marks, steps: [], isOut: true };
  }
  return marks;
}

function load(host: Host, program: { file: string; code: string }): boolean {
  [steps, limit] = [0, LOAD_LIMIT];
  try {
    host.load({ type: 'load', spec: host.loaded!.request.spec, program });
    return true;
  } catch {
    // Many edits make code that does not parse.
    return false;
  }
}

function oneCopyOf(host: Host): Subject {
  return { entry: (name) => host.entry(name), timed: (call) => host.timed(call) };
}

function passes(host: Host, { input, expected, limit: allowed, isOneCopy }: Check): boolean {
  [steps, limit, thrown, answer, characters] = [0, allowed, undefined, '', input.length];
  try {
    const subject = isOneCopy ? oneCopyOf(host) : host;
    answer = JSON.stringify(host.run(JSON.parse(input), subject) ?? null);
    if (steps > limit) return false;
    if (answer === expected) return true;
    // To check a huge answer would be slow.
    if (answer.length > MAX_EXCESS + expected.length * 4) return false;
    characters += answer.length + expected.length;
    return !host.loaded!.spec.check(JSON.parse(answer), JSON.parse(expected), JSON.parse(input));
  } catch (error) {
    thrown = error;
    return false;
  }
}
