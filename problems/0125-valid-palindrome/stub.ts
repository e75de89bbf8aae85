function isPalindrome(s: string): boolean {
  throw new Error('Not implemented');
}
