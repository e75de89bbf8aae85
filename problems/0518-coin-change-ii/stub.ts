function change(amount: number, coins: number[]): number {
  throw new Error('Not implemented');
}
