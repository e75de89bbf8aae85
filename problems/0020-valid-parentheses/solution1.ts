/**
 * Delete pairs that have nothing between them until none is left.
 *
 * Time O(n²), space O(n).
 */
export function isValid(s: string): boolean {
  let rest = s;
  let lengthBefore: number;
  do {
    lengthBefore = rest.length;
    rest = rest.replaceAll('()', '').replaceAll('[]', '').replaceAll('{}', '');
  } while (rest.length < lengthBefore);
  return rest === '';
}
