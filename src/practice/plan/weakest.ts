import { type Grade, gradeOf } from '../review/grade';
import type { Standing } from './standing';

const SHOWN_TOPICS = 3;

export interface Weakness {
  topic: string;
  /** How many problems were a struggle the last time, out of those that can tell. */
  struggled: number;
  tried: number;
}

export function weakestTopics(standings: Standing[]): Weakness[] {
  const topics = new Map<string, Weakness>();
  for (const { problem, round, solves } of standings) {
    // A round under way can already show a struggle, but not yet a success.
    const grade = round && isStruggle(gradeOf(round)) ? gradeOf(round) : solves.at(-1)?.grade;
    if (!grade) continue;
    const { topic } = problem.details;
    const tally = topics.get(topic) ?? { topic, struggled: 0, tried: 0 };
    tally.tried++;
    if (isStruggle(grade)) tally.struggled++;
    topics.set(topic, tally);
  }
  // One more in the divisor ranks 3 of 4 above 1 of 1, which is thin evidence.
  const weight = ({ struggled, tried }: Weakness): number => struggled / (tried + 1);
  return [...topics.values()]
    .filter(({ struggled }) => struggled > 0)
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, SHOWN_TOPICS);
}

function isStruggle(grade: Grade): boolean {
  return grade === 'again' || grade === 'hard';
}
