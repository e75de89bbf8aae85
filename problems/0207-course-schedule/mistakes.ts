import { mistakes } from 'interview-kata/spec';

function needsOf(numCourses: number, prerequisites: number[][]): number[][] {
  const needs = Array.from({ length: numCourses }, (): number[] => []);
  for (const [course, prerequisite] of prerequisites) needs[course].push(prerequisite);
  return needs;
}

function onlyMutualPairs(_numCourses: number, prerequisites: number[][]): boolean {
  const pairs = new Set(prerequisites.map(String));
  return prerequisites.every(([a, b]) => !pairs.has(`${b},${a}`));
}

function anyRevisitIsACycle(numCourses: number, prerequisites: number[][]): boolean {
  const needs = needsOf(numCourses, prerequisites);
  function canTake(course: number, seen: Set<number>): boolean {
    if (seen.has(course)) return false;
    seen.add(course);
    return needs[course].every((next) => canTake(next, seen));
  }
  return needs.every((_, course) => canTake(course, new Set()));
}

function startsOnlyAtZero(numCourses: number, prerequisites: number[][]): boolean {
  const needs = needsOf(numCourses, prerequisites);
  const isCleared = new Map<number, boolean>();
  function canTake(course: number): boolean {
    if (!isCleared.has(course)) {
      isCleared.set(course, false);
      isCleared.set(course, needs[course].every(canTake));
    }
    return isCleared.get(course)!;
  }
  return canTake(0);
}

function forgetsClearedCourses(numCourses: number, prerequisites: number[][]): boolean {
  const needs = needsOf(numCourses, prerequisites);
  const isOnPath = new Array<boolean>(numCourses).fill(false);
  function canTake(course: number): boolean {
    if (isOnPath[course]) return false;
    isOnPath[course] = true;
    const isPossible = needs[course].every(canTake);
    isOnPath[course] = false;
    return isPossible;
  }
  return needs.every((_, course) => canTake(course));
}

export default mistakes([
  {
    flaw: 'looks only for courses that require each other directly, and misses longer cycles',
    verdict: 'wrong-answer',
    solution: onlyMutualPairs,
  },
  {
    flaw: 'treats any second visit to a course as a cycle, though two routes may simply meet',
    verdict: 'wrong-answer',
    solution: anyRevisitIsACycle,
  },
  { flaw: 'searches only from course 0', verdict: 'wrong-answer', solution: startsOnlyAtZero },
  {
    flaw: 'does not remember which courses it has cleared, and so walks every route to each one',
    verdict: 'time-limit',
    solution: forgetsClearedCourses,
  },
]);
