import {
  acyclicEdges,
  array,
  braidEdges,
  edgeList,
  int,
  pathEdges,
  range,
  relabelled,
  spec,
} from 'interview-kata/spec';

export default spec({
  entry: 'findOrder',
  params: { numCourses: int(1, 2000), prerequisites: edgeList('numCourses', { directed: true }) },
  returns: array(int()),
  check(order, expected, { numCourses, prerequisites }) {
    if (expected.length === 0) {
      return order.length === 0 ? undefined : 'No order is possible, so the answer must be empty.';
    }
    const places = new Map(order.map((course, place) => [course, place]));
    const missing = range(numCourses).find((course) => !places.has(course));
    if (missing !== undefined) return `An order is possible, and course ${missing} is missing.`;
    if (order.length > numCourses) return 'The order must list each course once, and nothing else.';
    const broken = prerequisites.find(
      ([course, before]) => places.get(course)! < places.get(before)!,
    );
    return broken && `Course ${broken[0]} comes before its prerequisite ${broken[1]}.`;
  },
  edges: {
    'a course is in no pair': 'numCourses = 3, prerequisites = [[0,1]] => [1,2,0]',
    'two courses need each other': 'numCourses = 2, prerequisites = [[0,1],[1,0]] => []',
    'a cycle behind a course that can be taken':
      'numCourses = 3, prerequisites = [[1,0],[1,2],[2,1]] => []',
    'a short route and a long route to one course':
      'numCourses = 3, prerequisites = [[1,0],[2,0],[1,2]] => [0,2,1]',
  },
  random(random) {
    const numCourses = random.length(2, 30);
    const prerequisites = acyclicEdges(numCourses, random.int(1, 2 * numCourses), random);
    if (random.chance(0.3)) {
      // Walk along prerequisites, then tie the end of the walk back to its start.
      const [first] = random.pick(prerequisites);
      let last = first;
      for (let steps = random.pick([1, 2, 9]); steps > 0; steps--) {
        last = prerequisites.find(([course]) => course === last)?.[1] ?? last;
      }
      prerequisites.push([last, first]);
    }
    return { numCourses, prerequisites: random.shuffle(prerequisites) };
  },
  large: {
    'countless routes and no cycle': () => ({ numCourses: 2000, prerequisites: braidEdges(2000) }),
    'one chain, rising': () => ({
      numCourses: 2000,
      prerequisites: pathEdges(2000).map(([a, b]) => [b, a]),
    }),
    'one cycle through every course': (random) => ({
      numCourses: 2000,
      prerequisites: relabelled([...pathEdges(2000), [1999, 0]], 2000, random),
    }),
    'one course needs all the others': () => ({
      numCourses: 2000,
      prerequisites: range(1999, 1).map((other) => [0, other]),
    }),
    'all the others need one course': () => ({
      numCourses: 2000,
      prerequisites: range(1999).map((other) => [other, 1999]),
    }),
    'many prerequisites': (random) => ({
      numCourses: 500,
      prerequisites: acyclicEdges(500, 2e4, random),
    }),
  },
  growth: {
    n: 'numCourses',
    target: 'n',
    input: (n, random) => ({ numCourses: n, prerequisites: relabelled(pathEdges(n), n, random) }),
    sizes: [16, 32_768],
  },
});
