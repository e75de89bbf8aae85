/**
 * Go through the day in order: each meeting must start no earlier than the one before it ends.
 *
 * Time O(n log n), space O(n).
 */
export function canAttendMeetings(intervals: number[][]): boolean {
  const meetings = intervals.toSorted((a, b) => a[0] - b[0]);
  for (let index = 1; index < meetings.length; index++) {
    if (meetings[index][0] < meetings[index - 1][1]) return false;
  }
  return true;
}
