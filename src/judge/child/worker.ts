// The thread that runs the attempt. It never returns to the event loop, so timers and promises
// that an attempt leaves behind never run.
import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import type { Report, Request } from '../protocol';
import { captureOutput } from './capture';
import { endingOf } from './endings';
import { Host } from './host';
import { SharedState } from './shared-state';
import { Stopwatch } from './stopwatch';

const port = parentPort!;
const shared = new SharedState(workerData as SharedArrayBuffer);
let cpuMs = 0;
let exitCall: Error | undefined;

Error.stackTraceLimit = 50;
captureOutput(shared);
process.exit = (code) => {
  throw (exitCall = new Error(`It called process.exit(${code ?? ''}). Return the answer instead.`));
};

const host = new Host((call) => {
  shared.nextPhase();
  const stopwatch = new Stopwatch();
  try {
    return call();
  } finally {
    cpuMs += stopwatch.elapsedMs;
    shared.nextPhase();
  }
});

function handle(request: Request): Report {
  cpuMs = 0;
  exitCall = undefined;
  try {
    const answer = request.type === 'load' ? host.load(request) : host.run(request.input);
    // Catching the error does not take the call back.
    if (exitCall) throw exitCall;
    return { ending: { kind: 'done', answer: JSON.stringify(answer ?? null) }, cpuMs };
  } catch (error) {
    return { ending: endingOf(exitCall ?? error, host.progress?.()), cpuMs };
  }
}

for (let handled = 0; ; handled++) {
  shared.waitForRequest(handled);
  port.postMessage(handle(receiveMessageOnPort(port)?.message as Request));
}
