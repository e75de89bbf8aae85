export function goodNodes(root) {
  const queue = [[root, -Infinity]];
  let count = 0;
  while (queue.length > 0) {
    const [node, highest] = queue.shift();
    if (!node) continue;
    if (node.val >= highest) count++;
    const next = Math.max(highest, node.val);
    queue.push([node.left, next], [node.right, next]);
  }
  return count;
}
