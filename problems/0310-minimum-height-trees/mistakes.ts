import { mistakes } from 'interview-kata/spec';

function missesTheOnlyNode(n: number, edges: number[][]): number[] {
  const neighbours = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const degree = neighbours.map((list) => list.length);

  let leaves = [...degree.keys()].filter((node) => degree[node] === 1);
  let remaining = n;
  while (remaining > 2) {
    remaining -= leaves.length;
    const nextLeaves: number[] = [];
    for (const leaf of leaves) {
      for (const node of neighbours[leaf]) {
        degree[node]--;
        if (degree[node] === 1) nextLeaves.push(node);
      }
    }
    leaves = nextLeaves;
  }
  return leaves;
}

function returnsOneCentre(n: number, edges: number[][]): number[] {
  const neighbours = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const degree = neighbours.map((list) => list.length);

  let leaves = [...degree.keys()].filter((node) => degree[node] <= 1);
  let remaining = n;
  while (remaining > 2) {
    remaining -= leaves.length;
    const nextLeaves: number[] = [];
    for (const leaf of leaves) {
      for (const node of neighbours[leaf]) {
        degree[node]--;
        if (degree[node] === 1) nextLeaves.push(node);
      }
    }
    leaves = nextLeaves;
  }
  return [leaves[0]];
}

function picksTheMostEdges(n: number, edges: number[][]): number[] {
  const degree = new Array<number>(n).fill(0);
  for (const node of edges.flat()) degree[node]++;
  const most = Math.max(...degree);
  return [...degree.keys()].filter((node) => degree[node] === most);
}

export default mistakes([
  {
    flaw: 'finds no root in a tree of one node',
    verdict: 'wrong-answer',
    solution: missesTheOnlyNode,
  },
  {
    flaw: 'returns only one root when two are equally good',
    verdict: 'wrong-answer',
    solution: returnsOneCentre,
  },
  {
    flaw: 'picks the nodes with the most edges',
    verdict: 'wrong-answer',
    solution: picksTheMostEdges,
  },
]);
