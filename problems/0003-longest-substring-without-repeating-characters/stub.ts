function lengthOfLongestSubstring(s: string): number {
  throw new Error('Not implemented');
}
