import {
  acyclicEdges,
  boolean,
  braidEdges,
  edgeList,
  int,
  pathEdges,
  relabelled,
  spec,
  starEdges,
} from 'interview-kata/spec';

export default spec({
  entry: 'canFinish',
  params: {
    numCourses: int(1, 2000),
    prerequisites: edgeList('numCourses', { directed: true, loops: true, length: [0, 5000] }),
  },
  returns: boolean(),
  edges: {
    'no prerequisites': 'numCourses = 1, prerequisites = [] => true',
    'a course requires itself': 'numCourses = 2, prerequisites = [[1,1]] => false',
    'a cycle of three': 'numCourses = 3, prerequisites = [[0,1],[1,2],[2,0]] => false',
    'two routes to one course are no cycle':
      'numCourses = 4, prerequisites = [[1,0],[2,0],[3,1],[3,2]] => true',
    'the cycle is out of reach of course 0':
      'numCourses = 4, prerequisites = [[1,0],[2,3],[3,2]] => false',
    'the cycle runs through neither the first prerequisite nor the last':
      'numCourses = 4, prerequisites = [[0,2],[0,1],[0,3],[1,0]] => false',
    'the pair 1, 11 is not the pair 11, 1':
      'numCourses = 12, prerequisites = [[1,11],[11,1]] => false',
  },
  random(random) {
    const numCourses = random.length(2, 2000);
    const prerequisites = acyclicEdges(numCourses, random.int(1, 2 * numCourses), random);
    if (random.chance(0.5)) {
      // Walk along prerequisites, then tie the end of the walk back to its start.
      const [first] = random.pick(prerequisites);
      let last = first;
      for (let steps = random.pick([0, 1, 2, 3, 9, 9]); steps > 0; steps--) {
        last = prerequisites.find(([course]) => course === last)?.[1] ?? last;
      }
      prerequisites.push([last, first]);
    }
    return { numCourses, prerequisites: random.shuffle(prerequisites) };
  },
  large: {
    'countless routes and no cycle': () => ({ numCourses: 2000, prerequisites: braidEdges(2000) }),
    'one cycle through every course': (random) => ({
      numCourses: 2000,
      prerequisites: relabelled([...pathEdges(2000), [1999, 0]], 2000, random),
    }),
    'one course needs half of the others, and the rest need it': () => ({
      numCourses: 2000,
      prerequisites: starEdges(2000),
    }),
    'the most prerequisites': (random) => ({
      numCourses: 500,
      prerequisites: acyclicEdges(500, 5000, random),
    }),
  },
  growth: {
    n: 'numCourses',
    target: 'n',
    input: (n, random) => ({ numCourses: n, prerequisites: relabelled(pathEdges(n), n, random) }),
    sizes: [16, 32_768],
  },
});
