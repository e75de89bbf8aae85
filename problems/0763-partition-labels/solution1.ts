/**
 * Each letter spans from its first place to its last. Merge the spans that overlap.
 *
 * Time O(n), space O(1): there are at most 26 spans.
 */
export function partitionLabels(s: string): number[] {
  const spans = new Map<string, { first: number; last: number }>();
  for (let index = 0; index < s.length; index++) {
    const span = spans.get(s[index]);
    if (span) span.last = index;
    else spans.set(s[index], { first: index, last: index });
  }

  const parts: { first: number; last: number }[] = [];
  // A map keeps the order of insertion, so the spans are already sorted by their start.
  for (const span of spans.values()) {
    const previous = parts.at(-1);
    if (previous && span.first < previous.last) previous.last = Math.max(previous.last, span.last);
    else parts.push(span);
  }
  return parts.map(({ first, last }) => last - first + 1);
}
