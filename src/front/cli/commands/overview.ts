// `list`, `learn` and `plan`, which show where the learner stands.
import type { Filters } from '../../../app/filter';
import type { Forecast, Task } from '../../../app/forecast';
import type { Kata } from '../../../app/kata';
import type { LessonProgress } from '../../../app/lessons';
import type { Advice, Overview, Planned, PlanSettings } from '../../../app/plan';
import type { Score, Standing } from '../../../app/standing';
import { formatDay, relativeDay, startOfDay } from '../../../app/time';
import * as words from '../../../report/practice';
import {
  bar,
  fit,
  indent,
  joined,
  padEnd,
  paragraphs,
  styleFor,
  wrap,
} from '../../../report/style';
import { plural } from '../../../support/words';
import { print, printJson, warn } from '../output';

const MARKS = { new: '·', started: '…', solved: '✓', due: '↻' };
const LABEL_WIDTH = 26;
const LESSON_WIDTH = 27;
/** What a problem's row needs besides its title. */
const ROW_WIDTH = 37;
const SHOWN_DUE = 8;

const style = styleFor(process.stdout);
const { colors, width } = style;

export async function list(kata: Kata, options: Filters & { json?: boolean }): Promise<void> {
  const { json, ...filters } = options;
  const overview = await kata.overview(filters);
  if (json) {
    printJson(overview.matching.map(standingJson));
  } else {
    const isFiltered = Object.keys(filters).length > 0;
    printListing(overview, isFiltered, kata.now());
    if (!isFiltered)
      print('For the problems: node kata list --topic stack, or node kata list --list all');
    nextLines(overview).forEach(print);
  }
  overview.skipped.forEach(warn);
}

function standingJson({ problem, patterns, status, dueAt, comesAs }: Standing): object {
  const { number, slug } = problem;
  const { title, difficulty, topic, lists, draft } = problem.details;
  const due = dueAt === undefined ? undefined : new Date(dueAt).toISOString();
  return { number, slug, title, difficulty, topic, lists, patterns, status, draft, due, comesAs };
}

/** The summary comes last, where it stays in sight after a long list. */
function printListing(overview: Overview, withRows: boolean, now: number): void {
  const { lists, due } = overview;
  const shown = withRows ? overview.rows : [];
  const rows = problemRows(shown, now);
  const topics = overview.topics.flatMap((topic) => {
    const own = rows.filter((_, at) => shown[at].problem.details.topic === topic.name);
    return withRows && own.length === 0 ? [] : [[progressRow(topic), ...own]];
  });
  const dueRows = due.slice(0, SHOWN_DUE).map(({ problem, dueAt, comesAs }) => {
    const form = comesAs === 'card' ? ', as a card' : '';
    return `${problem.heading}, due ${relativeDay(dueAt!, now)}${form}`;
  });
  if (due.length > SHOWN_DUE) dueRows.push(`and ${due.length - SHOWN_DUE} more`);
  printParagraphs(
    ...(withRows ? topics : [topics.flat()]),
    topics.length > 0 ? [] : ['No problem fits these filters.'],
    lists.map(progressRow),
    ...troubles(overview),
    due.length > 0 ? section('Due for review', dueRows) : ['No review is due.'],
  );
}

export async function learn(kata: Kata, name: string[]): Promise<void> {
  const lessons = await kata.lessons(name.length > 0 ? name.join(' ') : undefined);
  const [{ name: first, text, isPattern, problems, ...score }] = lessons;
  if (name.length === 0) {
    return printParagraphs(lessons.map(lessonRow), [`For one of them: node kata learn ${first}`]);
  }
  const { renderMarkdown } = await import('../../../report/markdown');
  const rows = [
    progressRow({ ...score, name: 'Its problems' }),
    ...problemRows(problems, kata.now()),
  ];
  const practice = isPattern ? [rows, [`To practise: node kata next --pattern ${first}`]] : [];
  printParagraphs([renderMarkdown(text, style).trimEnd()], ...practice);
}

function lessonRow({ name, summary, solved, total }: LessonProgress): string {
  const score = total > 0 ? `${solved}/${total}` : '';
  const start = `${colors.bold(padEnd(name, LESSON_WIDTH))} ${score.padStart(5)}  `;
  return (start + colors.dim(fit(summary, width - LESSON_WIDTH - 8))).trimEnd();
}

export async function plan(kata: Kata, options: PlanSettings & { json?: boolean }): Promise<void> {
  const planned = await kata.plan(options);
  if (options.json) return printJson(planJson(planned));
  const { list, outlook } = planned;
  printParagraphs(
    wrap(headline(planned, kata.now()), width),
    [...todayLines(outlook), ...wrap(words.backlogText(outlook.backlog), width)],
    [progressRow({ ...outlook, name: list }), ...wrap(words.prospectsText(planned), width)],
    ...troubles(planned),
    nextLines(planned),
  );
}

