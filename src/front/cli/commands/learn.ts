import path from 'node:path';
import { type Lesson, readLessons } from '../../../engine/library/lessons';
import { byDifficulty } from '../../../app/choose';
import { Desk } from '../../../app/desk';
import { findChoice } from '../../../app/filter';
import { type Standing, standingsAt } from '../../../app/standing';
import { renderMarkdown } from '../../../report/markdown';
import { fit, padEnd, padStart, paragraphs, type Style, styleFor } from '../../../report/style';
import { print } from '../output';
import { problemRows, progressRow } from '../rows';

const NAME_WIDTH = 27;

export async function learn(words: string[]): Promise<number> {
  const desk = new Desk();
  const lessons = readLessons();
  const lesson = words.length > 0 ? findLesson(lessons, words.join(' ')) : undefined;
  const standings = await standingsAt(desk);
  const problemsOf = ({ name }: Lesson): Standing[] =>
    standings.filter(({ patterns }) => patterns.includes(name));
  const style = styleFor(process.stdout);
  const groups = lesson
    ? lessonParagraphs(lesson, problemsOf(lesson), desk.progress.now(), style)
    : [
        lessons.map((it) => lessonRow(it, problemsOf(it), style)),
        [`For one of them: node kata learn ${lessons[0].name}`],
      ];
  print(paragraphs(groups).join('\n'));
  return 0;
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

function lessonRow(
  { name, summary }: Lesson,
  problems: Standing[],
  { colors, width }: Style,
): string {
  const solved = problems.filter(({ solves }) => solves.length > 0).length;
  const score = padStart(problems.length > 0 ? `${solved}/${problems.length}` : '', 5);
  const start = `${colors.bold(padEnd(name, NAME_WIDTH))} ${score}  `;
  return (start + colors.dim(fit(summary, width - NAME_WIDTH - 8))).trimEnd();
}

function lessonParagraphs(
  lesson: Lesson,
  problems: Standing[],
  now: number,
  style: Style,
): string[][] {
  const text = [renderMarkdown(lesson.text, style).trimEnd()];
  if (!lesson.isPattern) return [text];
  const sorted = problems.toSorted((a, b) => byDifficulty(a.problem, b.problem));
  return [
    text,
    [progressRow('Its problems', problems, style), ...problemRows(sorted, now, style)],
    [`To practise: node kata next --pattern ${lesson.name}`],
  ];
}
