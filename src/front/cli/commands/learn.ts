import { Kata } from '../../../app/kata';
import type { LessonProgress } from '../../../app/overview';
import { renderMarkdown } from '../../../report/markdown';
import { fit, padEnd, padStart, paragraphs, type Style, styleFor } from '../../../report/style';
import { print } from '../output';
import { problemRows, progressRow } from '../rows';

const NAME_WIDTH = 27;

export async function learn(words: string[]): Promise<number> {
  const kata = new Kata();
  const name = words.length > 0 ? words.join(' ') : undefined;
  const lessons = await kata.lessons(name);
  const style = styleFor(process.stdout);
  const groups =
    name === undefined
      ? [
          lessons.map((it) => lessonRow(it, style)),
          [`For one of them: node kata learn ${lessons[0].name}`],
        ]
      : lessonParagraphs(lessons[0], kata.now(), style);
  print(paragraphs(groups).join('\n'));
  return 0;
}

function lessonRow({ name, summary, problems }: LessonProgress, { colors, width }: Style): string {
  const solved = problems.filter(({ solves }) => solves.length > 0).length;
  const score = padStart(problems.length > 0 ? `${solved}/${problems.length}` : '', 5);
  const start = `${colors.bold(padEnd(name, NAME_WIDTH))} ${score}  `;
  return (start + colors.dim(fit(summary, width - NAME_WIDTH - 8))).trimEnd();
}

function lessonParagraphs(lesson: LessonProgress, now: number, style: Style): string[][] {
  const text = [renderMarkdown(lesson.text, style).trimEnd()];
  if (!lesson.isPattern) return [text];
  const { problems } = lesson;
  return [
    text,
    [progressRow('Its problems', problems, style), ...problemRows(problems, now, style)],
    [`To practise: node kata next --pattern ${lesson.name}`],
  ];
}
