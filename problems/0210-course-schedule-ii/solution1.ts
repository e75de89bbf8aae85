/**
 * List each course after DFS has listed its prerequisites. A course that is met again while it is
 * still open is on a cycle.
 *
 * Time O(V + E), space O(V + E).
 */
export function findOrder(numCourses: number, prerequisites: number[][]): number[] {
  const needs = Array.from({ length: numCourses }, (): number[] => []);
  for (const [course, before] of prerequisites) needs[course].push(before);
  const state = new Array<'new' | 'open' | 'done'>(numCourses).fill('new');
  const order: number[] = [];

  function take(course: number): boolean {
    if (state[course] !== 'new') return state[course] === 'done';
    state[course] = 'open';
    for (const before of needs[course]) if (!take(before)) return false;
    state[course] = 'done';
    order.push(course);
    return true;
  }

  for (let course = 0; course < numCourses; course++) if (!take(course)) return [];
  return order;
}
