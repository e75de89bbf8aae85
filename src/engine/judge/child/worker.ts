// The thread that runs the attempt. It never returns to the event loop, so timers and promises
// that an attempt leaves behind never run.
import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { messageOf } from '../../../support/errors';
import type { LoadRequest, Request, Work } from '../protocol';
import { SealedRealm } from '../sealed/realm';
import { Capture } from './capture';
import { missingLibrary } from './globals';
import { type Effects, endingOf, Host } from './host';
import { type Finished, SharedState, type WorkerData } from './shared-state';
import { Stopwatch } from './stopwatch';

/** A batch ends once it has used this much CPU time, so that the judge can decide to stop. */
const BATCH_MS = 100;

const port = parentPort!;
const { buffer, outbox } = workerData as WorkerData;
const shared = new SharedState(buffer);
let cpuMs = 0;
let exitCall: Error | undefined;

Error.stackTraceLimit = 50;
const capture = new Capture(shared);
// For the post-mortem, which runs on top of an attempt that never ends.
Reflect.set(process, Symbol.for('kata.closeLog'), () => capture.close());
process.exit = (code) => {
  throw (exitCall = new Error(`It called process.exit(${code ?? ''}). Return the answer instead.`));
};

const kill = process.kill.bind(process);
process.kill = (pid, signal) => {
  if (pid !== process.pid || signal === 0) return kill(pid, signal);
  throw (exitCall = new Error(
    'The process ended itself with process.kill. Return the answer instead.',
  ));
};

let stopwatch: Stopwatch;

const effects: Effects = {
  startClock() {
    shared.nextPhase();
    stopwatch = new Stopwatch();
  },
  stopClock() {
    cpuMs += stopwatch.elapsedMs;
    shared.nextPhase();
  },
  emit: (text) => void (typeof text === 'string' && outbox.postMessage(text)),
};

/** Runs only files as they were written. */
const host = new Host(effects);
let realm: SealedRealm | undefined;
let loaded: LoadRequest | undefined;

function performerOf(work: Work): Host | SealedRealm {
  const job = work.type === 'job' ? work.name : undefined;
  const isProbe = job !== undefined && job !== 'answers';
  // Whatever sealed code has changed goes with its realm.
  if (job === 'isAsNew') realm = undefined;
  if (job === 'isAsNew' || !(isProbe || loaded?.isSealed)) return host;
  return (realm ??= new SealedRealm(effects));
}

/** Each outcome is posted at once, so that it survives if a later case has to be killed. */
function perform(work: Work): void {
  cpuMs = 0;
  exitCall = undefined;
  const ending = performerOf(work).perform(work);
  capture.endCase();
  if (missingLibrary.error)
    throw new Error(`${messageOf(missingLibrary.error).split('\n')[0]}. Run "npm install".`);
  // Catching the error does not take the call back.
  const finished: Finished = {
    ending: exitCall ? endingOf(exitCall, host.progress?.()) : ending,
    cpuMs,
    logs: shared.readLog(),
  };
  shared.clearLog();
  outbox.postMessage(finished);
}

function handle(request: Request): void {
  if (request.type === 'job') return perform({ ...request, loaded });
  if (request.type === 'load') {
    capture.beginFile();
    return perform((loaded = request));
  }
  const batch = new Stopwatch();
  for (const input of request.inputs) {
    perform({ type: 'case', input });
    if (batch.elapsedMs > BATCH_MS) return;
  }
}

port.postMessage('ready');
for (let handled = 0; ; handled++) {
  shared.waitForRequest(handled);
  handle(receiveMessageOnPort(port)?.message as Request);
  port.postMessage('done');
}
