import { EventEmitter } from 'node:events';
import inspector from 'node:inspector';
import type { TestResult } from '@jest/test-result';
import UsualRunner, {
  type Config,
  type Test,
  type TestRunnerContext,
  type TestWatcher,
} from 'jest-runner';
import { currentLimits } from '../../engine/judge/limits';
import { seconds } from '../../support/words';

/** Runs one of the learner's own test files in a process that is ended if it takes too long. */
export async function runOwnTest(
  test: Test,
  config: Config.GlobalConfig,
  context: TestRunnerContext,
): Promise<TestResult> {
  const runner = new UsualRunner({ ...config, maxWorkers: 1, workerThreads: false }, context);
  const ended = new Promise<TestResult>((resolve, reject) => {
    runner.on('test-file-success', ([, result]) => resolve(result));
    runner.on('test-file-failure', ([, error]) => reject(error));
  });
  // Jest's runner ends its workers when it is told that the user has interrupted the run.
  const stopper = Object.assign(new EventEmitter(), {
    isInterrupted: () => false,
    isWatchMode: () => false,
  });
  const isDebugged = inspector.url() !== undefined;
  const { runMs } = currentLimits();
  let timer: NodeJS.Timeout | undefined;
  const tooLong = new Promise<never>((_, reject) => {
    if (isDebugged) return;
    const message = `It was stopped after ${seconds(runMs)}. Look for an endless loop, in the test or in the code that it calls.`;
    timer = setTimeout(() => {
      reject({ message, stack: '' });
      stopper.emit('change', { interrupted: true });
    }, runMs);
  });
  const running = runner.runTests([test], stopper as unknown as TestWatcher, {
    serial: isDebugged,
  });
  try {
    return await Promise.race([ended, tooLong, running.then(() => ended)]);
  } finally {
    clearTimeout(timer);
    await running.catch(() => undefined);
  }
}
