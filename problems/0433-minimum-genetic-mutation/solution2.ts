/**
 * BFS by levels. Try every change of one letter, and look it up in a set of the b genes.
 *
 * Time O(b), space O(b).
 */
export function minMutation(startGene: string, endGene: string, bank: string[]): number {
  const unvisited = new Set(bank);
  unvisited.delete(startGene);
  let level = [startGene];
  for (let mutations = 0; level.length > 0; mutations++) {
    const nextLevel: string[] = [];
    for (const gene of level) {
      if (gene === endGene) return mutations;
      for (let i = 0; i < gene.length; i++) {
        for (const letter of 'ACGT') {
          const next = gene.slice(0, i) + letter + gene.slice(i + 1);
          if (unvisited.delete(next)) nextLevel.push(next);
        }
      }
    }
    level = nextLevel;
  }
  return -1;
}
