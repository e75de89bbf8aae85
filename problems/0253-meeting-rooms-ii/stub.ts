function minMeetingRooms(intervals: number[][]): number {
  throw new Error('Not implemented');
}
