function combinationSum(candidates: number[], target: number): number[][] {
  throw new Error('Not implemented');
}
