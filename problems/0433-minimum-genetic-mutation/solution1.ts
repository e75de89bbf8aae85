/**
 * BFS that finds the neighbours of a gene by comparing it with each of the b genes in the bank.
 *
 * Time O(b²), space O(b).
 */
export function minMutation(startGene: string, endGene: string, bank: string[]): number {
  function areNeighbours(a: string, b: string): boolean {
    return [...a].filter((letter, i) => letter !== b[i]).length === 1;
  }

  const mutations = new Map([[startGene, 0]]);
  // A Map also iterates over the entries that are added during the loop, so it is the queue too.
  for (const [gene, count] of mutations) {
    if (gene === endGene) return count;
    for (const next of bank) {
      if (!mutations.has(next) && areNeighbours(gene, next)) mutations.set(next, count + 1);
    }
  }
  return -1;
}
