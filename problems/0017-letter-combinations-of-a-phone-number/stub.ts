function letterCombinations(digits: string): string[] {
  throw new Error('Not implemented');
}
