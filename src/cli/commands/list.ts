import { ALL, applyFilters, type Filters, studyLists } from '../../practice/plan/filter';
import { chooseNext } from '../../practice/plan/next';
import type { Standing } from '../../practice/plan/standing';
import { styleFor } from '../../report/style';
import { print, printJson, warn } from '../output';
import { PracticeContext } from '../practice-context';
import { renderListing } from '../views/list';

export async function run({ json, ...filters }: Filters & { json?: boolean }): Promise<number> {
  const context = new PracticeContext();
  const { history, skipped } = context.progress.read();
  const standings = await context.standings(history);
  const shown = applyFilters(standings, filters);

  if (json) {
    printJson(shown.map(toJson));
  } else {
    const now = context.progress.now();
    const counted = applyFilters(standings, { ...filters, status: undefined });
    const lists = [...studyLists(context.problems), ALL];
    print(renderListing({ shown, counted, lists, now }, styleFor(process.stdout)));
    const next = chooseNext(standings, history.studyList, now);
    if (next) print(`"node kata next" opens ${next.problem.heading}.`);
  }
  skipped.forEach(warn);
  context.warnIfUnsaved();
  return 0;
}

function toJson({ problem, status, dueAt }: Standing): object {
  const { number, slug } = problem;
  const { title, difficulty, topic, lists, draft } = problem.details;
  const due = dueAt === undefined ? undefined : new Date(dueAt).toISOString();
  return { number, slug, title, difficulty, topic, lists, status, draft, due };
}
