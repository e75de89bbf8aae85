function rangeBitwiseAnd(left: number, right: number): number {
  throw new Error('Not implemented');
}
