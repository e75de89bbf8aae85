/**
 * Find the first ".." and delete it with the name before it, until none is left.
 *
 * Time O(n²), space O(n).
 */
export function simplifyPath(path: string): string {
  const parts = path.split('/').filter((part) => part !== '' && part !== '.');
  for (let up = parts.indexOf('..'); up !== -1; up = parts.indexOf('..')) {
    if (up === 0) parts.shift();
    else parts.splice(up - 1, 2);
  }
  return `/${parts.join('/')}`;
}
