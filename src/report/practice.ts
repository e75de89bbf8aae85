// The sentences of the practice loop that every front end shows. Longer texts are Markdown.
import type { Offer } from '../app/choose';
import type { CardFront, CardOutcome, RecallBack } from '../app/drill';
import { ALL } from '../app/filter';
import type { Forecast, Task } from '../app/forecast';
import type { NextHint } from '../app/help';
import type { Debriefing, MockQuestion } from '../app/mock';
import type { Planned } from '../app/plan';
import type { Slip } from '../app/progress/events';
import type { CommonSlip, RepeatedSlip } from '../app/slips';
import type { Scaling, Space } from '../engine/judge/result';
import type { Standing, Weakness } from '../app/standing';
import type { SolutionText, SolveSummary } from '../app/summary';
import { formatDay, inDays, relativeDay } from '../app/time';
import type { Approach } from '../engine/library/explanation';
import { displayPath } from '../support/files';
import { listed, plural } from '../support/words';
import { bigO, measuredClass } from './growth';
import { joined } from './style';

const SHOWN_TITLES = 3;
const SHOWN_EDGES = 6;

function someTitles(titles: string[]): string {
  const more = titles.length - SHOWN_TITLES;
  return listed(more > 0 ? [...titles.slice(0, SHOWN_TITLES), `${more} more`] : titles);
}

// The plan.

export function choiceText({ problem, reason, list }: Offer): string {
  const { heading, details } = problem;
  if (reason === 'review') return `${heading} is due for review.`;
  if (reason === 'unfinished') return `${heading} is unfinished.`;
  return `Next in ${list === ALL ? 'the library' : list}: ${heading} (${details.topic}, ${details.difficulty}).`;
}

export function taskText(task: Task): string {
  if (task.kind === 'drill') return plural(task.cards, 'card');
  if (task.kind === 'mock') return plural(task.problems, 'problem');
  return task.kind === 'lesson' ? task.lesson : task.problem.heading;
}

/** What the learner should know before they do it. */
export function taskWarning(task: Task): string | undefined {
  if (task.kind !== 'lesson' || !task.solvesProblem) return undefined;
  return `The lesson solves ${task.problem.heading}. To find that answer yourself, try the problem first.`;
}

export function backlogText({ reviews, cards, minutes }: Forecast['backlog']): string {
  if (reviews + cards === 0) return 'There is no backlog.';
  const parts = [
    reviews > 0 && `${plural(reviews, 'problem')} to solve again`,
    cards > 0 && plural(cards, 'recall card'),
  ];
  return `The backlog is ${joined(parts, ' and ')}: about ${plural(Math.ceil(minutes), 'minute')}.`;
}

