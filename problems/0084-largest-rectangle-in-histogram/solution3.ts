/**
 * Keep a monotonic stack of bars with increasing heights. When a bar is popped, both limits of its
 * rectangle are known: the bar below it on the stack and the bar that popped it.
 *
 * Time O(n), space O(n).
 */
export function largestRectangleArea(heights: number[]): number {
  const rising: number[] = [];
  let largest = 0;
  for (let right = 0; right <= heights.length; right++) {
    // An extra bar of height 0 after the last one empties the stack.
    const incoming = right < heights.length ? heights[right] : 0;
    while (rising.length > 0 && heights[rising.at(-1)!] >= incoming) {
      const height = heights[rising.pop()!];
      const left = rising.at(-1) ?? -1;
      largest = Math.max(largest, height * (right - left - 1));
    }
    rising.push(right);
  }
  return largest;
}
