function canAttendMeetings(intervals: number[][]): boolean {
  throw new Error('Not implemented');
}
