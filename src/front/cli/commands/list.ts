import { chooseNext, inStudyOrder } from '../../../app/choose';
import { Desk } from '../../../app/desk';
import { ALL, applyFilters, type Filters, isOnList, studyLists } from '../../../app/filter';
import { isAsking } from '../../../app/progress/history';
import { dueOf, type Standing, standingsAt, weakest } from '../../../app/standing';
import { relativeDay } from '../../../app/time';
import { indent, paragraphs, type Style, styleFor } from '../../../report/style';
import { print, printJson, warn, warnIfUnsaved } from '../output';
import { problemRows, progressRow, weaknessLines } from '../rows';

export async function list({ json, ...filters }: Filters & { json?: boolean }): Promise<number> {
  const desk = new Desk();
  const { history, skipped } = desk.progress.read();
  const standings = await standingsAt(desk, history);
  const shown = applyFilters(standings, filters);

  if (json) {
    printJson(shown.map(toJson));
  } else {
    const isFiltered = Object.keys(filters).length > 0;
    const now = desk.progress.now();
    const counted = applyFilters(standings, { ...filters, status: undefined });
    // A row would tell the topic and the difficulty of an interview's problem.
    const rows = shown.filter(({ problem }) => !isAsking(history.mock, problem.number, now));
    const lists = [...studyLists(desk.problems), ALL];
    print(
      renderListing(
        { shown: isFiltered ? rows : undefined, counted, lists, now },
        styleFor(process.stdout),
      ),
    );
    const next = chooseNext(standings, history, now);
    if (!isFiltered)
      print('For the problems: node kata list --topic stack, or node kata list --list all');
    if (next) print(`"node kata next" opens ${next.problem.heading}.`);
  }
  skipped.forEach(warn);
  warnIfUnsaved(desk);
  return 0;
}

function toJson({ problem, patterns, status, dueAt }: Standing): object {
  const { number, slug } = problem;
  const { title, difficulty, topic, lists, draft } = problem.details;
  const due = dueAt === undefined ? undefined : new Date(dueAt).toISOString();
  return { number, slug, title, difficulty, topic, lists, patterns, status, draft, due };
}

const SHOWN_DUE = 8;

interface Listing {
  /** The rows. With none, each topic has only its bar. */
  shown?: Standing[];
  /** What the bars count: the rows, whatever their status. */
  counted: Standing[];
  lists: string[];
  now: number;
}

/** The summary comes last, where it stays in sight after a long list. */
function renderListing({ shown, counted, lists, now }: Listing, style: Style): string {
  const sorted = (shown ?? counted).toSorted((a, b) => inStudyOrder(a.problem, b.problem));
  const topicOf = ({ problem }: Standing): string => problem.details.topic;
  const rows = problemRows(sorted, now, style);
  const topics = [...new Set(sorted.map(topicOf))].map((topic) => [
    progressRow(
      topic,
      counted.filter((it) => topicOf(it) === topic),
      style,
    ),
    ...rows.filter((_, index) => shown && topicOf(sorted[index]) === topic),
  ]);
  const listBars = lists.flatMap((list) => {
    const members = counted.filter(({ problem }) => isOnList(problem, list));
    return members.length > 0 ? [progressRow(list, members, style)] : [];
  });
  const body = shown ? topics : [topics.flat()];
  return paragraphs([
    ...(topics.length > 0 ? body : [['No problem fits these filters.']]),
    listBars,
    weaknessLines(
      'Weakest topics',
      weakest(counted, (it) => [topicOf(it)]),
      style,
    ),
    dueLines(dueOf(counted), now, style),
  ]).join('\n');
}

function dueLines(due: Standing[], now: number, { colors }: Style): string[] {
  if (due.length === 0) return ['No review is due.'];
  const rows = due
    .slice(0, SHOWN_DUE)
    .map(({ problem, dueAt }) => `${problem.heading}, due ${relativeDay(dueAt!, now)}`);
  if (due.length > SHOWN_DUE) rows.push(`and ${due.length - SHOWN_DUE} more`);
  return [colors.bold('Due for review'), ...indent(rows)];
}
