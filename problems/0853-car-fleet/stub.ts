function carFleet(target: number, position: number[], speed: number[]): number {
  throw new Error('Not implemented');
}
