/**
 * Walk each finished level along its next pointers, and link its children into the level below.
 *
 * Time O(n), space O(1).
 */
export function connect(root: _Node | null): _Node | null {
  let first = root;
  while (first !== null) {
    const dummy = new _Node();
    let tail = dummy;
    for (let node: _Node | null = first; node !== null; node = node.next) {
      if (node.left !== null) {
        tail.next = node.left;
        tail = node.left;
      }
      if (node.right !== null) {
        tail.next = node.right;
        tail = node.right;
      }
    }
    first = dummy.next;
  }
  return root;
}
