/**
 * Copy the values out, put them in the right order, and write them back.
 *
 * Time O(n), space O(n).
 */
export function partition(head: ListNode | null, x: number): ListNode | null {
  const less: number[] = [];
  const rest: number[] = [];
  for (let node = head; node !== null; node = node.next) {
    if (node.val < x) less.push(node.val);
    else rest.push(node.val);
  }

  const ordered = less.concat(rest);
  let index = 0;
  for (let node = head; node !== null; node = node.next) node.val = ordered[index++];
  return head;
}
