// Predefined: new _Node(val?: number, left?: _Node | null, right?: _Node | null, next?: _Node | null)

function connect(root: _Node | null): _Node | null {
  throw new Error('Not implemented');
}
