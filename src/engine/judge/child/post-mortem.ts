import { setTimeout as sleep } from 'node:timers/promises';
import type { Limits } from '../limits';
import { type BadEnding, memoryEnding, positionsIn, STACK_OVERFLOW } from '../protocol';
import { TICK_MS } from './patrol';
import { Stopwatch } from './stopwatch';

/** The worker answers between two steps of JavaScript, so never from inside one long built-in. */
const ANSWER_CPU_MS = 400;
const ANSWER_TICKS = 200;
/** No right solution goes this deep, beyond a few calls for each character of its input. */
const ENDLESS_DEPTH = 30_000;
const CALLS_PER_CHARACTER = 3;

interface Sighting {
  reservedMb: number;
  depth: number;
  stack: string;
}

/** Runs in the worker, on top of whatever it is doing. It must mention nothing outside itself. */
function look(maxDepth: number): Sighting {
  const { stack = '' } = new Error();
  Reflect.get(process, Symbol.for('kata.closeLog'))();
  Error.stackTraceLimit = maxDepth;
  Error.prepareStackTrace = (_, frames) => frames.length;
  const depth = Number(new Error().stack);
  return { reservedMb: process.memoryUsage().external / 2 ** 20, depth, stack };
}

/**
 * Finds the real cause of a broken limit. Endless recursion may run out of time or memory before it
 * runs out of stack, and memory that is allocated but never written does not show from outside.
 */
export async function realCause(
  ending: BadEnding,
  limits: Limits,
  inputLength: number,
): Promise<BadEnding> {
  const maxDepth = ENDLESS_DEPTH + CALLS_PER_CHARACTER * inputLength;
  const seen = await askWorker(`(${String(look)})(${maxDepth})`);
  if (!seen) return ending;
  if (seen.depth >= maxDepth) {
    return {
      kind: 'threw',
      name: 'RangeError',
      message: STACK_OVERFLOW,
      stack: positionsIn(seen.stack),
    };
  }
  return seen.reservedMb > limits.memoryMb ? memoryEnding(limits) : ending;
}

/** Never waits on the worker: with no answer in time, it gives nothing. */
async function askWorker(expression: string): Promise<Sighting | undefined> {
  const session = new (await import('node:inspector')).Session();
  let answer: { result?: { result?: { value?: Sighting } } } | undefined;
  session.connect();
  session.on('NodeWorker.attachedToWorker', ({ params: { sessionId } }) => {
    const params = { expression, returnByValue: true };
    const message = JSON.stringify({ id: 1, method: 'Runtime.evaluate', params });
    setImmediate(() => session.post('NodeWorker.sendMessageToWorker', { sessionId, message }));
  });
  session.on('NodeWorker.receivedMessageFromWorker', ({ params }) => {
    answer ??= JSON.parse(params.message) as typeof answer;
  });
  session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });

  // Both, since a busy machine stretches the ticks, and a sleeping worker uses no CPU time.
  const waited = new Stopwatch();
  for (
    let ticks = 0;
    !answer && waited.elapsedMs < ANSWER_CPU_MS && ticks < ANSWER_TICKS;
    ticks++
  ) {
    await sleep(TICK_MS);
  }
  return answer?.result?.result?.value;
}
