// Predefined: new _Node(val?: boolean, isLeaf?: boolean, topLeft?: _Node | null,
//   topRight?: _Node | null, bottomLeft?: _Node | null, bottomRight?: _Node | null)

function construct(grid: number[][]): _Node | null {
  throw new Error('Not implemented');
}
