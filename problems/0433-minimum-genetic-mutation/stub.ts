function minMutation(startGene: string, endGene: string, bank: string[]): number {
  throw new Error('Not implemented');
}
