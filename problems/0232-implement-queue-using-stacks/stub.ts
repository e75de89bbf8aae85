class MyQueue {
  constructor() {
    throw new Error('Not implemented');
  }

  push(x: number): void {
    throw new Error('Not implemented');
  }

  pop(): number {
    throw new Error('Not implemented');
  }

  peek(): number {
    throw new Error('Not implemented');
  }

  empty(): boolean {
    throw new Error('Not implemented');
  }
}
