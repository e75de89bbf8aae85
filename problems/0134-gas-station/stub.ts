function canCompleteCircuit(gas: number[], cost: number[]): number {
  throw new Error('Not implemented');
}
