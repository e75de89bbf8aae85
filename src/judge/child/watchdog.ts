// The child process's main thread. It never runs the attempt, so it is always free to stop it.
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { codeOf, messageOf } from '../../support/errors';
import type { Limits } from '../limits';
import type { Ending, Envelope, Outcome, Report } from '../protocol';
import { memoryEnding, Patrol, TICK_MS, timeEnding } from './patrol';
import { SharedState } from './shared-state';

const MB = 2 ** 20;

const shared = new SharedState();
const worker = new Worker(path.join(__dirname, 'worker.js'), {
  workerData: shared.buffer,
  // The heap's cap is above the memory limit, or the collector would thrash just below it.
  resourceLimits: { stackSizeMb: 128, maxOldGenerationSizeMb: 768 },
});
const baselineMb = process.memoryUsage.rss() / MB;

let current: { limits: Limits; patrol: Patrol; timer: NodeJS.Timeout } | undefined;
let peakMb = 0;

function sampleMemory(): number {
  const memoryMb = process.memoryUsage.rss() / MB - baselineMb;
  peakMb = Math.max(peakMb, memoryMb);
  return memoryMb;
}

/** Memory that is allocated but never written is not resident, so only the worker can see it. */
function reservedMb(): number {
  type Heap = { javascriptHeap: { externalMemory?: number } };
  const { workers } = process.report.getReport() as { workers: Heap[] };
  return (workers[0]?.javascriptHeap.externalMemory ?? 0) / MB;
}

function die(): void {
  process.kill(process.pid, 'SIGKILL');
}

function finish(report: Report, isFatal: boolean): void {
  if (!current) return;
  clearInterval(current.timer);
  current = undefined;
  const outcome: Outcome = { ...report, logs: shared.readLog(), memoryMb: peakMb, isFatal };
  process.send?.(outcome, undefined, undefined, (error) => {
    if (error || isFatal) die();
  });
}

function stop(ending: Ending): void {
  if (current) finish({ ending, cpuMs: current.patrol.elapsedMs }, true);
  else die();
}

process.on('message', ({ request, limits }: Envelope) => {
  const patrol = new Patrol(limits, shared);
  const timer = setInterval(() => {
    const ending = patrol.tick(sampleMemory());
    if (!ending) return;
    const isHoarding = ending.kind === 'time-limit' && reservedMb() > limits.memoryMb;
    stop(isHoarding ? memoryEnding(limits) : ending);
  }, TICK_MS);
  current = { limits, patrol, timer };
  worker.postMessage(request);
  shared.announceRequest();
});

worker.on('message', (report: Report) => {
  if (!current) return;
  // Here too, or memory that builds up over many quick cases would slip between the ticks.
  if (sampleMemory() > current.limits.memoryMb) return stop(memoryEnding(current.limits));
  const isLate = report.cpuMs > current.limits.caseMs && report.ending.kind !== 'memory-limit';
  finish(isLate ? { ...report, ending: timeEnding(current.limits) } : report, false);
});

worker.on('error', (error) => {
  const isOutOfMemory = codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY';
  if (current && isOutOfMemory) stop(memoryEnding(current.limits));
  else stop({ kind: 'threw', message: messageOf(error), stack: [] });
});

worker.on('exit', () => stop({ kind: 'threw', message: 'It ended the process.', stack: [] }));

// The parent is gone, however it went.
process.on('disconnect', die);
if (!process.connected) die();
