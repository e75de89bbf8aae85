import { mistakes } from 'interview-kata/spec';

function seenBothEnds(edges: number[][]): number[] {
  const seen = new Set<number>();
  for (const [a, b] of edges) {
    if (seen.has(a) && seen.has(b)) return [a, b];
    seen.add(a).add(b);
  }
  return [];
}

function linksNodes(edges: number[][]): number[] {
  const parent = Array.from({ length: edges.length + 1 }, (_, node) => node);
  const find = (node: number): number => (parent[node] === node ? node : find(parent[node]));
  for (const [a, b] of edges) {
    if (find(a) === find(b)) return [a, b];
    parent[b] = find(a);
  }
  return [];
}

function returnsTheFirst(edges: number[][]): number[] {
  const parent = Array.from({ length: edges.length + 1 }, (_, node) => node);
  const size = parent.map(() => 1);

  function find(node: number): number {
    if (parent[node] !== node) parent[node] = find(parent[node]);
    return parent[node];
  }

  for (const [a, b] of edges.toReversed()) {
    let [large, small] = [find(a), find(b)];
    if (large === small) return [a, b];
    if (size[large] < size[small]) [large, small] = [small, large];
    parent[small] = large;
    size[large] += size[small];
  }
  return [];
}

export default mistakes([
  {
    flaw: 'returns the first edge whose ends have both appeared before, even in separate parts',
    verdict: 'wrong-answer',
    solution: seenBothEnds,
  },
  {
    flaw: 'links an end of the edge instead of its root, which loses earlier links',
    verdict: 'wrong-answer',
    solution: linksNodes,
  },
  {
    flaw: 'returns the first edge of the cycle instead of the last',
    verdict: 'wrong-answer',
    solution: returnsTheFirst,
  },
]);
