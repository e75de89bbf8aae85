import { mistakes } from 'interview-kata/spec';

function selfIsAlwaysOne(equations: string[][], values: number[], queries: string[][]): number[] {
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
    if (c === d) return 1;
    const top = known.get(c);
    const bottom = known.get(d);
    if (!top || !bottom || top.root !== bottom.root) return -1;
    return top.value / bottom.value;
  });
}

function ignoresComponents(equations: string[][], values: number[], queries: string[][]): number[] {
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
    if (!top || !bottom) return -1;
    return top.value / bottom.value;
  });
}

function forgetsTheInverse(equations: string[][], values: number[], queries: string[][]): number[] {
  const edges = new Map<string, [next: string, factor: number][]>();
  for (const name of equations.flat()) edges.set(name, []);
  for (const [i, [a, b]] of equations.entries()) {
    edges.get(b)!.push([a, values[i]]);
    edges.get(a)!.push([b, values[i]]);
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

export default mistakes([
  {
    flaw: 'gives 1 for a variable divided by itself, even if it is in no equation',
    verdict: 'wrong-answer',
    solution: selfIsAlwaysOne,
  },
  {
    flaw: 'divides two known variables even when no equations connect them',
    verdict: 'wrong-answer',
    solution: ignoresComponents,
  },
  {
    flaw: 'uses the same value for b / a as for a / b',
    verdict: 'wrong-answer',
    solution: forgetsTheInverse,
  },
]);
