/**
 * Follow prerequisites depth first. Coming back to a course that is still on the current path is a
 * cycle; a course that has been cleared once need not be explored again.
 *
 * Time O(V + E), space O(V + E), for V courses and E prerequisites.
 */
export function canFinish(numCourses: number, prerequisites: number[][]): boolean {
  const needs = Array.from({ length: numCourses }, (): number[] => []);
  for (const [course, prerequisite] of prerequisites) needs[course].push(prerequisite);

  const state = new Array<'new' | 'on path' | 'cleared'>(numCourses).fill('new');
  function canTake(course: number): boolean {
    if (state[course] !== 'new') return state[course] === 'cleared';
    state[course] = 'on path';
    if (!needs[course].every(canTake)) return false;
    state[course] = 'cleared';
    return true;
  }

  return needs.every((_, course) => canTake(course));
}
