// The child's half of the search: it runs what it is sent, and decides nothing.
import type { Host } from '../judge/child/host';
import type { Kinds } from './edits/code';
import { installHooks, type Site } from '../syntax/hooks';
import { KindRecorder } from './kinds';
import { Observer, type Sighting } from './observer';

declare module '../judge/protocol' {
  interface Jobs {
    suspect: typeof probe;
  }
}

/** A case, and the most steps that it may take. */
export interface Test {
  input: string;
  expected: string;
  limit: number;
  /** The case may simply be a heavy one, so to run out of steps on it is no failure. */
  isLoose?: boolean;
}

export interface Marks {
  /** The indexes of the tests that failed. */
  failed: number[];
  /** For each test, in a thorough run. One more than the limit means that it was stopped. */
  steps: number[];
  /** The steps of all tests, with an allowance for loading and for building inputs. */
  work: number;
}

interface Watched {
  code: string;
  sites: Site[];
  tests: Test[];
}

export interface Jobs {
  mark: { codes: string[]; tests: Test[]; isThorough: boolean; enough: number };
  kinds: Watched;
  observe: Watched;
}

export interface Answers {
  mark: Marks[];
  kinds: Kinds;
  observe: Sighting[][];
}

type Payload = { [Job in keyof Jobs]: { job: Job; details: Jobs[Job]; file: string } }[keyof Jobs];

/** A file may build a table, or try itself out, as it loads. */
const LOAD_LIMIT = 50_000;
/** What these cost, as a number of steps that takes about as long. */
const WORK = { load: 2500, test: 250, character: 3 };
/** Not an error, so that no stack is recorded. */
const OUT_OF_STEPS = Symbol('out of steps');

let steps = 0;
let limit = 0;

function step(): void {
  if (++steps > limit) throw OUT_OF_STEPS;
}

export default function probe(host: Host, { job, details, file }: Payload): Answers[keyof Jobs] {
  if (job === 'mark') {
    installHooks({ step });
    const order = [...details.tests.keys()];
    return details.codes.map((code) => mark(host, { file, code }, details, order));
  }
  const { code, sites, tests } = details;
  const watcher = job === 'kinds' ? new KindRecorder(sites) : new Observer(sites);
  installHooks<unknown>({ ...watcher.hooks, step });
  const isLoaded = load(host, { file, code });
  if (watcher instanceof KindRecorder) {
    for (const test of isLoaded ? tests : []) passes(host, test);
    return watcher.kinds;
  }
  return tests.map((test) => {
    watcher.begin();
    if (isLoaded) passes(host, test);
    return watcher.end(steps > limit);
  });
}

function mark(
  host: Host,
  program: { file: string; code: string },
  { tests, isThorough, enough }: Jobs['mark'],
  order: number[],
): Marks {
  const isLoaded = load(host, program);
  const marks: Marks = { failed: [], steps: [], work: WORK.load + steps };
  if (!isLoaded) return { ...marks, failed: [...order] };
  for (const [position, index] of order.entries()) {
    if (!isThorough && marks.work > enough) break;
    const isRight = passes(host, tests[index]) || (tests[index].isLoose && steps > limit);
    marks.work += steps + WORK.test + WORK.character * tests[index].input.length;
    if (isThorough) marks.steps.push(steps);
    if (isRight) continue;
    marks.failed.push(index);
    if (isThorough) continue;
    // A test that stopped one edit is likely to stop the next. The first stops most, so it stays.
    if (position > 1) order.splice(1, 0, ...order.splice(position, 1));
    break;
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

function passes(host: Host, { input, expected, limit: allowed }: Test): boolean {
  [steps, limit] = [0, allowed];
  try {
    const answer = JSON.stringify(host.run(JSON.parse(input)) ?? null);
    if (steps > limit) return false;
    if (answer === expected) return true;
    return !host.loaded!.spec.check(JSON.parse(answer), JSON.parse(expected), JSON.parse(input));
  } catch {
    return false;
  }
}
