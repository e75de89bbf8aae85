const CLOSER_OF = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
]);

/**
 * The bracket opened last must close first, so keep a stack of the expected closing brackets.
 *
 * Time O(n), space O(n).
 */
export function isValid(s: string): boolean {
  const owed: string[] = [];
  for (const bracket of s) {
    const closer = CLOSER_OF.get(bracket);
    if (closer !== undefined) owed.push(closer);
    else if (owed.pop() !== bracket) return false;
  }
  return owed.length === 0;
}
