/**
 * Assign rooms in order of start. A min-heap of end times gives the room that is free first. Open a
 * new room only if that one is still busy.
 *
 * Time O(n log n), space O(n).
 */
export function minMeetingRooms(intervals: number[][]): number {
  const freeAt = new MinPriorityQueue<number>();
  for (const [start, end] of intervals.toSorted((a, b) => a[0] - b[0])) {
    if (!freeAt.isEmpty() && freeAt.front()! <= start) freeAt.dequeue();
    freeAt.enqueue(end);
  }
  return freeAt.size();
}
