/** The folder that the package is installed in. */
export const packageRoot: string;

/** The folder that holds the compiled tool, built now if need be. */
export function bundleFolder(): string;

/** The path of one compiled entry point, such as `cli`. */
export function bundleFile(name: string): string;

/** Puts back any file of the compiled tool that has been deleted since this process started. */
export function restoreBundle(): void;

/** Gives a new process for the judge. */
export function startWatchdog(): import('node:child_process').ChildProcess;

/** Runs the command line on `process.argv`. */
export function launch(): void;
