function isHappy(n: number): boolean {
  throw new Error('Not implemented');
}
