import { packageRoot } from '#bootstrap/sources';
import { readApproaches } from '../../src/engine/library/explanation';
import { listProblems } from '../../src/engine/library/problem';
import { workspaceAt } from '../../src/engine/library/workspace';

const problems = listProblems(workspaceAt(packageRoot));
const approachesOf = (number: number) =>
  readApproaches(problems.find((it) => it.number === number)!);

test('each reference has its own name, patterns, idea and cost', () => {
  expect(approachesOf(322)[1]).toMatchObject({
    number: 2,
    name: 'breadth-first search',
    patterns: ['bfs'],
    idea: expect.stringMatching(/^Search breadth first.*cannot\.$/),
    cost: 'Time O(amount · k), space O(amount), for k kinds of coin.',
    fallsShort: false,
  });
  expect(approachesOf(322)[2].patterns).toEqual(['knapsack', 'dynamic-programming']);
});

test('every shipped reference has an idea and a cost', () => {
  const lacking = problems
    .flatMap(readApproaches)
    .filter(({ idea, cost }) => !idea || !/^Time O\([^*]*\.$/.test(cost));
  expect(lacking).toEqual([]);
});
