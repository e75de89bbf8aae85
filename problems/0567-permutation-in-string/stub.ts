function checkInclusion(s1: string, s2: string): boolean {
  throw new Error('Not implemented');
}
