import { readExplanation, unfolded, withoutFolded } from '../../engine/library/explanation';
import type { Debriefing, Interview } from '../../app/mock';
import { minutesAndSeconds } from '../../app/time';
import { renderGrowth } from '../../report/growth';
import { trialJson } from '../../report/json';
import { renderMarkdown } from '../../report/markdown';
import { indent, padEnd, paragraphs, type Style, wrap } from '../../report/style';
import { noteLines, trialParagraphs, VERDICT_NAMES, verdictName } from '../../report/verdict';
import { displayPath } from '../../support/files';

const LABEL_WIDTH = 13;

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
