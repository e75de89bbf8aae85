class TimeMap {
  constructor() {
    throw new Error('Not implemented');
  }

  set(key: string, value: string, timestamp: number): void {
    throw new Error('Not implemented');
  }

  get(key: string, timestamp: number): string {
    throw new Error('Not implemented');
  }
}
