/**
 * Kahn's topological sort: take any course with no unmet prerequisite, which may make others
 * available. The answer is true exactly when every course gets taken.
 *
 * Time O(V + E), space O(V + E), for V courses and E prerequisites.
 */
export function canFinish(numCourses: number, prerequisites: number[][]): boolean {
  const unlocks = Array.from({ length: numCourses }, (): number[] => []);
  const waitsFor = new Array<number>(numCourses).fill(0);
  for (const [course, prerequisite] of prerequisites) {
    unlocks[prerequisite].push(course);
    waitsFor[course]++;
  }

  const order = [...waitsFor.keys()].filter((course) => waitsFor[course] === 0);
  for (const course of order) {
    for (const next of unlocks[course]) {
      waitsFor[next]--;
      if (waitsFor[next] === 0) order.push(next);
    }
  }
  return order.length === numCourses;
}
