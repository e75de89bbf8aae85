// Predefined: new _Node(val?: number, neighbors?: _Node[])

function cloneGraph(node: _Node | null): _Node | null {
  throw new Error('Not implemented');
}
