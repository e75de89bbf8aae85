class MinStack {
  constructor() {
    throw new Error('Not implemented');
  }

  push(val: number): void {
    throw new Error('Not implemented');
  }

  pop(): void {
    throw new Error('Not implemented');
  }

  top(): number {
    throw new Error('Not implemented');
  }

  getMin(): number {
    throw new Error('Not implemented');
  }
}
