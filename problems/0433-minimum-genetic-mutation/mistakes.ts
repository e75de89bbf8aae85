import { mistakes } from 'interview-kata/spec';

function countsDifferences(startGene: string, endGene: string, bank: string[]): number {
  if (!bank.includes(endGene)) return -1;
  return [...startGene].filter((letter, i) => letter !== endGene[i]).length;
}

function allowsAnyEnd(startGene: string, endGene: string, bank: string[]): number {
  const unvisited = new Set([...bank, endGene]);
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

function returnsZero(startGene: string, endGene: string, bank: string[]): number {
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
  return 0;
}

export default mistakes([
  {
    flaw: 'counts the letters that differ, and ignores the genes on the way',
    verdict: 'wrong-answer',
    solution: countsDifferences,
  },
  {
    flaw: 'allows the last mutation even when endGene is not in the bank',
    verdict: 'wrong-answer',
    solution: allowsAnyEnd,
  },
  {
    flaw: 'returns 0 instead of -1 when there is no route',
    verdict: 'wrong-answer',
    solution: returnsZero,
  },
]);
