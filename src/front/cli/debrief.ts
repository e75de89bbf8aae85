import { unfolded, withoutFolded } from '../../engine/library/explanation';
import type { Problem } from '../../engine/library/problem';
import type { Debriefing, Interview } from '../../app/mock';
import { debriefFacts, scoreText } from '../../report/debrief';
import { renderGrowth } from '../../report/growth';
import { renderMarkdown } from '../../report/markdown';
import { answersText, MOCK_QUESTIONS } from '../../report/practice';
import { indent, inset, padEnd, paragraphs, printable, styleFor, wrap } from '../../report/style';
import { noteLines, trialLines } from '../../report/verdict';
import { print, withQuestions } from './output';
import { printMarkdown } from './views';

const LABEL_WIDTH = 13;

/** Ctrl-C skips all that are left. */
export async function askQuestions(
  interview: Interview,
  problem: Problem,
  when: 'before' | 'after',
): Promise<void> {
  const questions = await interview.questions(problem, when);
  if (questions.length === 0) return;
  printMarkdown(when === 'before' ? problem.details.statement : `# ${problem.heading}`);
  print(`${when === 'before' ? 'The clock is running. ' : ''}Press Enter to skip a question.\n`);
  await withQuestions(async (ask) => {
    for (const question of questions) {
      interview.answer(problem, question, (await ask(`${MOCK_QUESTIONS[question]} `)) ?? '');
    }
  });
  print('');
}

/** `showsAnswers` is for the follow-up questions. */
export async function printDebrief(
  interview: Interview,
  root: string,
  showsAnswers = false,
): Promise<void> {
  const { colors } = styleFor(process.stdout);
  print(`${colors.bold('Debrief')} · ${scoreText(interview)}\n`);
  for (const problem of interview.problems) {
    const debriefing = await interview.debrief(problem);
    const mark = debriefing.solvedAt === undefined ? colors.red('✗') : colors.green('✓');
    const { topic, difficulty } = problem.details;
    print(`${mark} ${colors.bold(problem.heading)} · ${topic} · ${difficulty}\n`);
    print(`${indent(debriefLines(debriefing, root, showsAnswers)).join('\n')}\n`);
  }
  if (!showsAnswers)
    print('Answer the follow-ups aloud, then compare: node kata mock debrief --answers');
}

function debriefLines(debriefing: Debriefing, root: string, showsAnswers: boolean): string[] {
  const { problem, result, followUps } = debriefing;
  const facts = debriefFacts(debriefing, root);
  const [pattern] = problem.details.patterns;
  if (pattern) facts.push(['pattern', `${pattern}: node kata learn ${pattern}`]);
  const style = inset(styleFor(process.stdout));
  const { colors, width } = style;
  const said = answersText(debriefing);
  const shown = showsAnswers ? unfolded(followUps) : withoutFolded(followUps);
  const asked = renderMarkdown(shown, style).trimEnd();
  return paragraphs([
    facts.flatMap(([label, value]) =>
      wrap(value, width - LABEL_WIDTH).map(
        (line, index) => colors.dim(padEnd(index === 0 ? label : '', LABEL_WIDTH)) + line,
      ),
    ),
    said ? wrap(printable(said), width) : [],
    result.failure?.input === undefined ? [] : trialLines(problem, result.failure, root, style),
    renderGrowth(result, root, style),
    ...result.notes.map((note) => noteLines(note, result, root, style)),
    asked ? [colors.bold('Follow-ups'), ...asked.split('\n')] : [],
  ]);
}
