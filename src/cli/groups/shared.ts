import { parseSeed } from '../arguments';

/** A command's module. `run` takes its arguments and then its options, and returns the status. */
interface CommandModule {
  run(...args: never[]): number | Promise<number>;
}

/** Commands load when called, so that none pays for another's libraries. */
export function lazy(load: () => Promise<CommandModule>): (...args: unknown[]) => Promise<void> {
  return async (...args) => {
    process.exitCode = await (await load()).run(...(args as never[]));
  };
}

export const JSON_FLAG = ['--json', 'print one JSON value and nothing else'] as const;
export const SEED_FLAG = ['--seed <n>', 'draw other random inputs', parseSeed] as const;
