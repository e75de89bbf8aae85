function twoSum(numbers: number[], target: number): number[] {
  throw new Error('Not implemented');
}
