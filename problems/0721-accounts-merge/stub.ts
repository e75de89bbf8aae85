function accountsMerge(accounts: string[][]): string[][] {
  throw new Error('Not implemented');
}
