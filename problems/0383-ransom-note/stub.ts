function canConstruct(ransomNote: string, magazine: string): boolean {
  throw new Error('Not implemented');
}
