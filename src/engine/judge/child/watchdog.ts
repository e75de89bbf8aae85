// The child process's main thread. It never runs the attempt, so it is always free to stop it.
import path from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { codeOf, messageOf } from '../../../support/errors';
import type { Limits } from '../limits';
import {
  type BadEnding,
  type Envelope,
  HEARTBEAT_MS,
  memoryEnding,
  type Outcome,
  type Reply,
  STACK_OVERFLOW,
  timeEnding,
} from '../protocol';
import { Patrol } from './patrol';
import { realCause } from './post-mortem';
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

/** The request under way. */
let current: { envelope: Envelope; patrol: Patrol; timer: NodeJS.Timeout } | undefined;
let peakMb = 0;
/** The pieces of work that have ended in the request under way. */
const finished: Finished[] = [];

function sampleMemory(): number {
  const memoryMb = process.memoryUsage.rss() / MB - baselineMb;
  peakMb = Math.max(peakMb, memoryMb);
  return memoryMb;
}

function die(): void {
  process.kill(process.pid, 'SIGKILL');
}

function reply(message: Reply, isLast = false): void {
  process.send?.(message, undefined, undefined, (error) => {
    if (error || isLast) die();
  });
}

/** Answers the request. A `broken` limit belongs to the work that was under way. */
async function finish(broken?: BadEnding): Promise<void> {
  if (!current) return;
  const { envelope, patrol, timer } = current;
  const { request, limits } = envelope;
  clearTimeout(timer);
  current = undefined;
  const outcomes = takeOutcomes(limits);
  if (!broken) return reply(outcomes);

  const inputs = request.type === 'run' ? request.inputs : [''];
  // The last piece of work may have ended just after it broke the limit.
  outcomes.splice(inputs.length - 1);
  const cpuMs = patrol.elapsedMs;
  const isWaiting = broken.kind === 'time-limit' && broken.limit === 'stallMs';
  const ending =
    isWaiting || worker.threadId < 0
      ? broken
      : await realCause(broken, limits, inputs[outcomes.length].length);
  const logs = shared.readLog();
  reply([...outcomes, { ending, cpuMs, logs, memoryMb: peakMb, isFatal: true }], true);
}

function readInbox(): void {
  const emitted: string[] = [];
  for (let next; (next = receiveMessageOnPort(inbox));) {
    if (typeof next.message === 'string') emitted.push(next.message);
    else finished.push(next.message as Finished);
  }
  if (emitted.length > 0) reply({ emitted });
}

function takeOutcomes(limits: Limits): Outcome[] {
  readInbox();
  return finished.splice(0).map(({ ending, cpuMs, logs }) => {
    const isExhausted =
      ending.kind === 'memory-limit' ||
      (ending.kind === 'threw' && ending.message === STACK_OVERFLOW);
    const marked = cpuMs > limits.caseMs && !isExhausted ? timeEnding(limits, 'caseMs') : ending;
    return { ending: marked, cpuMs, logs, memoryMb: peakMb, isFatal: false };
  });
}

function begin(envelope: Envelope): void {
  const patrol = new Patrol(envelope.limits, shared);
  if (envelope.request.type !== 'run') peakMb = 0;
  let sentLogs = '';
  const tick = (): void => {
    readInbox();
    const logs = shared.readLog();
    if (logs !== sentLogs) reply({ emitted: [], logs: (sentLogs = logs) });
    const broken = patrol.tick(sampleMemory());
    if (broken) void finish(broken);
    else current!.timer = setTimeout(tick, patrol.pauseMs);
  };
  current = { envelope, patrol, timer: setTimeout(tick, patrol.pauseMs) };
  worker.postMessage(envelope.request);
  shared.announceRequest();
}

// No clock starts until the worker has, so that our own start-up is never charged.
const ready = new Promise((resolve) => worker.once('message', resolve));
process.on('message', (envelope: Envelope) => void ready.then(() => begin(envelope)));

worker.on('message', (message: 'ready' | 'done') => {
  if (message !== 'done' || !current) return;
  const { limits } = current.envelope;
  // Here too, or memory that builds up over many quick cases would slip between the ticks.
  void finish(sampleMemory() > limits.memoryMb ? memoryEnding(limits) : undefined);
});

// The worker catches whatever an attempt throws, so any other end is a failure of ours.
worker.on('error', (error) => {
  worker.removeAllListeners('exit');
  const isOutOfMemory = codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY';
  if (current && isOutOfMemory) void finish(memoryEnding(current.envelope.limits));
  else if (!isOutOfMemory) reply({ fault: messageOf(error) }, true);
});
worker.on('exit', () => reply({ fault: 'Its worker thread ended.' }, true));

setInterval(() => reply('alive'), HEARTBEAT_MS);

// The parent is gone, however it went.
process.on('disconnect', die);
if (!process.connected) die();
