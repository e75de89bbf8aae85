function checkValidString(s: string): boolean {
  throw new Error('Not implemented');
}
