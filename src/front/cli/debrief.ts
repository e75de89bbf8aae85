import { readExplanation, unfolded, withoutFolded } from '../../engine/library/explanation';
import type { Problem } from '../../engine/library/problem';
import type { Debriefing, Interview } from '../../app/mock';
import { debriefFacts, scoreText } from '../../report/debrief';
import { renderGrowth } from '../../report/growth';
import { trialJson } from '../../report/json';
import { renderMarkdown } from '../../report/markdown';
import { answersText, MOCK_QUESTIONS } from '../../report/practice';
import {
  indent,
  padEnd,
  paragraphs,
  printable,
  type Style,
  styleFor,
  wrap,
} from '../../report/style';
import { noteLines, trialParagraphs } from '../../report/verdict';
import { print, withQuestions } from './output';

const LABEL_WIDTH = 13;

/** Ctrl-C skips all that are left. */
export async function askQuestions(
  interview: Interview,
  problem: Problem,
  when: 'before' | 'after',
): Promise<void> {
  const questions = await interview.questions(problem, when);
  if (questions.length === 0) return;
  const preface = when === 'before' ? problem.details.statement : `# ${problem.heading}`;
  print(renderMarkdown(preface, styleFor(process.stdout)));
  print(`${when === 'before' ? 'The clock is running. ' : ''}Press Enter to skip a question.\n`);
  await withQuestions(async (ask) => {
    for (const question of questions) {
      interview.answer(problem, question, (await ask(`${MOCK_QUESTIONS[question]} `)) ?? '');
    }
  });
  print('');
}

export function renderScore(interview: Interview, { colors }: Style): string {
  return `${colors.bold('Debrief')} · ${scoreText(interview)}\n`;
}

export function renderDebriefing(
  debriefing: Debriefing,
  { startedAt, root, answers }: { startedAt: number; root: string; answers: boolean },
  style: Style,
): string {
  const { problem, solvedAt, result } = debriefing;
  const { failure } = result;
  const { colors } = style;
  const inner = { ...style, width: style.width - 2 };
  const row = (label: string, value: string): string[] =>
    wrap(value, inner.width - LABEL_WIDTH).map(
      (line, index) => colors.dim(padEnd(index === 0 ? label : '', LABEL_WIDTH)) + line,
    );

  const followUps = (answers ? unfolded : withoutFolded)(readExplanation(problem).followUps ?? '');
  const [pattern] = problem.details.patterns;
  const said = answersText(debriefing);
  const body = paragraphs([
    [
      ...debriefFacts(debriefing, startedAt, root).flatMap(([label, value]) => row(label, value)),
      ...(pattern ? row('pattern', `${pattern}: node kata learn ${pattern}`) : []),
    ],
    said === '' ? [] : wrap(printable(said), inner.width),
    ...(failure?.input === undefined
      ? []
      : trialParagraphs(failure, trialJson(problem, failure, root), inner)),
    renderGrowth(result, root, inner),
    ...result.notes
      .filter(({ kind }) => kind !== 'no-growth')
      .map((note) => noteLines(note, result, root, inner)),
    followUps
      ? [colors.bold('Follow-ups'), ...renderMarkdown(followUps, inner).trimEnd().split('\n')]
      : [],
  ]);
  const mark = solvedAt === undefined ? colors.red('✗') : colors.green('✓');
  const { topic, difficulty } = problem.details;
  const heading = `${mark} ${colors.bold(problem.heading)} · ${topic} · ${difficulty}`;
  return [heading, '', ...indent(body), ''].join('\n');
}
