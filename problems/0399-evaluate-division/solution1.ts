/**
 * Each equation is an edge in both directions. For each query, search for a path from one variable
 * to the other, and multiply the ratios along it.
 *
 * Time O(e · q), space O(e) besides the answer, for e equations and q queries.
 */
export function calcEquation(
  equations: string[][],
  values: number[],
  queries: string[][],
): number[] {
  const edges = new Map<string, [next: string, ratio: number][]>();
  for (const name of equations.flat()) edges.set(name, []);
  for (const [i, [a, b]] of equations.entries()) {
    edges.get(a)!.push([b, values[i]]);
    edges.get(b)!.push([a, 1 / values[i]]);
  }

  function divide(from: string, to: string, seen: Set<string>): number {
    if (from === to) return 1;
    seen.add(from);
    for (const [next, ratio] of edges.get(from)!) {
      if (seen.has(next)) continue;
      const rest = divide(next, to, seen);
      if (rest !== -1) return ratio * rest;
    }
    return -1;
  }

  return queries.map(([c, d]) => (edges.has(c) && edges.has(d) ? divide(c, d, new Set()) : -1));
}
