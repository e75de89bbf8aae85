import type { Forecast } from '../../../app/forecast';
import { Kata } from '../../../app/kata';
import type { PlanSettings } from '../../../app/plan';
import type { Plan } from '../../../app/progress/history';
import { formatDay, relativeDay, startOfDay } from '../../../app/time';
import { fit, indent, padEnd, paragraphs, type Style, styleFor, wrap } from '../../../report/style';
import { plural } from '../../../support/words';
import { print, printJson, warnIfUnsaved } from '../output';
import { progressRow, weaknessLines } from '../rows';

export async function plan(options: PlanSettings & { json?: boolean }): Promise<number> {
  const kata = new Kata();
  const now = kata.now();
  const {
    plan: current,
    list,
    members,
    outlook,
    fits,
    needed,
    weaknesses,
  } = await kata.plan(options);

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
        [progressRow(list, members, style), ...said(prospects(outlook, current, needed))],
        [...weaknessLines('Weakest patterns', weaknesses, style), ...lesson],
        outlook.today.length > 0 ? ['Begin with: node kata next'] : [],
      ]).join('\n'),
    );
  }
  warnIfUnsaved(kata);
  return 0;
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
