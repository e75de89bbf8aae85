/**
 * Give one variable of each component the value 1, and find the others by DFS over the e equations.
 * Each of the q queries is then one division.
 *
 * Time O(e + q), space O(e) besides the answer.
 */
export function calcEquation(
  equations: string[][],
  values: number[],
  queries: string[][],
): number[] {
  const edges = new Map<string, [next: string, factor: number][]>();
  for (const name of equations.flat()) edges.set(name, []);
  for (const [i, [a, b]] of equations.entries()) {
    edges.get(b)!.push([a, values[i]]);
    edges.get(a)!.push([b, 1 / values[i]]);
  }

  const known = new Map<string, { root: string; value: number }>();
  function assign(name: string, root: string, value: number): void {
    if (known.has(name)) return;
    known.set(name, { root, value });
    for (const [next, factor] of edges.get(name)!) assign(next, root, value * factor);
  }
  for (const name of edges.keys()) assign(name, name, 1);

  return queries.map(([c, d]) => {
    const top = known.get(c);
    const bottom = known.get(d);
    if (!top || !bottom || top.root !== bottom.root) return -1;
    return top.value / bottom.value;
  });
}
