/**
 * Union-find in which each variable also stores its ratio to its parent, for e equations and q
 * queries.
 *
 * Time O((e + q) · log e), space O(e) besides the answer.
 */
export function calcEquation(
  equations: string[][],
  values: number[],
  queries: string[][],
): number[] {
  const links = new Map<string, { parent: string; ratio: number }>();
  for (const name of equations.flat()) links.set(name, { parent: name, ratio: 1 });

  /** The root of a variable, and the variable divided by that root. */
  function find(name: string): [root: string, ratio: number] {
    const link = links.get(name)!;
    if (link.parent !== name) {
      const [root, parentRatio] = find(link.parent);
      link.parent = root;
      link.ratio *= parentRatio;
    }
    return [link.parent, link.ratio];
  }

  for (const [i, [a, b]] of equations.entries()) {
    const [rootA, ratioA] = find(a);
    const [rootB, ratioB] = find(b);
    if (rootA !== rootB) links.set(rootA, { parent: rootB, ratio: (values[i] * ratioB) / ratioA });
  }

  return queries.map(([c, d]) => {
    if (!links.has(c) || !links.has(d)) return -1;
    const [rootC, ratioC] = find(c);
    const [rootD, ratioD] = find(d);
    return rootC === rootD ? ratioC / ratioD : -1;
  });
}
