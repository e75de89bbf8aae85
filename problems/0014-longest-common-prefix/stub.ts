function longestCommonPrefix(strs: string[]): string {
  throw new Error('Not implemented');
}
