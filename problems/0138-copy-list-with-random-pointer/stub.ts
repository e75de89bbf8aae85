// Predefined: new _Node(val?: number, next?: _Node | null, random?: _Node | null)

function copyRandomList(head: _Node | null): _Node | null {
  throw new Error('Not implemented');
}
