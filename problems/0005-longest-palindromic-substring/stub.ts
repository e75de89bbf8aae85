function longestPalindrome(s: string): string {
  throw new Error('Not implemented');
}
