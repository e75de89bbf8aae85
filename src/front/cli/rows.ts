// The rows that `list`, `learn` and `plan` share.
import type { Choice } from '../../app/choose';
import type { Overview } from '../../app/overview';
import type { Standing, Status } from '../../app/standing';
import { relativeDay } from '../../app/time';
import { slipText, weaknessText } from '../../report/practice';
import {
  bar,
  fit,
  indent,
  padEnd,
  padStart,
  paragraphs,
  type Style,
  wrap,
} from '../../report/style';

const MARKS: Record<Status, string> = { new: '·', started: '…', solved: '✓', due: '↻' };
const LABEL_WIDTH = 26;
/** What a problem's row needs besides its title. */
const ROW_WIDTH = 37;

export function progressRow(label: string, members: Standing[], { colors, width }: Style): string {
  const solved = members.filter(({ solves }) => solves.length > 0).length;
  const drawn = bar(solved, members.length, Math.max(4, Math.min(20, width - LABEL_WIDTH - 9)));
  return `${colors.bold(padEnd(label, LABEL_WIDTH))} ${drawn} ${solved}/${members.length}`;
}

export function problemRows(standings: Standing[], now: number, style: Style): string[] {
  const longest = Math.max(...standings.map(({ problem }) => problem.details.title.length));
  const titleWidth = Math.max(12, Math.min(longest, style.width - ROW_WIDTH));
  return standings.map((it) => problemRow(it, titleWidth, now, style));
}

function problemRow(
  standing: Standing,
  titleWidth: number,
  now: number,
  { colors }: Style,
): string {
  const { problem, status, comesAs, dueAt = now } = standing;
  const { title, difficulty, draft } = problem.details;
  const paint = { new: colors.dim, started: colors.cyan, solved: colors.green, due: colors.yellow };
  const states = {
    new: '',
    started: 'started',
    solved: `review ${relativeDay(dueAt, now)}`,
    due: comesAs === 'card' ? 'due as a card' : 'due',
  };
  const remarks = [states[status], draft && 'draft'].filter(Boolean).join(', ');
  const cells = [
    `  ${paint[status](MARKS[status])} ${padStart(String(problem.number), 4)}`,
    padEnd(fit(title, titleWidth), titleWidth),
    padEnd(difficulty, 6),
    remarks && paint[status](remarks),
  ];
  return cells.join('  ').trimEnd();
}

/** The weakest patterns and the commonest slips, each with its lesson. */
export function troubleLines(
  { weaknesses, slips }: Pick<Overview, 'weaknesses' | 'slips'>,
  { colors, width }: Style,
): string[] {
  const section = (title: string, rows: [text: string, lesson?: string][]): string[] => {
    const lines = rows.flatMap(([text, lesson]) => [
      ...wrap(text, width - 2),
      ...(lesson ? [colors.dim(`  node kata learn ${lesson}`)] : []),
    ]);
    return lines.length > 0 ? [colors.bold(title), ...indent(lines)] : [];
  };
  return paragraphs([
    section(
      'Weakest patterns',
      weaknesses.map((it) => [weaknessText(it), it.name]),
    ),
    section(
      'Commonest slips',
      slips.map((it) => [slipText(it), it.lesson]),
    ),
  ]);
}

export function nextLines(next?: Choice): string[] {
  return next ? [`"node kata next" opens ${next.problem.heading}.`] : [];
}
