/**
 * Sort the starts and the ends separately. At each start, the number of rooms in use is the number
 * of meetings that have started minus the number that have ended.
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
