// Which cards today's drill has. The choice is the same all day, in every front end.
import { looksShipped } from '../engine/library/problem';
import { DEFAULT_LIST } from './choose';
import { isOnList } from './filter';
import type { CardKind } from './progress/events';
import { cardDue } from './schedule';
import { dueOf, type Situation, type Standing } from './standing';
import { daysBetween } from './time';

export const CARD_MINUTES: Record<CardKind, number> = { recall: 0.5, pattern: 0.5, 'break-it': 2 };
/** More that are due wait for the next drill, which may follow at once. */
const RECALLS_IN_A_DRILL = 8;
const CARDS_A_DAY = { pattern: 2, 'break-it': 1 };
/** These are trained from the first day, or a beginner would know each answer in advance. */
const FIRST_PATTERNS = ['two-pointers', 'hash-map', 'sliding-window'];

export interface DrillCard {
  kind: CardKind;
  problem: number;
}

/** Today's cards that have no answer yet. Code to break comes last, since it shows the idea. */
export function dealCards({ standings, history, now }: Situation): DrillCard[] {
  const usable = standings.filter(
    ({ problem, isOpen, isInMock }) => !isOpen && !isInMock && !problem.details.fault,
  );

  /** The longest overdue first, and then those never asked, as far as today's share goes. */
  function dueAmong<T extends string | number>(kind: keyof typeof CARDS_A_DAY, subjects: T[]): T[] {
    const answered = Object.entries(history.cards ?? {}).filter(
      ([key, answers]) => key.startsWith(kind) && daysBetween(answers.at(-1)!.at, now) === 0,
    );
    return subjects
      .map((subject) => ({ subject, dueAt: cardDue(history, kind, subject) ?? now }))
      .filter(({ dueAt }) => dueAt <= now)
      .sort((a, b) => a.dueAt - b.dueAt)
      .slice(0, Math.max(0, CARDS_A_DAY[kind] - answered.length))
      .map(({ subject }) => subject);
  }

  const known = usable.filter(({ comesAs }) => comesAs === 'card');
  const recalls = dueOf(known).slice(0, RECALLS_IN_A_DRILL);

  const isOnStudyList = ({ problem }: Standing): number =>
    Number(isOnList(problem, history.studyList ?? DEFAULT_LIST));
  const unseen = usable
    .filter(({ status, problem, seenAt }) => status === 'new' && !seenAt && looksShipped(problem))
    .sort((a, b) => isOnStudyList(a) - isOnStudyList(b) || (a.shownAt ?? 0) - (b.shownAt ?? 0));
  const mainOf = ({ patterns }: Standing): string => patterns[0];
  const met = standings.filter(({ solves }) => solves.length > 0).map(mainOf);
  const trained = new Set([...met, ...(history.lessons ?? []), ...FIRST_PATTERNS]);
  const askable = [...trained].filter((name) => unseen.some((it) => mainOf(it) === name));
  const patterns = dueAmong('pattern', askable).map((name) =>
    unseen.find((it) => mainOf(it) === name)!,
  );

  const breakable = known
    .filter(
      ({ problem, solves }) => looksShipped(problem) && daysBetween(solves.at(-1)!.at, now) > 0,
    )
    .sort((a, b) => a.solves[0].at - b.solves[0].at)
    .map(({ problem }) => problem.number);

  const cards = mixed([...recalls, ...patterns]).map((it): DrillCard => ({
    kind: recalls.includes(it) ? 'recall' : 'pattern',
    problem: it.problem.number,
  }));
  for (const problem of dueAmong('break-it', breakable)) cards.push({ kind: 'break-it', problem });
  return cards;
}

/** So that no two neighbours share a topic, where that is possible. */
function mixed(standings: Standing[]): Standing[] {
  const topicOf = (it?: Standing): string | undefined => it?.problem.details.topic;
  const rest = [...standings];
  const order: Standing[] = [];
  while (rest.length > 0) {
    const left = (it: Standing): number =>
      topicOf(it) === topicOf(order.at(-1))
        ? 0
        : rest.filter((other) => topicOf(other) === topicOf(it)).length;
    order.push(rest.sort((a, b) => left(b) - left(a)).shift()!);
  }
  return order;
}
