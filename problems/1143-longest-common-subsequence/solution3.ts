/**
 * Fill the table of answers for prefixes a row at a time, keeping only the row above.
 *
 * Time O(m · n), space O(n).
 */
export function longestCommonSubsequence(text1: string, text2: string): number {
  let above = new Array<number>(text2.length + 1).fill(0);
  for (const letter of text1) {
    const row = [0];
    for (let j = 1; j <= text2.length; j++) {
      row.push(letter === text2[j - 1] ? above[j - 1] + 1 : Math.max(above[j], row[j - 1]));
    }
    above = row;
  }
  return above[text2.length];
}
