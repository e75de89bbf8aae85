import type { Forecast, Task } from '../../../app/forecast';
import { Kata } from '../../../app/kata';
import type { PlanSettings } from '../../../app/plan';
import type { Plan } from '../../../app/progress/history';
import { formatDay, relativeDay, startOfDay } from '../../../app/time';
import { backlogText, prospectsText, taskText } from '../../../report/practice';
import { fit, indent, padEnd, paragraphs, type Style, styleFor, wrap } from '../../../report/style';
import { plural } from '../../../support/words';
import { print, printJson, warnIfUnsaved } from '../output';
import { nextLines, progressRow, troubleLines } from '../rows';

export async function plan(options: PlanSettings & { json?: boolean }): Promise<number> {
  const kata = new Kata();
  const now = kata.now();
  const planned = await kata.plan(options);
  const { plan: current, list, members, outlook, fits, needed, next } = planned;

  if (options.json) {
    const { today, backlog, total, solved, solvedByThen, finishedAt } = outlook;
    printJson({
      by: current.by && formatDay(current.by),
      minutes: current.minutes,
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
      weakestPatterns: planned.weaknesses,
      commonestSlips: planned.slips,
    });
  } else {
    const style = styleFor(process.stdout);
    const said = (text: string): string[] => wrap(text, style.width);
    print(
      paragraphs([
        said(headline(current, now)),
        [...todayLines(outlook, style), ...said(backlogText(outlook.backlog))],
        [progressRow(list, members, style), ...said(prospectsText(planned))],
        troubleLines(planned, style),
        nextLines(next),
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
  const rows = today.map((task) => {
    const time = `about ${Math.round(task.minutes)} min`;
    const command = commandFor(task);
    const remark = command ? `${time}: ${command}` : `${task.problem!.details.difficulty}, ${time}`;
    const text = fit(taskText(task), Math.max(12, width - remark.length - 16));
    return `${padEnd(task.kind, 11)} ${text}  ${colors.dim(remark)}`;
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
