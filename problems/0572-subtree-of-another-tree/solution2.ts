/**
 * Write both trees in preorder, with a marker for each missing child. A subtree's text is then a
 * substring of the whole tree's text.
 *
 * Time O(n · m) at worst, for the substring search; space O(n + m), for trees of n and m nodes.
 */
export function isSubtree(root: TreeNode | null, subRoot: TreeNode | null): boolean {
  return preorderText(root).includes(preorderText(subRoot));
}

function preorderText(node: TreeNode | null): string {
  // The comma comes first, so that 2 cannot match the end of 12.
  return node ? `,${node.val}${preorderText(node.left)}${preorderText(node.right)}` : ',#';
}
