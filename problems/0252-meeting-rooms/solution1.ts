/**
 * Test every pair. Two meetings clash when each starts before the other ends.
 *
 * Time O(n²), space O(1).
 */
export function canAttendMeetings(intervals: number[][]): boolean {
  for (let first = 0; first < intervals.length; first++) {
    const [start, end] = intervals[first];
    for (let second = first + 1; second < intervals.length; second++) {
      if (start < intervals[second][1] && intervals[second][0] < end) return false;
    }
  }
  return true;
}
