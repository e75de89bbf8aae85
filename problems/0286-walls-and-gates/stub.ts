function wallsAndGates(rooms: number[][]): void {
  throw new Error('Not implemented');
}