export function prospectsText({ outlook, plan: { by }, needed }: Planned): string {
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

/** What a list says beside a problem. Of a new one it says nothing. */
export function statusText({ status, comesAs, dueAt }: Standing, now: number): string {
  if (status === 'solved') return `review ${relativeDay(dueAt!, now)}`;
  if (status === 'due' && comesAs === 'card') return 'due as a card';
  return status === 'new' ? '' : status;
}

export function weaknessText({ name, struggled, tried }: Weakness): string {
  return `${name}: ${struggled} of ${tried} took a struggle`;
}

// Hints.

export function approachText({ approach }: NextHint): string | undefined {
  if (!approach) return undefined;
  const seen = `Your code looks like this approach: ${approach.name}.`;
  if (!approach.fallsShort) return seen;
  return `${seen} It cannot meet the target, so the hints lead to another. ${approach.cost}`.trim();
}

// Slips.

/** Any other name in the log reads well as it is. */
const SLIP_NAMES: Record<string, string> = {
  'falsy-value': 'a falsy value, such as 0, taken as missing',
  'string-keys': "an object's keys coming back as strings",
  'text-sort': 'numbers sorted as text',
  'array-key': 'an array used as a key',
  'joined-key': 'two values that join into the same key',
  'return-in-for-each': 'a return inside forEach',
  'for-in': 'for…in, which gives keys',
  'string-number': 'a string used as a number',
  'undefined-arithmetic': 'arithmetic on undefined',
  'not-a-number': 'a result of NaN',
  'out-of-bounds': 'an index out of bounds',
  'memo-misses': 'a memo that misses',
  revisits: 'a search that visits again',
  'costly-built-in': 'a costly built-in',
};

function slipName({ kind, name }: Slip): string {
  if (kind === 'mistake') return `a solution that ${name}`;
  return SLIP_NAMES[name] ?? name.replaceAll('-', ' ');
}

export function slipText(slip: CommonSlip): string {
  const times = slip.times === 1 ? 'once' : `${slip.times} times`;
  return `${slipName(slip)}: ${times}, in ${someTitles(slip.titles)}.`;
}

export function repeatText(slip: RepeatedSlip): string {
  const where = slip.titles.length > 0 ? someTitles(slip.titles) : 'an earlier round';
  return `You met this in ${where} too: ${slipName(slip)}.`;
}

// After a solve.

function comebackText({ days, comesAs }: Pick<SolveSummary, 'days' | 'comesAs'>): string {
  const form = comesAs === 'card' ? 'as a card in the drill' : 'when you solve it again';
  return `Its review is due ${days <= 0 ? 'now' : inDays(days)}, ${form}.`;
}

function approachItem({ name, cost }: Approach): string {
  return `${name}.\n  ${cost}`;
}

export function summaryText(summary: SolveSummary): string {
  const { own, best, followUp, notes } = summary;
  const offer = ' Mend what the note says in this sitting, and it is graded anew.';
  const isBest = own && own.number === best?.number;
  const approaches = [
    own &&
      `- Your code looks like ${isBest ? 'the best reference' : 'this approach'}: ${approachItem(own)}`,
    best && !isBest && `- The best reference: ${approachItem(best)}`,
  ];
  return joined([
    `Graded "${summary.grade}". ${comebackText(summary)}${summary.isMendable ? offer : ''}`,
    joined(approaches, '\n'),
    followUp && `**Follow-up:** ${followUp.question}`,
    notes && `**Your notes**\n\n${notes}`,
  ]);
}

/** In the unified format. */
export async function differenceText(
  { before, after }: Record<'before' | 'after', SolutionText>,
  root: string,
): Promise<string> {
  if (before.text === after.text) return 'Your two solutions are the same.';
  const { createTwoFilesPatch } = await import('diff');
  const [from, to] = [before, after].map(({ file }) => displayPath(file, root));
  return createTwoFilesPatch(from, to, before.text, after.text).replace(/^=+\n/, '');
}

// Cards.

export const CARD_PROMPTS: Record<CardFront['kind'], string> = {
  recall: 'Say the idea of the solution, and its time and space.',
  pattern: 'Which pattern solves this?',
  'break-it': 'This code has a mistake. Type a valid input on which it fails.',
};

export function costPrompt(n: string): string {
  return `How should the total time grow with n${n === 'n' ? '' : `, where n is ${n}`}?`;
}

export function recallText({ approaches, notes }: RecallBack): string {
  const items = approaches.map(({ name, idea, cost }) => `- **${name}.** ${idea} ${cost}`);
  return joined([
    items.join('\n') || 'This problem has no reference to compare with.',
    notes && `**Your notes**\n\n${notes}`,
  ]);
}

export function outcomeText(outcome: CardOutcome): string {
  switch (outcome.kind) {
    case 'recall':
      return comebackText(outcome);
    case 'unbroken':
      return 'The code is right on that input. Try another.';
    case 'break-it':
      return `${outcome.isBroken ? '**You broke it.** ' : ''}The code ${outcome.flaw}.`;
    case 'pattern': {
      const { isPatternRight, isCostRight, patterns, cost, reason, best } = outcome;
      const mark = (isRight?: boolean): string => (isRight ? 'right' : 'not right');
      return joined([
        `**The pattern is ${mark(isPatternRight)}.** The references use: ${patterns.join(', ')}.`,
        reason,
        cost && `**The cost is ${mark(isCostRight)}.** The target is ${bigO(cost)}.`,
        best && `The best reference: ${best.name}. ${best.cost}`,
      ]);
    }
  }
}

// A mock interview.

export const MOCK_QUESTIONS: Record<MockQuestion, string> = {
  approach: 'How will you solve it?',
  'first-input': 'Name an input that is worth testing.',
  'second-input': 'Name another.',
  time: 'What is the time complexity of your code?',
  space: 'How much extra space does it use?',
};

/** What the learner said, beside what there is to compare it with. Free text is never scored. */
export function answersText({ answers, best, edges, result }: Debriefing): string {
  const { growth, space } = result;
  const scaling = growth?.kind === 'scaling' ? growth : undefined;
  const inputs = joined([answers['first-input'], answers['second-input']], '; ');
  const tested = edges.slice(0, SHOWN_EDGES).join('; ');
  const lines = [
    answers.approach && `Your approach: ${answers.approach}`,
    answers.approach && best && `The best reference: ${best.idea} ${best.cost}`,
    inputs && `Your inputs: ${inputs}`,
    inputs && tested && `Some that the judge tries: ${tested}`,
    answers.time && claimText('time', answers.time, scaling),
    answers.space && claimText('space', answers.space, space),
  ];
  return joined(lines, '\n');
}

function claimText(what: string, claim: string, cost?: Scaling | Space): string {
  const said = `For ${what}, you said: ${claim.replace(/\.$/, '')}.`;
  if (!cost?.measured) return `${said} It could not be measured.`;
  const shown = bigO(cost.measured, cost.isGrid);
  const [own, found] = [claim, shown].map(classIn);
  const remark = own && found ? (own === found ? ' They agree.' : ' They differ.') : '';
  const where = cost.isGrid ? 'for m rows and n columns' : `where n is ${cost.n}`;
  return `${said} Measured: ${'kind' in cost ? measuredClass(cost) : shown}, ${where}.${remark}`;
}

const CLASS_WORDS: Record<string, string> = {
  constant: '1',
  linear: 'n',
  quadratic: 'n2',
  nn: 'n2',
};

/** One spelling for `O(n^2)`, `n²` and `quadratic`. Any other variable or word gives nothing. */
function classIn(text: string): string | undefined {
  const bare = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^\s*o\s*(?=\()|[\s()*^·.]/g, '')
    .replace('√', 'sqrt');
  const spelt = CLASS_WORDS[bare] ?? bare;
  return /^(1|n[23]?|n?(log|sqrt)n)$/.test(spelt) ? spelt : undefined;
}
