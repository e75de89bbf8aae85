function groupAnagrams(strs: string[]): string[][] {
  throw new Error('Not implemented');
}
