/**
 * Hand out rooms in order of start. A heap of end times shows the room that is free soonest; open a
 * new one only if even that is still busy.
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
