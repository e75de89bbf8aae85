// The one decision on what comes next. `npm start`, `next`, `list` and `plan` all ask it.
import { DIFFICULTIES, type Problem } from '../engine/library/problem';
import { ALL, isOnList } from './filter';
import { dueOf, type Situation, type Standing } from './standing';
import { daysBetween } from './time';

/** The shorter list, which fits six weeks. */
export const DEFAULT_LIST = 'blind75';
export const DEFAULT_MINUTES = 60;

export interface Offer {
  reason: 'unfinished' | 'review' | 'new';
  problem: Problem;
  /** The study list that a new problem is from. */
  list?: string;
  /** The lesson to read first, because the problem is the learner's first of that pattern. */
  lesson?: string;
}

export function chooseNext(situation: Situation, pool?: Standing[]): Offer | undefined {
  return new Agenda(situation, pool).take();
}

/** The problems that wait for the learner, in the order in which they are offered. */
export class Agenda {
  /** Today's minutes on each kind of work. */
  spent = { first: 0, review: 0 };
  /** The problems to solve again, the longest overdue first. */
  reviews: Standing[];
  private readonly open: Standing[];
  private readonly fresh: { list: string; members: Standing[] }[];
  private readonly parked: Standing[];
  private readonly metPatterns: Set<string>;
  /** Those with a problem begun, the longest unpractised first. */
  private metTopics: string[];

  /** Only problems of the `pool` are offered. */
  constructor(
    private readonly situation: Situation,
    pool = situation.standings,
  ) {
    const { standings, history, now } = situation;
    const offered = pool.filter((it) => isOffered(it, now));
    // A file that is not in the log has only its time.
    const placeOf = ({ seenAt = 0, order = seenAt }: Standing): number => order;
    this.open = offered
      .filter((it) => it.isOpen && it.parkedAt === undefined)
      .sort((a, b) => placeOf(b) - placeOf(a));
    const others = offered.filter((it) => !this.open.includes(it));
    this.reviews = dueOf(others).filter(({ comesAs, isOpen }) => comesAs === 'solve' || isOpen);
    this.parked = others
      .filter((it) => it.isOpen && !this.reviews.includes(it))
      .sort((a, b) => a.seenAt! - b.seenAt!);

    const fresh = others
      .filter(({ status }) => status === 'new')
      .sort((a, b) => inStudyOrder(a.problem, b.problem));
    const lists = history.studyList === undefined ? [DEFAULT_LIST, ALL] : [history.studyList];
    this.fresh = lists.map((list) => ({
      list,
      members: fresh.filter(({ problem }) => lists.find((it) => isOnList(problem, it)) === list),
    }));

    const begunAt = ({ solves, seenAt = 0 }: Standing): number => solves[0]?.at ?? seenAt;
    const begun = standings
      .filter(({ status }) => status !== 'new')
      .sort((a, b) => begunAt(b) - begunAt(a));
    this.metPatterns = new Set(begun.map(({ problem }) => groupOf(problem)));
    this.metTopics = [...new Set(begun.map(({ problem }) => problem.details.topic))].reverse();

    for (const { solves } of standings) {
      const today = solves.findLastIndex(({ at }) => daysBetween(at, now) > 0) + 1;
      for (let index = today; index < solves.length; index++) {
        this.spent[index === 0 ? 'first' : 'review'] += solves[index].minutes ?? 0;
      }
    }
  }

  /** An open attempt, then reviews and new problems, and last what was put aside. */
  take(): Offer | undefined {
    const from = (queue: Standing[], reason: Offer['reason']): Offer | undefined =>
      queue.length > 0 ? { reason, problem: queue.shift()!.problem } : undefined;
    // A backlog gets half of the day, so that it never stops new work.
    const share = (this.situation.history.plan?.minutes ?? DEFAULT_MINUTES) / 2;
    const isReviewsTurn = this.spent.review < Math.max(share, this.spent.first);
    return (
      from(this.open, 'unfinished') ??
      (isReviewsTurn ? from(this.reviews, 'review') : undefined) ??
      this.takeNew() ??
      from(this.reviews, 'review') ??
      from(this.parked, 'unfinished')
    );
  }

  /** Every pattern gets its first problem. After that, the topics take turns. */
  private takeNew(): Offer | undefined {
    const { list, members } = this.fresh.find((it) => it.members.length > 0) ?? {};
    if (!members) return undefined;
    const problems = members.map(({ problem }) => problem);
    const unmet = problems.map(groupOf).find((group) => !this.metPatterns.has(group));
    const turnOf = ({ details }: Problem): number => this.metTopics.indexOf(details.topic);
    const [problem] =
      unmet === undefined
        ? problems.toSorted((a, b) => turnOf(a) - turnOf(b))
        : problems.filter((it) => groupOf(it) === unmet).sort(byDifficulty);

    members.splice(problems.indexOf(problem), 1);
    const { topic, patterns } = problem.details;
    this.metPatterns.add(groupOf(problem));
    this.metTopics = [...this.metTopics.filter((it) => it !== topic), topic];
    const isUnread = unmet !== undefined && !this.situation.history.lessons?.includes(unmet);
    return { reason: 'new', problem, list, lesson: isUnread ? patterns[0] : undefined };
  }
}

/** The learner's own problems may name no pattern. */
function groupOf({ details }: Problem): string {
  return details.patterns[0] ?? details.topic;
}

function isOffered({ problem, parkedAt }: Standing, now: number): boolean {
  return !problem.details.fault && (parkedAt === undefined || daysBetween(parkedAt, now) > 0);
}

/** Each topic leans on those before it. A topic that is not here comes after them all. */
const TOPICS = [
  'Arrays & Hashing',
  'Two Pointers',
  'Sliding Window',
  'Stack',
  'Binary Search',
  'Linked List',
  'Trees',
  'Tries',
  'Heap / Priority Queue',
  'Backtracking',
  'Graphs',
  'Advanced Graphs',
  '1-D Dynamic Programming',
  '2-D Dynamic Programming',
  'Greedy',
  'Intervals',
  'Math & Geometry',
  'Bit Manipulation',
];

function topicRank({ details }: Problem): number {
  return TOPICS.includes(details.topic) ? TOPICS.indexOf(details.topic) : TOPICS.length;
}

export function byDifficulty(a: Problem, b: Problem): number {
  return DIFFICULTIES.indexOf(a.details.difficulty) - DIFFICULTIES.indexOf(b.details.difficulty);
}

/** Topic by topic, and the easier problems first within each. */
export function inStudyOrder(a: Problem, b: Problem): number {
  const [first, second] = [a.details.topic, b.details.topic];
  return (
    topicRank(a) - topicRank(b) ||
    Number(first > second) - Number(first < second) ||
    byDifficulty(a, b) ||
    a.number - b.number
  );
}
