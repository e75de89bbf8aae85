/**
 * Count the decodings of each prefix. Its last letter takes one digit or two, so only the two
 * previous counts matter.
 *
 * Time O(n), space O(1).
 */
export function numDecodings(s: string): number {
  let twoBack = 1;
  let oneBack = s[0] === '0' ? 0 : 1;
  for (let index = 1; index < s.length; index++) {
    const pair = Number(s[index - 1]) * 10 + Number(s[index]);
    let ways = 0;
    if (s[index] !== '0') ways += oneBack;
    if (pair >= 10 && pair <= 26) ways += twoBack;
    twoBack = oneBack;
    oneBack = ways;
  }
  return oneBack;
}
