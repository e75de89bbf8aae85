// The child process's main thread. It never runs the attempt, so it is always free to stop it.
import path from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { codeOf, messageOf } from '../../support/errors';
import type { Limits } from '../limits';
import { type Ending, type Envelope, memoryEnding, type Outcome, timeEnding } from '../protocol';
import { Patrol, TICK_MS } from './patrol';
import { type Finished, SharedState, type WorkerData } from './shared-state';

const MB = 2 ** 20;

const shared = new SharedState();
const { port1: inbox, port2: outbox } = new MessageChannel();
const worker = new Worker(path.join(__dirname, 'worker.js'), {
  workerData: { buffer: shared.buffer, outbox } satisfies WorkerData,
  transferList: [outbox],
  // The heap's cap is above the memory limit, or the collector would thrash just below it.
  resourceLimits: { stackSizeMb: 128, maxOldGenerationSizeMb: 768 },
});
const baselineMb = process.memoryUsage.rss() / MB;

let current: { limits: Limits; patrol: Patrol; timer: NodeJS.Timeout; size: number } | undefined;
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

/** Answers the request. A `fatal` ending belongs to the work that was under way. */
function finish(fatal?: Ending): void {
  if (!current) return die();
  const { limits, patrol, timer, size } = current;
  clearInterval(timer);
  current = undefined;
  const outcomes: Outcome[] = [];
  for (let next; (next = receiveMessageOnPort(inbox));) {
    const { ending, cpuMs, logs } = next.message as Finished;
    const isLate = cpuMs > limits.caseMs && ending.kind !== 'memory-limit';
    const marked = isLate ? timeEnding(limits, 'caseMs') : ending;
    outcomes.push({ ending: marked, cpuMs, logs, memoryMb: peakMb, isFatal: false });
  }
  if (fatal) {
    const [cpuMs, logs] = [patrol.elapsedMs, shared.takeLog()];
    // The work may have ended just after it broke the limit. Its outcome is then replaced.
    outcomes.splice(size - 1);
    outcomes.push({ ending: fatal, cpuMs, logs, memoryMb: peakMb, isFatal: true });
  }
  process.send?.(outcomes, undefined, undefined, (error) => {
    if (error || fatal) die();
  });
}

process.on('message', ({ request, limits }: Envelope) => {
  const patrol = new Patrol(limits, shared);
  const timer = setInterval(() => {
    const ending = patrol.tick(sampleMemory());
    if (!ending) return;
    const isHoarding = ending.kind === 'time-limit' && reservedMb() > limits.memoryMb;
    finish(isHoarding ? memoryEnding(limits) : ending);
  }, TICK_MS);
  current = { limits, patrol, timer, size: request.type === 'run' ? request.inputs.length : 1 };
  worker.postMessage(request);
  shared.announceRequest();
});

worker.on('message', () => {
  if (!current) return;
  // Here too, or memory that builds up over many quick cases would slip between the ticks.
  finish(sampleMemory() > current.limits.memoryMb ? memoryEnding(current.limits) : undefined);
});

worker.on('error', (error) => {
  const isOutOfMemory = codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY';
  if (current && isOutOfMemory) finish(memoryEnding(current.limits));
  else finish({ kind: 'threw', message: messageOf(error), stack: [] });
});

worker.on('exit', () => finish({ kind: 'threw', message: 'It ended the process.', stack: [] }));

// The parent is gone, however it went.
process.on('disconnect', die);
if (!process.connected) die();
