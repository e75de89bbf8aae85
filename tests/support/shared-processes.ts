import { AsyncLocalStorage } from 'node:async_hooks';
import { sharingProcesses } from '../../src/engine/judge/runner';

let end: () => void;

/**
 * Runs `work` so that references use the same few processes in all the tests of a file. An attempt
 * still gets a process of its own.
 */
export let withSharedProcesses: <T>(work: () => T) => T;

const sharing = sharingProcesses(() => {
  withSharedProcesses = AsyncLocalStorage.snapshot();
  return new Promise<void>((resolve) => (end = resolve));
});

afterAll(() => {
  end();
  return sharing;
});
