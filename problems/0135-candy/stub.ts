function candy(ratings: number[]): number {
  throw new Error('Not implemented');
}
