// Problems, lessons and the plan, as the page shows them.
import { statSync } from 'node:fs';
import type { AttemptText } from '../../app/attempt-text';
import type { Kata } from '../../app/kata';
import type { LessonProgress } from '../../app/overview';
import type { Standing } from '../../app/standing';
import { relativeDay } from '../../app/time';
import type { Problem } from '../../engine/library/problem';
import { decodeText, readText } from '../../support/decode';
import type { FileText, LessonRow, ProblemRow, ProblemView } from '../workbench/contract';

export function problemRow(standing: Standing, now: number): ProblemRow {
  const { problem, patterns, status, dueAt = now } = standing;
  const { title, titleZh, difficulty, topic, lists } = problem.details;
  const remark = status === 'solved' ? `review ${relativeDay(dueAt, now)}` : status;
  const { number } = problem;
  return { number, title, titleZh, difficulty, topic, lists, patterns, status, remark };
}

export function scoreOf(standings: Standing[]): { solved: number; total: number } {
  const solved = standings.filter(({ solves }) => solves.length > 0);
  return { solved: solved.length, total: standings.length };
}

export function lessonRow({ name, title, summary, problems }: LessonProgress): LessonRow {
  return { name, title, summary, ...scoreOf(problems) };
}

export async function problemView(kata: Kata, problem: Problem): Promise<ProblemView> {
  const { difficulty, statement } = problem.details;
  const { status, round, comesAs, isInMock } = await kata.standing(problem);
  const attempts = await kata.attempts(problem);
  return {
    heading: problem.heading,
    difficulty,
    status,
    awaitsReview: status === 'due' && comesAs === 'solve' && !round && attempts.length > 0,
    isInMock,
    notes: { markdown: isInMock ? '' : kata.notes(problem).text },
    markdown: statement.replace(/^# .*\n/, ''),
    examples: await kata.exampleInputs(problem),
    hints: (isInMock ? [] : kata.hintsSoFar(problem)).map(({ title, text }) => ({
      title,
      markdown: text,
    })),
    earlier: isInMock ? [] : earlierAttempts(kata, problem, attempts),
  };
}

function earlierAttempts(kata: Kata, problem: Problem, files: string[]): ProblemView['earlier'] {
  const archived = kata.archive(problem).map(({ at, files }, index) => ({
    at,
    place: index + 1,
    files: [...files].map(([file, bytes]) => ({ name: kata.show(file), text: decodeText(bytes) })),
  }));
  const present = files.map((file) => ({
    at: statSync(file).mtimeMs,
    files: [{ name: kata.show(file), text: readText(file) }],
  }));
  return [...archived, ...present].sort((a, b) => b.at - a.at);
}

export function fileText(kata: Kata, attempt: AttemptText): FileText {
  return { ...attempt, file: kata.show(attempt.file) };
}
