// Runs an instrumented copy of a file under the meter, in the child.
import type { Script } from '../compile/script';
import type { Host } from '../judge/child/host';
import type { LoadRequest } from '../judge/protocol';
import type { Sample } from '../judge/result';
import { Random } from '../spec/random';
import type { Spec } from '../spec/spec';
import { type Hooks, installHooks, type Site } from '../syntax/hooks';
import { Meter, type Reading } from './meter';

/** A file with hooks in it. `mistake` says which entry of a `mistakes.ts` to run. */
export interface MeteredCopy {
  program: Script;
  sites: Site[];
  mistake?: number;
}

/** One run of a copy. */
export interface Trial extends Reading {
  input: unknown;
  size: number;
  answer: unknown;
}

/** One of a series of runs on inputs of rising `n`. */
export type Level = Trial & { n: number };

export function finished<T extends Trial>(trials: T[]): T[] {
  return trials.filter(({ ending }) => ending === 'done');
}

export function samplesOf(levels: Level[]): Sample[] {
  return finished(levels).map(({ n, size, steps }) => ({ n, size, steps }));
}

/** A file may build a table as it loads, and that is not counted. */
const LOAD_STEPS = 2e7;

let random: Random | undefined;
const seededRandom = (): number => (random ??= new Random(1)).fraction();

/** The host holds one file at a time. */
let current: Metered | undefined;

export class Metered {
  readonly meter: Meter;
  readonly spec: Spec;
  /** The steps of all its runs so far. */
  spent = 0;
  private readonly request: LoadRequest;
  /** To replace `Math.random` slows every call of the host, so it is done only where it matters. */
  private readonly isRandomised: boolean;

  constructor(
    private readonly host: Host,
    { program, sites, mistake }: MeteredCopy,
    /** Adds hooks to the meter's own, for a copy that has more of them. */
    private readonly watch = (meter: Meter): Partial<Hooks> => meter.hooks,
  ) {
    const { request, spec } = host.loaded!;
    const { className, declarations } = spec.signature;
    const methods = className ? declarations.slice(1).map(({ name }) => name) : [];
    this.meter = new Meter(sites, methods);
    this.spec = spec;
    this.isRandomised = /random|shuffle|sample/.test(program.code);
    this.request = { ...request, program, mistake };
  }

  run(input: unknown, limit: number): Trial {
    const { host, meter } = this;
    const subject = { input, size: this.spec.size(input), answer: undefined as unknown };
    if (current !== this) {
      installHooks(this.watch(meter));
      const loading = meter.measure(() => host.load(this.request), LOAD_STEPS);
      if (loading.ending !== 'done') return { ...loading, ...subject, ending: 'failed' };
      // A watcher must not see what the file did as it loaded.
      installHooks(this.watch(meter));
    }
    if (this.isRandomised) [random, Math.random] = [undefined, seededRandom];
    const reading = meter.measure(() => (subject.answer = host.run(input)), limit);
    this.spent += reading.spent;
    // A run that was cut short may have left the file's own state half changed.
    current = reading.ending === 'done' ? this : undefined;
    return { ...reading, ...subject };
  }
}
