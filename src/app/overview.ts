// Where the learner stands, as lists and lessons show it. Nothing here writes to the log.
import path from 'node:path';
import { type Lesson, readLessons } from '../engine/library/lessons';
import { byDifficulty, type Choice, chooseNext, inStudyOrder } from './choose';
import type { Desk } from './desk';
import { ALL, applyFilters, type Filters, findChoice, isOnList, studyLists } from './filter';
import { type CommonSlip, commonestSlips } from './slips';
import { dueOf, type Standing, standingsAt, weakest, type Weakness } from './standing';

export interface Overview {
  /** The problems that fit the filters, by number. */
  matching: Standing[];
  /** The same in the order of study, less an interview's: a row would tell their topic. */
  rows: Standing[];
  /** What progress is counted over: those that fit, whatever their status, in the order of study. */
  counted: Standing[];
  lists: { name: string; members: Standing[] }[];
  due: Standing[];
  weaknesses: Weakness[];
  slips: CommonSlip[];
  next?: Choice;
  /** A sentence for each kind of line in the log that did not count. */
  skipped: string[];
}

export async function overviewOf(desk: Desk, filters: Filters): Promise<Overview> {
  const { history, skipped } = desk.progress.read();
  const now = desk.progress.now();
  const standings = await standingsAt(desk, history);
  const inOrder = (some: Standing[]): Standing[] =>
    some.toSorted((a, b) => inStudyOrder(a.problem, b.problem));
  const matching = applyFilters(standings, filters);
  const counted = applyFilters(standings, { ...filters, status: undefined });
  const lists = [...studyLists(desk.problems), ALL].map((name) => ({
    name,
    members: counted.filter(({ problem }) => isOnList(problem, name)),
  }));
  return {
    matching,
    rows: inOrder(matching.filter(({ isInMock }) => !isInMock)),
    counted: inOrder(counted),
    lists: lists.filter(({ members }) => members.length > 0),
    due: dueOf(counted),
    weaknesses: weakest(counted),
    slips: commonestSlips(history, counted),
    next: chooseNext(standings, history, now),
    skipped,
  };
}

/** A lesson with its problems, easiest first. */
export interface LessonProgress extends Lesson {
  problems: Standing[];
}

/** Every lesson in the order of teaching, or only the one that is named. */
export async function lessonsAt(desk: Desk, name?: string): Promise<LessonProgress[]> {
  const all = readLessons();
  const lessons = name === undefined ? all : [findLesson(all, name)];
  const standings = (await standingsAt(desk)).sort((a, b) => byDifficulty(a.problem, b.problem));
  return lessons.map((lesson) => ({
    ...lesson,
    problems: standings.filter(({ patterns }) => patterns.includes(lesson.name)),
  }));
}

function findLesson(lessons: Lesson[], typed: string): Lesson {
  const wanted = typed.toLowerCase() === 'dp' ? 'dynamic programming' : typed.toLowerCase();
  const byTitle = lessons.find(({ title }) => title.toLowerCase() === wanted);
  if (byTitle) return byTitle;
  const name = findChoice(
    'The lesson',
    path.basename(typed, '.md'),
    lessons.map((it) => it.name),
  );
  return lessons.find((it) => it.name === name)!;
}
