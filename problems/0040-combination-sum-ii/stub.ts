function combinationSum2(candidates: number[], target: number): number[][] {
  throw new Error('Not implemented');
}
