function longestPalindrome(s: string): number {
  throw new Error('Not implemented');
}
