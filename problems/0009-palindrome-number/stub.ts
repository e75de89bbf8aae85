function isPalindrome(x: number): boolean {
  throw new Error('Not implemented');
}
