import {
  ALL,
  applyFilters,
  chooseNext,
  type Filters,
  inStudyOrder,
  isOnList,
  studyLists,
} from '../../practice/choose';
import { Desk } from '../../practice/desk';
import {
  dueOf,
  type Standing,
  standingsAt,
  type Status,
  weakestTopics,
} from '../../practice/standing';
import { relativeDay } from '../../practice/time';
import {
  bar,
  fit,
  indent,
  padEnd,
  padStart,
  paragraphs,
  type Style,
  styleFor,
} from '../../report/style';
import { print, printJson, warn, warnIfUnsaved } from '../output';

export async function list({ json, ...filters }: Filters & { json?: boolean }): Promise<number> {
  const desk = new Desk();
  const { history, skipped } = desk.progress.read();
  const standings = await standingsAt(desk, history);
  const shown = applyFilters(standings, filters);

  if (json) {
    printJson(shown.map(toJson));
  } else {
    const now = desk.progress.now();
    const counted = applyFilters(standings, { ...filters, status: undefined });
    const lists = [...studyLists(desk.problems), ALL];
    print(renderListing({ shown, counted, lists, now }, styleFor(process.stdout)));
    const next = chooseNext(standings, history.studyList, now);
    if (next) print(`"node kata next" opens ${next.problem.heading}.`);
  }
  skipped.forEach(warn);
  warnIfUnsaved(desk);
  return 0;
}

function toJson({ problem, status, dueAt }: Standing): object {
  const { number, slug } = problem;
  const { title, difficulty, topic, lists, draft } = problem.details;
  const due = dueAt === undefined ? undefined : new Date(dueAt).toISOString();
  return { number, slug, title, difficulty, topic, lists, status, draft, due };
}

const MARKS: Record<Status, string> = { new: '·', started: '…', solved: '✓', due: '↻' };
const SHOWN_DUE = 8;
const LABEL_WIDTH = 26;
/** What a problem's row needs besides its title. */
const ROW_WIDTH = 37;

interface Listing {
  /** The rows. */
  shown: Standing[];
  /** What the bars count: the rows, whatever their status. */
  counted: Standing[];
  lists: string[];
  now: number;
}

/** The summary comes last, where it stays in sight after a long list. */
function renderListing({ shown, counted, lists, now }: Listing, style: Style): string {
  const sorted = shown.toSorted((a, b) => inStudyOrder(a.problem, b.problem));
  const topicOf = ({ problem }: Standing): string => problem.details.topic;
  const longest = Math.max(...shown.map(({ problem }) => problem.details.title.length));
  const titleWidth = Math.max(12, Math.min(longest, style.width - ROW_WIDTH));

  const topics = [...new Set(sorted.map(topicOf))].map((topic) => [
    progressRow(
      topic,
      counted.filter((it) => topicOf(it) === topic),
      style,
    ),
    ...sorted
      .filter((it) => topicOf(it) === topic)
      .map((it) => problemRow(it, titleWidth, now, style)),
  ]);
  const listBars = lists.flatMap((list) => {
    const members = counted.filter(({ problem }) => isOnList(problem, list));
    return members.length > 0 ? [progressRow(list, members, style)] : [];
  });
  const weakest = weakestTopics(counted).map(
    ({ topic, struggled, tried }) => `${topic}: ${struggled} of ${tried} took a struggle`,
  );
  return paragraphs([
    ...(topics.length > 0 ? topics : [['No problem fits these filters.']]),
    listBars,
    weakest.length > 0 ? [style.colors.bold('Weakest topics'), ...indent(weakest)] : [],
    dueLines(dueOf(counted), now, style),
  ]).join('\n');
}

function progressRow(label: string, members: Standing[], { colors, width }: Style): string {
  const solved = members.filter(({ solves }) => solves.length > 0).length;
  const drawn = bar(solved, members.length, Math.max(4, Math.min(20, width - LABEL_WIDTH - 9)));
  return `${colors.bold(padEnd(label, LABEL_WIDTH))} ${drawn} ${solved}/${members.length}`;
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

function dueLines(due: Standing[], now: number, { colors }: Style): string[] {
  if (due.length === 0) return ['No review is due.'];
  const rows = due
    .slice(0, SHOWN_DUE)
    .map(({ problem, dueAt }) => `${problem.heading}, due ${relativeDay(dueAt!, now)}`);
  if (due.length > SHOWN_DUE) rows.push(`and ${due.length - SHOWN_DUE} more`);
  return [colors.bold('Due for review'), ...indent(rows)];
}
