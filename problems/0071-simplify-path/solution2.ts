/**
 * Keep the names from the root to the current directory on a stack.
 *
 * Time O(n), space O(n).
 */
export function simplifyPath(path: string): string {
  const names: string[] = [];
  for (const part of path.split('/')) {
    // At the root the stack is empty, and pop does nothing.
    if (part === '..') names.pop();
    else if (part !== '' && part !== '.') names.push(part);
  }
  return `/${names.join('/')}`;
}
