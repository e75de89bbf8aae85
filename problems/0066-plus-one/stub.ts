function plusOne(digits: number[]): number[] {
  throw new Error('Not implemented');
}