function planJson({ plan, list, outlook, fits, needed, next, weaknesses, slips }: Planned): object {
  const { today, backlog, total, solved, solvedByThen, finishedAt } = outlook;
  return {
    by: plan.by && formatDay(plan.by),
    minutes: plan.minutes,
    list,
    today: today.map(({ problem, minutes, ...task }) => ({
      number: problem?.number,
      slug: problem?.slug,
      ...task,
      minutes: Math.round(minutes),
    })),
    next: next?.problem.number,
    backlog: { ...backlog, minutes: Math.ceil(backlog.minutes) },
    total,
    solved,
    solvedByThen,
    fits,
    finished: finishedAt && formatDay(finishedAt),
    minutesNeeded: needed,
    weakestPatterns: weaknesses,
    commonestSlips: slips,
  };
}

function headline({ plan: { by, minutes } }: Planned, now: number): string {
  const daily = `You practise for ${plural(minutes, 'minute')} a day.`;
  if (by !== undefined)
    return `Your interview is on ${formatDay(by)}, ${relativeDay(by, now)}. ${daily}`;
  return `${daily} To plan for an interview: node kata plan --by ${formatDay(startOfDay(now, 42))}`;
}

function todayLines({ today, spentToday }: Forecast): string[] {
  const spent = spentToday >= 1 ? ` (${plural(Math.round(spentToday), 'minute')} done)` : '';
  const rows = today.flatMap((task) => {
    const time = `about ${Math.round(task.minutes)} min`;
    const command = commandFor(task);
    const remark = command ? `${time}: ${command}` : `${task.problem!.details.difficulty}, ${time}`;
    const text = fit(words.taskText(task), Math.max(12, width - remark.length - 16));
    const warning = words.taskWarning(task);
    const below = warning ? indent(wrap(warning, width - 14), 12) : [];
    return [`${padEnd(task.kind, 11)} ${text}  ${colors.dim(remark)}`, ...below];
  });
  return [
    colors.bold('Today') + spent,
    ...indent(rows.length > 0 ? rows : ['Nothing more is planned.']),
  ];
}

/** A problem needs none: `next` opens it. */
function commandFor(task: Task): string | undefined {
  if (task.kind === 'lesson') return `node kata learn ${task.lesson}`;
  if (task.kind === 'drill') return 'node kata drill';
  if (task.kind !== 'mock') return undefined;
  return `node kata mock --problems ${task.problems} --minutes ${task.minutes}`;
}

function printParagraphs(...groups: string[][]): void {
  print(paragraphs(groups).join('\n'));
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [colors.bold(title), ...indent(lines)] : [];
}

function progressRow({ name, solved, total }: Score & { name: string }): string {
  const drawn = bar(solved, total, Math.max(4, Math.min(20, width - LABEL_WIDTH - 9)));
  return `${colors.bold(padEnd(name, LABEL_WIDTH))} ${drawn} ${solved}/${total}`;
}

function problemRows(standings: Standing[], now: number): string[] {
  const longest = Math.max(...standings.map(({ problem }) => problem.details.title.length));
  const titleWidth = Math.max(12, Math.min(longest, width - ROW_WIDTH));
  const paint = { new: colors.dim, started: colors.cyan, solved: colors.green, due: colors.yellow };
  return standings.map((standing) => {
    const { problem, status } = standing;
    const { title, difficulty, draft } = problem.details;
    const remarks = joined([words.statusText(standing, now), draft && 'draft'], ', ');
    const cells = [
      `  ${paint[status](MARKS[status])} ${String(problem.number).padStart(4)}`,
      padEnd(fit(title, titleWidth), titleWidth),
      padEnd(difficulty, 6),
      remarks && paint[status](remarks),
    ];
    return cells.join('  ').trimEnd();
  });
}

/** The weakest patterns and the commonest slips, each with its lesson. */
function troubles({ weaknesses, slips }: Advice): string[][] {
  const row = (text: string, lesson?: string): string[] => [
    ...wrap(text, width - 2),
    ...(lesson ? [colors.dim(`  node kata learn ${lesson}`)] : []),
  ];
  const patternRows = weaknesses.flatMap((it) => row(words.weaknessText(it), it.name));
  const slipRows = slips.flatMap((it) => row(words.slipText(it), it.lesson));
  return [section('Weakest patterns', patternRows), section('Commonest slips', slipRows)];
}

function nextLines({ next }: Advice): string[] {
  return next ? [`"node kata next" opens ${next.problem.heading}.`] : [];
}
