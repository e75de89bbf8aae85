/** References now always share their processes, so this only calls `work`. */
export const withSharedProcesses = <T>(work: () => T) => work();
