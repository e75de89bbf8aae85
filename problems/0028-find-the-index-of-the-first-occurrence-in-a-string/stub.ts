function strStr(haystack: string, needle: string): number {
  throw new Error('Not implemented');
}
