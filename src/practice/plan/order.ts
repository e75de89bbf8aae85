import { DIFFICULTIES } from '../../library/front-matter';
import type { Problem } from '../../library/problem';

/** Each topic leans on those before it. A topic that is not here comes after them all. */
const TOPICS = [
  'Arrays & Hashing',
  'Two Pointers',
  'Sliding Window',
  'Stack',
  'Binary Search',
  'Linked List',
  'Trees',
  'Tries',
  'Heap / Priority Queue',
  'Backtracking',
  'Graphs',
  'Advanced Graphs',
  '1-D Dynamic Programming',
  '2-D Dynamic Programming',
  'Greedy',
  'Intervals',
  'Math & Geometry',
  'Bit Manipulation',
];

function topicRank({ details }: Problem): number {
  return TOPICS.includes(details.topic) ? TOPICS.indexOf(details.topic) : TOPICS.length;
}

export function byDifficulty(a: Problem, b: Problem): number {
  return DIFFICULTIES.indexOf(a.details.difficulty) - DIFFICULTIES.indexOf(b.details.difficulty);
}

/** Topic by topic, and the easier problems first within each. */
export function inStudyOrder(a: Problem, b: Problem): number {
  const [first, second] = [a.details.topic, b.details.topic];
  return (
    topicRank(a) - topicRank(b) ||
    Number(first > second) - Number(first < second) ||
    byDifficulty(a, b) ||
    a.number - b.number
  );
}
