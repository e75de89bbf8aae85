import type { Profiler, Session } from 'node:inspector';
import type { Position } from '../../compile/compile';
import type { Block, GlanceReply, GlanceRequest, Steps } from '../protocol';
import type { Host } from './host';

/** For randomised code, whose cost swings severalfold from call to call. */
const CALLS_TO_AVERAGE = 12;

const { random } = Math;
let draws = 0;

/** Makes the call, and tells whether it used `Math.random`, itself or through a library. */
function drawsAtRandom(call: () => unknown): boolean {
  const before = draws;
  call();
  return draws > before;
}

Math.random = () => (draws++, random());

/** Counts with V8's block coverage, which gives the same numbers on every run and machine. */
export class StepCounter {
  private session?: Session;
  private code = '';
  private scriptName = '';
  private starts = 0;

  /** Returns the name to evaluate the code under. A name that V8 has cached would not be counted. */
  start(code: string): string {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- most runs never need it
    const inspector = require('node:inspector') as typeof import('node:inspector');
    this.session = new inspector.Session();
    this.session.connect();
    this.session.post('Profiler.enable');
    this.session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
    this.code = code;
    return (this.scriptName = `counted-${++this.starts}.js`);
  }

  stop(): void {
    this.session?.post('Profiler.stopPreciseCoverage');
    this.session?.disconnect();
    this.session = undefined;
  }

  count(call: () => unknown): Steps {
    // Taking the counts resets them, which drops whatever ran before this call.
    this.takeBlocks();
    return this.countNext(call);
  }

  /** Costs half as much as `count`, where nothing has run since the counts were last taken. */
  countNext(call: () => unknown): Steps {
    const calls = drawsAtRandom(call) ? CALLS_TO_AVERAGE : 1;
    for (let done = 1; done < calls; done++) call();
    const hottest = this.takeBlocks().reduce((most, it) => (it.count > most.count ? it : most), {
      count: calls,
      startOffset: 0,
      endOffset: 0,
    });
    const count = Math.round(hottest.count / calls);
    return { count, position: this.firstStatementFrom(hottest.startOffset) };
  }

  takeBlocks(): Block[] {
    let scripts: Profiler.ScriptCoverage[] = [];
    // A session on its own thread answers before `post` returns.
    this.session?.post('Profiler.takePreciseCoverage', (_, taken) => (scripts = taken.result));
    return scripts
      .filter(({ url }) => url === this.scriptName)
      .flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges));
  }

  /** A block starts at its brace, which is on the line of the loop rather than of the work. */
  private firstStatementFrom(offset: number): Position {
    while (' \n{};'.includes(this.code[offset])) offset++;
    const lines = this.code.slice(0, offset).split('\n');
    return { line: lines.length, column: lines.at(-1)!.length + 1 };
  }
}

export function glance(host: Host, request: GlanceRequest, counter: StepCounter): GlanceReply {
  const { request: load } = host.loaded!;
  const count = (...inputs: string[]): number =>
    counter.countNext(() => inputs.forEach((input) => host.run(JSON.parse(input)))).count;
  counter.stop();
  try {
    host.load(load, counter.start(load.program.code));
    counter.takeBlocks();
    const ladder: number[] = [];
    for (const input of request.ladder) {
      const steps = count(input);
      if (ladder.push(steps) >= request.least && steps >= request.enough) break;
    }
    // Taking the counts costs more than a run, so the forms are told apart only if they add up.
    const { forms, formsOf } = request;
    const usual = (forms.length + 1) * (ladder[formsOf] ?? Infinity);
    const isUneven = forms.length > 0 && usual < Infinity && count(...forms) > usual;
    return { ladder, forms: isUneven ? forms.map((form) => count(form)) : [] };
  } finally {
    counter.stop();
  }
}
