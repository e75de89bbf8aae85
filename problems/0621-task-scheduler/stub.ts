function leastInterval(tasks: string[], n: number): number {
  throw new Error('Not implemented');
}
