import type { Filters } from '../../../app/filter';
import { Kata } from '../../../app/kata';
import type { Overview } from '../../../app/overview';
import type { Standing } from '../../../app/standing';
import { relativeDay } from '../../../app/time';
import { indent, paragraphs, type Style, styleFor } from '../../../report/style';
import { print, printJson, warn, warnIfUnsaved } from '../output';
import { nextLines, problemRows, progressRow, troubleLines } from '../rows';

export async function list({ json, ...filters }: Filters & { json?: boolean }): Promise<number> {
  const kata = new Kata();
  const overview = await kata.overview(filters);
  const { matching, next, skipped } = overview;

  if (json) {
    printJson(matching.map(toJson));
  } else {
    const isFiltered = Object.keys(filters).length > 0;
    print(renderListing(overview, isFiltered, kata.now(), styleFor(process.stdout)));
    if (!isFiltered)
      print('For the problems: node kata list --topic stack, or node kata list --list all');
    nextLines(next).forEach(print);
  }
  skipped.forEach(warn);
  warnIfUnsaved(kata);
  return 0;
}

function toJson({ problem, patterns, status, dueAt, comesAs }: Standing): object {
  const { number, slug } = problem;
  const { title, difficulty, topic, lists, draft } = problem.details;
  const due = dueAt === undefined ? undefined : new Date(dueAt).toISOString();
  return { number, slug, title, difficulty, topic, lists, patterns, status, draft, due, comesAs };
}

const SHOWN_DUE = 8;

/** The summary comes last, where it stays in sight after a long list. */
function renderListing(overview: Overview, withRows: boolean, now: number, style: Style): string {
  const { counted, lists, due } = overview;
  const shown = withRows ? overview.rows : counted;
  const topicOf = ({ problem }: Standing): string => problem.details.topic;
  const rows = withRows ? problemRows(shown, now, style) : [];
  const topics = [...new Set(shown.map(topicOf))].map((topic) => {
    const members = counted.filter((it) => topicOf(it) === topic);
    return [
      progressRow(topic, members, style),
      ...rows.filter((_, index) => topicOf(shown[index]) === topic),
    ];
  });
  const body = withRows ? topics : [topics.flat()];
  return paragraphs([
    ...(topics.length > 0 ? body : [['No problem fits these filters.']]),
    lists.map(({ name, members }) => progressRow(name, members, style)),
    troubleLines(overview, style),
    dueLines(due, now, style),
  ]).join('\n');
}

function dueLines(due: Standing[], now: number, { colors }: Style): string[] {
  if (due.length === 0) return ['No review is due.'];
  const rows = due.slice(0, SHOWN_DUE).map(({ problem, dueAt, comesAs }) => {
    const form = comesAs === 'card' ? ', as a card' : '';
    return `${problem.heading}, due ${relativeDay(dueAt!, now)}${form}`;
  });
  if (due.length > SHOWN_DUE) rows.push(`and ${due.length - SHOWN_DUE} more`);
  return [colors.bold('Due for review'), ...indent(rows)];
}
