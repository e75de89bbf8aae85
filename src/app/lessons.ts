import path from 'node:path';
import { type Lesson, readLessons } from '../engine/library/lessons';
import type { Problem } from '../engine/library/problem';
import { UserError } from '../support/errors';
import { byDifficulty } from './choose';
import type { Desk } from './desk';
import { findChoice } from './filter';
import { runningMock } from './progress/history';
import { type Score, scoreOf, situationAt, type Standing } from './standing';

/** A lesson with its problems, easiest first. */
export interface LessonProgress extends Lesson, Score {
  problems: Standing[];
}

/** Every lesson in the order of teaching, or only the named one, which then counts as read. */
export async function lessonsAt(desk: Desk, name?: string): Promise<LessonProgress[]> {
  const { standings, history, now } = await situationAt(desk);
  const lessons = name === undefined ? readLessons() : [findLesson(name)];
  if (name !== undefined) {
    // All of them, since closing only the one that solves the problem would tell its pattern.
    if (runningMock(history, now)) {
      throw new UserError(
        'A lesson could give away the answer to your mock interview. End that first: node kata mock end',
      );
    }
    const [{ name: read }] = lessons;
    if (!history.lessons?.includes(read)) desk.progress.record({ type: 'lesson', name: read });
  }
  standings.sort((a, b) => byDifficulty(a.problem, b.problem));
  return lessons.map((lesson) => {
    const problems = standings.filter(({ patterns }) => patterns.includes(lesson.name));
    return { ...lesson, ...scoreOf(problems), problems };
  });
}

function findLesson(typed: string): Lesson {
  const lessons = readLessons();
  const wanted = typed.toLowerCase() === 'dp' ? 'dynamic programming' : typed.toLowerCase();
  const names = lessons.map(({ name }) => name);
  return (
    lessons.find(({ title }) => title.toLowerCase() === wanted) ??
    lessons[names.indexOf(findChoice('The lesson', path.basename(typed, '.md'), names))]
  );
}

/** A lesson works through the first problem that it links to. */
export function isSolvedIn(lesson: string, { number }: Problem): boolean {
  const { text = '' } = readLessons().find(({ name }) => name === lesson) ?? {};
  return Number(/\]\(\.\.\/problems\/(\d+)/.exec(text)?.[1]) === number;
}
