import { mistakes } from 'interview-kata/spec';

function readsPairsBackwards(numCourses: number, prerequisites: number[][]): number[] {
  const unlocks = Array.from({ length: numCourses }, (): number[] => []);
  const inDegree = new Array<number>(numCourses).fill(0);
  for (const [before, course] of prerequisites) {
    unlocks[before].push(course);
    inDegree[course]++;
  }

  const order = [...inDegree.keys()].filter((course) => inDegree[course] === 0);
  for (const course of order) {
    for (const next of unlocks[course]) {
      inDegree[next]--;
      if (inDegree[next] === 0) order.push(next);
    }
  }
  return order.length === numCourses ? order : [];
}

function returnsAPartialOrder(numCourses: number, prerequisites: number[][]): number[] {
  const unlocks = Array.from({ length: numCourses }, (): number[] => []);
  const inDegree = new Array<number>(numCourses).fill(0);
  for (const [course, before] of prerequisites) {
    unlocks[before].push(course);
    inDegree[course]++;
  }

  const order = [...inDegree.keys()].filter((course) => inDegree[course] === 0);
  for (const course of order) {
    for (const next of unlocks[course]) {
      inDegree[next]--;
      if (inDegree[next] === 0) order.push(next);
    }
  }
  return order;
}

function waitsForOne(numCourses: number, prerequisites: number[][]): number[] {
  const unlocks = Array.from({ length: numCourses }, (): number[] => []);
  const inDegree = new Array<number>(numCourses).fill(0);
  for (const [course, before] of prerequisites) {
    unlocks[before].push(course);
    inDegree[course]++;
  }

  const order = [...inDegree.keys()].filter((course) => inDegree[course] === 0);
  for (const course of order) {
    for (const next of unlocks[course]) {
      if (inDegree[next] > 0) order.push(next);
      inDegree[next] = 0;
    }
  }
  return order.length === numCourses ? order : [];
}

export default mistakes([
  {
    flaw: 'reads [a, b] as "a before b"',
    verdict: 'wrong-answer',
    solution: readsPairsBackwards,
  },
  {
    flaw: 'returns the courses that can be taken, even when a cycle blocks the others',
    verdict: 'wrong-answer',
    solution: returnsAPartialOrder,
  },
  {
    flaw: 'takes a course as soon as one of its prerequisites is done',
    verdict: 'wrong-answer',
    solution: waitsForOne,
  },
]);
