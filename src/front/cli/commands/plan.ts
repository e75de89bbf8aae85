import { DEFAULT_LIST } from '../../../app/choose';
import { Desk } from '../../../app/desk';
import { findStudyList, isOnList } from '../../../app/filter';
import { forecast, type Forecast, MAX_DAYS, minutesNeeded } from '../../../app/forecast';
import { activePlan, type Plan } from '../../../app/progress/history';
import { standingsAt, weakest } from '../../../app/standing';
import { daysBetween, formatDay, parseDay, relativeDay, startOfDay } from '../../../app/time';
import { fit, indent, padEnd, paragraphs, type Style, styleFor, wrap } from '../../../report/style';
import { UserError } from '../../../support/errors';
import { plural } from '../../../support/words';
import { print, printJson, warnIfUnsaved } from '../output';
import { progressRow, weaknessLines } from '../rows';

const DEFAULT_MINUTES = 60;
const MAX_MINUTES = 24 * 60;
const NO_DATE = 'none';

interface Options {
  by?: string;
  minutes?: string;
  list?: string;
  json?: boolean;
}

export async function plan(options: Options): Promise<number> {
  const desk = new Desk();
  remember(desk, options);
  const now = desk.progress.now();
  const history = desk.progress.history();
  const current = activePlan(history.plan, now)!;
  const list = history.studyList ?? DEFAULT_LIST;
  const standings = await standingsAt(desk, history);
  const outlook = forecast(standings, list, current, now);
  const fits = outlook.solvedByThen === outlook.total;
  const needed =
    fits || current.by === undefined ? undefined : minutesNeeded(standings, list, current, now);
  const weaknesses = weakest(standings, ({ patterns }) => patterns);

  if (options.json) {
    const { today, total, solved, solvedByThen, finishedAt } = outlook;
    printJson({
      by: current.by && formatDay(current.by),
      minutes: current.minutes,
      list,
      today: today.map(({ problem: { number, slug }, kind, minutes }) => ({
        number,
        slug,
        kind,
        minutes: Math.round(minutes),
      })),
      total,
      solved,
      solvedByThen,
      fits,
      finished: finishedAt && formatDay(finishedAt),
      minutesNeeded: needed,
      weakestPatterns: weaknesses,
    });
  } else {
    const style = styleFor(process.stdout);
    const said = (text: string): string[] => wrap(text, style.width);
    const lesson =
      weaknesses.length > 0 ? [`For a lesson: node kata learn ${weaknesses[0].name}`] : [];
    print(
      paragraphs([
        said(headline(current, now)),
        todayLines(outlook, style),
        [
          progressRow(
            list,
            standings.filter(({ problem }) => isOnList(problem, list)),
            style,
          ),
          ...said(prospects(outlook, current, needed)),
        ],
        [...weaknessLines('Weakest patterns', weaknesses, style), ...lesson],
        outlook.today.length > 0 ? ['Begin with: node kata next'] : [],
      ]).join('\n'),
    );
  }
  warnIfUnsaved(desk);
  return 0;
}

/** Checks every option first, so that a bad one changes nothing. */
function remember({ progress, problems }: Desk, options: Options): void {
  const now = progress.now();
  const before = activePlan(progress.history().plan, now);
  const minutes = Number(options.minutes ?? before?.minutes ?? DEFAULT_MINUTES);
  if (!Number.isInteger(minutes) || minutes < 1 || minutes > MAX_MINUTES) {
    throw new UserError(
      `--minutes takes a whole number from 1 to ${MAX_MINUTES}, such as 60, not "${options.minutes}".`,
    );
  }
  const by = options.by === undefined ? before?.by : readDate(options.by, now);
  if (options.list !== undefined)
    progress.record({ type: 'study', list: findStudyList(problems, options.list) });
  if (before && by === before.by && minutes === before.minutes) return;
  progress.record({ type: 'plan', by: by === undefined ? undefined : formatDay(by), minutes });
}

function readDate(text: string, now: number): number | undefined {
  if (text === NO_DATE) return undefined;
  const day = parseDay(text);
  const example = formatDay(startOfDay(now, 42));
  if (day === undefined) {
    throw new UserError(
      `--by takes a date as year-month-day, such as ${example}, or "${NO_DATE}". "${text}" is not one.`,
    );
  }
  const days = daysBetween(now, day);
  if (days >= 0 && days <= MAX_DAYS) return day;
  const fault = days < 0 ? 'has passed' : 'is more than two years away';
  throw new UserError(
    `${formatDay(day)} ${fault}. Give the day of your interview, such as ${example}.`,
  );
}

function headline({ by, minutes }: Plan, now: number): string {
  const daily = `You practise for ${plural(minutes, 'minute')} a day.`;
  if (by !== undefined)
    return `Your interview is on ${formatDay(by)}, ${relativeDay(by, now)}. ${daily}`;
  return `${daily} To plan for an interview: node kata plan --by ${formatDay(startOfDay(now, 42))}`;
}

function todayLines({ today, spentToday }: Forecast, { colors, width }: Style): string[] {
  const spent = spentToday >= 1 ? ` (${plural(Math.round(spentToday), 'minute')} done)` : '';
  const rows = today.map(({ problem, kind, minutes }) => {
    const time = `${problem.details.difficulty}, about ${Math.round(minutes)} min`;
    return `${padEnd(kind, 11)} ${fit(problem.heading, width - time.length - 16)}  ${colors.dim(time)}`;
  });
  return [
    colors.bold('Today') + spent,
    ...indent(rows.length > 0 ? rows : ['Nothing more is planned.']),
  ];
}

function prospects(outlook: Forecast, { by }: Plan, needed?: number): string {
  const { total, solved, solvedByThen, finishedAt, samples } = outlook;
  if (solved === total)
    return 'You have solved the whole list. For another: node kata plan --list all';
  const pace =
    samples > 0
      ? `At your pace over ${plural(samples, 'timed solve')}`
      : 'At a usual pace, until your own is known';
  if (finishedAt !== undefined) {
    return `${pace}, and with reviews, you finish the list on ${formatDay(finishedAt)}.${by === undefined ? '' : ' It fits.'}`;
  }
  const when = by === undefined ? 'in two years' : 'before the interview';
  const advice = needed ? ` The whole list needs about ${needed} minutes a day.` : '';
  return `${pace}, and with reviews, you reach ${solvedByThen} of ${total} ${when}.${advice}`;
}
