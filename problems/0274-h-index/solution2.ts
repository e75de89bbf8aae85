/**
 * Binary search on the answer: if h papers have h citations each, every smaller h works too.
 *
 * Time O(n log n), space O(1).
 */
export function hIndex(citations: number[]): number {
  let low = 0;
  let high = citations.length;
  while (low < high) {
    // Round up, or `low = middle` could leave the range as it is.
    const middle = Math.ceil((low + high) / 2);
    let papers = 0;
    for (const count of citations) {
      if (count >= middle) papers++;
    }
    if (papers >= middle) low = middle;
    else high = middle - 1;
  }
  return low;
}
