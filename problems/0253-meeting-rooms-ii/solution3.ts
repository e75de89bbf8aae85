/**
 * Sort the starts and the ends apart. At each start, the rooms in use are the meetings that have
 * started minus those that have ended.
 *
 * Time O(n log n), space O(n).
 */
export function minMeetingRooms(intervals: number[][]): number {
  const starts = intervals.map(([start]) => start).sort((a, b) => a - b);
  const ends = intervals.map(([, end]) => end).sort((a, b) => a - b);

  let rooms = 0;
  let started = 0;
  let ended = 0;
  for (const start of starts) {
    started++;
    while (ends[ended] <= start) ended++;
    rooms = Math.max(rooms, started - ended);
  }
  return rooms;
}
