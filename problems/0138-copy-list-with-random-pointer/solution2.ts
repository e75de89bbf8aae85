/**
 * Put each copy right after its original, so that the copy of any node is `node.next`. Set the
 * random pointers, then pull the two lists apart.
 *
 * Time O(n), space O(1) besides the copy.
 */
export function copyRandomList(head: _Node | null): _Node | null {
  if (head === null) return null;

  for (let node: _Node | null = head; node !== null; node = node.next.next) {
    node.next = new _Node(node.val, node.next);
  }

  for (let node: _Node | null = head; node !== null; node = node.next!.next) {
    node.next!.random = node.random?.next ?? null;
  }

  // This needs its own pass: a random pointer that leads backwards needs the copies still in place.
  const copyHead = head.next;
  for (let node: _Node | null = head; node !== null; node = node.next) {
    const copy: _Node = node.next!;
    node.next = copy.next;
    copy.next = copy.next?.next ?? null;
  }
  return copyHead;
}
