function intToRoman(num: number): string {
  throw new Error('Not implemented');
}
