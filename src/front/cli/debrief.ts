import { readExplanation, unfolded, withoutFolded } from '../../engine/library/explanation';
import type { Problem } from '../../engine/library/problem';
import type { Debriefing, Interview } from '../../app/mock';
import { minutesAndSeconds } from '../../app/time';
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
import { noteLines, trialParagraphs, VERDICT_NAMES, verdictName } from '../../report/verdict';
import { displayPath } from '../../support/files';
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
  const { startedAt, deadline, endedAt = deadline, submissions } = interview.state;
  const total = interview.problems.length;
  const solved = total - interview.unsolved().length;
  const lastAccepted = submissions.findLast(({ verdict }) => verdict === 'accepted');
  const stoppedAt =
    solved === total && lastAccepted ? lastAccepted.at : Math.min(endedAt, deadline);
  const [used, allowed] = [stoppedAt, deadline].map((at) => minutesAndSeconds(at - startedAt));
  const why = stoppedAt === deadline ? 'Time is up. ' : '';
  return `${colors.bold('Debrief')} · ${why}Solved ${solved} of ${total} in ${used} of ${allowed}.\n`;
}

export function renderDebriefing(
  debriefing: Debriefing,
  { startedAt, root, answers }: { startedAt: number; root: string; answers: boolean },
  style: Style,
): string {
  const { problem, submissions, solvedAt, result } = debriefing;
  const { failure } = result;
  const { colors } = style;
  const inner = { ...style, width: style.width - 2 };
  const clock = (at: number): string => minutesAndSeconds(at - startedAt);
  const row = (label: string, value: string): string[] =>
    wrap(value, inner.width - LABEL_WIDTH).map(
      (line, index) => colors.dim(padEnd(index === 0 ? label : '', LABEL_WIDTH)) + line,
    );

  const verdicts = submissions.map(
    ({ at, verdict }) => `${VERDICT_NAMES[verdict]} at ${clock(at)}`,
  );
  const followUps = (answers ? unfolded : withoutFolded)(readExplanation(problem).followUps ?? '');
  const [pattern] = problem.details.patterns;
  const said = answersText(debriefing);
  const body = paragraphs([
    [
      ...row('time', solvedAt === undefined ? 'not solved' : `solved at ${clock(solvedAt)}`),
      ...row(
        'submissions',
        verdicts.length > 0 ? `${verdicts.length}: ${verdicts.join(', ')}` : 'none',
      ),
      ...row(
        'your file',
        `${verdictName(result)} as it stands, in ${displayPath(result.file, root)}`,
      ),
      ...row('growth', growthSummary(debriefing)),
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

function growthSummary({ result, target }: Debriefing): string {
  if (!target) return 'not measured: this problem has no inputs of rising size';
  if (!result.growth) return `not measured until the small cases pass; the target is ${target}`;
  if (result.growth.kind === 'reach') return 'the target is exponential, so sizes are compared';
  if (result.growth.isSlower) return 'slower than the target';
  return result.growth.expected ? 'as fast as an interview expects' : 'no slower than the target';
}
