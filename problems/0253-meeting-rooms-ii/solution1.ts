/**
 * The busiest moment is the start of some meeting, so count the meetings under way at each start.
 *
 * Time O(n²), space O(1).
 */
export function minMeetingRooms(intervals: number[][]): number {
  let rooms = 0;
  for (const [moment] of intervals) {
    let underWay = 0;
    for (const [start, end] of intervals) if (start <= moment && moment < end) underWay++;
    rooms = Math.max(rooms, underWay);
  }
  return rooms;
}
