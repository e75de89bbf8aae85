function canFinish(numCourses: number, prerequisites: number[][]): boolean {
  throw new Error('Not implemented');
}
