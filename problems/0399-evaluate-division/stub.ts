function calcEquation(equations: string[][], values: number[], queries: string[][]): number[] {
  throw new Error('Not implemented');
}
