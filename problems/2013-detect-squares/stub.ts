class DetectSquares {
  constructor() {
    throw new Error('Not implemented');
  }

  add(point: number[]): void {
    throw new Error('Not implemented');
  }

  count(point: number[]): number {
    throw new Error('Not implemented');
  }
}
