function floodFill(image: number[][], sr: number, sc: number, color: number): number[][] {
  throw new Error('Not implemented');
}
