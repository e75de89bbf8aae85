/**
 * Kahn's algorithm: keep taking a course that has no prerequisites left.
 *
 * Time O(V + E), space O(V + E).
 */
export function findOrder(numCourses: number, prerequisites: number[][]): number[] {
  const unlocks = Array.from({ length: numCourses }, (): number[] => []);
  const inDegree = new Array<number>(numCourses).fill(0);
  for (const [course, before] of prerequisites) {
    unlocks[before].push(course);
    inDegree[course]++;
  }

  const order = [...inDegree.keys()].filter((course) => inDegree[course] === 0);
  // The order is also the queue: the loop reaches the courses that are pushed while it runs.
  for (const course of order) {
    for (const next of unlocks[course]) {
      inDegree[next]--;
      if (inDegree[next] === 0) order.push(next);
    }
  }
  return order.length === numCourses ? order : [];
}
