// The rows that `list`, `learn` and `plan` share.
import type { Standing, Status, Weakness } from '../../app/standing';
import { relativeDay } from '../../app/time';
import { bar, fit, indent, padEnd, padStart, type Style } from '../../report/style';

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
  const { problem, status, dueAt = now } = standing;
  const { title, difficulty, draft } = problem.details;
  const paint = { new: colors.dim, started: colors.cyan, solved: colors.green, due: colors.yellow };
  const states = {
    new: '',
    started: 'started',
    solved: `review ${relativeDay(dueAt, now)}`,
    due: 'due',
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

export function weaknessLines(title: string, weaknesses: Weakness[], { colors }: Style): string[] {
  const rows = weaknesses.map(
    ({ name, struggled, tried }) => `${name}: ${struggled} of ${tried} took a struggle`,
  );
  return rows.length > 0 ? [colors.bold(title), ...indent(rows)] : [];
}
