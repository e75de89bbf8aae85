// The two sides of each card, all made from the problem's folder, and what an answer earns.
import { judge } from '../engine/judge/judge';
import type { Shown } from '../engine/judge/result';
import { withRunner } from '../engine/judge/runner';
import { loadSuite } from '../engine/judge/suite';
import { tryInput } from '../engine/judge/try-input';
import {
  type Approach,
  readApproaches,
  readExplanation,
  sectionOf,
} from '../engine/library/explanation';
import { readLessons } from '../engine/library/lessons';
import { type LoadedProblem, loadMistakes, loadProblem } from '../engine/library/load';
import { mistakeCode } from '../engine/library/mistake-code';
import type { Problem } from '../engine/library/problem';
import { parseInput } from '../engine/spec/pasted';
import { brokenConstraint, type Growth, type GrowthClass } from '../engine/spec/spec';
import { UserError } from '../support/errors';
import { dealCards, type DrillCard } from './deck';
import type { Desk } from './desk';
import { readNotes } from './notes';
import { cardKey } from './progress/history';
import { type Grade, GRADES } from './progress/round';
import { comebackAt } from './schedule';
import { situationAt } from './standing';
import { daysBetween } from './time';

const WRONG_PATTERNS = 3;
const COSTS: GrowthClass[] = ['1', 'log n', 'n', 'n log n', 'n^2', 'n^3', 'exponential'];
const COST_CHOICES = 4;
/** Whoever names the wider pattern is not wrong. */
const WIDER_PATTERNS: Record<string, string> = {
  knapsack: 'dynamic-programming',
  'grid-dp': 'dynamic-programming',
  'interval-dp': 'dynamic-programming',
  'tree-dfs': 'dfs',
  backtracking: 'dfs',
  'monotonic-stack': 'stack',
  'binary-search-on-the-answer': 'binary-search',
  'fast-and-slow-pointers': 'two-pointers',
  'sliding-window': 'two-pointers',
};

export type CardFront = { problem: number; statement: string } & (
  | { kind: 'recall'; back: RecallBack; grades: readonly Grade[] }
  | {
      kind: 'pattern';
      patterns: { name: string; title: string }[];
      /** Absent where the problem has no inputs of rising size. */
      cost?: { n: string; choices: GrowthClass[] };
    }
  | { kind: 'break-it'; code: string; example: string }
);

/** To be shown once the learner has said the idea and its cost. */
export interface RecallBack {
  /** Those that an interviewer would accept, the best one last. */
  approaches: Approach[];
  notes: string;
}

/** A recall card takes `grade`, a pattern card `pattern` and `cost`, and code to break `input`. */
export interface CardAnswer {
  grade?: Grade;
  pattern?: string;
  cost?: string;
  /** Without it, the learner gives up. */
  input?: string;
}

export type CardOutcome =
  | { kind: 'recall'; days: number; comesAs: 'solve' | 'card' }
  | {
      kind: 'pattern';
      isPatternRight: boolean;
      isCostRight?: boolean;
      /** The titles of all the right ones. */
      patterns: string[];
      cost?: GrowthClass;
      /** As Markdown. */
      reason: string;
      best?: Approach;
    }
  /** The code is right on that input. Nothing is recorded, and the learner may try another. */
  | { kind: 'unbroken'; trial: Shown }
  | { kind: 'break-it'; isBroken: boolean; flaw: string; trial?: Shown };

/** Those that have no answer yet. */
export async function todaysCards(desk: Desk): Promise<DrillCard[]> {
  return dealCards(await situationAt(desk));
}

export async function frontOf(desk: Desk, card: DrillCard): Promise<CardFront> {
  const problem = await problemOf(desk, card);
  const shared = { problem: card.problem, statement: problem.details.statement };
  if (card.kind === 'recall') {
    const approaches = readApproaches(problem).filter(({ fallsShort }) => !fallsShort);
    const back = { approaches, notes: readNotes(desk, problem).text };
    return { ...shared, kind: 'recall', grades: GRADES, back };
  }
  const loaded = await loadProblem(problem);
  const { spec } = loaded;
  if (card.kind === 'break-it') {
    const code = mistakeCode(loaded, (await mistakeFor(desk, problem)).index);
    const example = spec.format(spec.definition.examples[0].input);
    return { ...shared, kind: 'break-it', code, example };
  }
  const growth = askedGrowth(loaded);
  const cost = growth && { n: growth.n, choices: costsNear(growth.target, card.problem) };
  return { ...shared, kind: 'pattern', patterns: patternsNear(desk, problem), cost };
}

/** Any outcome but `unbroken` takes the card out of today's drill. */
export async function answerCard(
  desk: Desk,
  card: DrillCard,
  answer: CardAnswer,
): Promise<CardOutcome> {
  const { progress } = desk;
  const problem = await problemOf(desk, card);
  const record = (grade: Grade, pattern?: string): void =>
    progress.record({ type: 'card', kind: card.kind, problem: problem.number, grade, pattern });

  if (card.kind === 'recall') {
    if (!GRADES.includes(answer.grade!)) {
      throw new UserError(`Grade yourself with one of these: ${GRADES.join(', ')}.`);
    }
    record(answer.grade!);
    const { dueAt, comesAs } = comebackAt(progress.history(), problem, desk.now())!;
    return { kind: 'recall', days: daysBetween(desk.now(), dueAt), comesAs };
  }

  const loaded = await loadProblem(problem);
  if (card.kind === 'pattern') {
    const outcome = markPattern(loaded, answer);
    const { isPatternRight, isCostRight = true } = outcome;
    record(isPatternRight ? (isCostRight ? 'good' : 'hard') : 'again', problem.details.patterns[0]);
    return outcome;
  }

  const { index, flaw } = await mistakeFor(desk, problem);
  const isBroken = answer.input !== undefined;
  const input = isBroken ? validInput(loaded, answer.input!) : await inputThatBreaks(loaded, index);
  const file = problem.file('mistakes.ts');
  const tryout = input === undefined ? undefined : await tryInput(loaded, input, file, index);
  // Its place and its file would give away the other mistakes, with their names.
  const trial = tryout && { ...tryout.trial, location: undefined, source: undefined };
  if (isBroken && !trial!.reason) return { kind: 'unbroken', trial: trial! };
  record(isBroken ? 'good' : 'again');
  return { kind: 'break-it', isBroken, flaw, trial };
}

/** Any other card could show an answer that the learner has not earned. */
async function problemOf(desk: Desk, { kind, problem }: DrillCard): Promise<Problem> {
  const cards = await todaysCards(desk);
  const isDealt = cards.some((it) => it.kind === kind && it.problem === problem);
  if (isDealt) return desk.problem(String(problem));
  throw new UserError("That card is no longer in today's drill. Begin the drill again.");
}

function rightPatterns(problem: Problem): string[] {
  const used = readApproaches(problem).flatMap(({ patterns }) => patterns);
  return [...new Set([...problem.details.patterns, ...used])];
}

function isAmong(right: string[], name?: string): boolean {
  return right.some((it) => [it, WIDER_PATTERNS[it] ?? it].includes(name ?? ''));
}

/** The main pattern, among the wrong ones that most often share a topic or a problem with it. */
function patternsNear({ problems }: Desk, problem: Problem): { name: string; title: string }[] {
  const { topic, patterns } = problem.details;
  const neighbours = problems.filter(
    ({ details }) => details.topic === topic || details.patterns.includes(patterns[0]),
  );
  const count = (name: string): number =>
    neighbours.filter((it) => it.details.patterns.includes(name)).length;
  const lessons = readLessons().filter(({ isPattern }) => isPattern);
  const names = lessons.map(({ name }) => name);
  const gap = (name: string): number => Math.abs(names.indexOf(name) - names.indexOf(patterns[0]));
  const right = rightPatterns(problem);
  const wrong = names
    .filter((name) => !isAmong(right, name))
    .sort((a, b) => count(b) - count(a) || gap(a) - gap(b));
  const offered = [...right.slice(0, 2), ...wrong.slice(0, WRONG_PATTERNS)];
  return lessons.flatMap(({ name, title }) => (offered.includes(name) ? { name, title } : []));
}

/** Where the words for `n` state a cost, the target is only near it, and they give it away. */
function askedGrowth({ spec }: LoadedProblem): Growth | undefined {
  const { growth } = spec.definition;
  return growth?.n.includes('O(') ? undefined : growth;
}

/** A run of classes, in which the target's place varies from problem to problem. */
function costsNear(target: GrowthClass, number: number): GrowthClass[] {
  const costs = COSTS.includes(target) ? COSTS : COSTS.toSpliced(2, 0, target);
  const first = costs.indexOf(target) - (number % COST_CHOICES);
  const start = Math.max(0, Math.min(first, costs.length - COST_CHOICES));
  return costs.slice(start, start + COST_CHOICES);
}

function markPattern(
  loaded: LoadedProblem,
  answer: CardAnswer,
): Extract<CardOutcome, { kind: 'pattern' }> {
  const { problem } = loaded;
  const right = rightPatterns(problem);
  const growth = askedGrowth(loaded);
  const lessons = readLessons();
  const [, reason = ''] = sectionOf(readExplanation(problem).text, 'The pattern');
  return {
    kind: 'pattern',
    isPatternRight: isAmong(right, answer.pattern),
    isCostRight:
      growth &&
      [growth.target, growth.expected ?? growth.target].includes(answer.cost as GrowthClass),
    patterns: right.map((name) => lessons.find((it) => it.name === name)?.title ?? name),
    cost: growth?.target,
    reason,
    best: readApproaches(problem).at(-1),
  };
}

/** Each answer turns to the next one. Slow code is left out: nobody can type an input that large. */
async function mistakeFor(
  { progress }: Desk,
  problem: Problem,
): Promise<{ index: number; flaw: string }> {
  const all = (await loadMistakes(problem)).mistakes.map((it, index) => ({ ...it, index }));
  const wrong = all.filter(({ verdict }) => !verdict.endsWith('-limit'));
  const turn = progress.history().cards?.[cardKey('break-it', problem.number)]?.length ?? 0;
  return wrong[turn % wrong.length] ?? all[0];
}

function validInput({ spec }: LoadedProblem, text: string): unknown {
  const input = parseInput(spec, text);
  const broken = brokenConstraint(spec, input);
  if (broken) throw new UserError(`The input breaks a constraint: ${broken}. Try a valid one.`);
  return input;
}

/** The shortest of the problem's cases on which the mistake fails. */
async function inputThatBreaks(loaded: LoadedProblem, mistake: number): Promise<unknown> {
  const suite = await loadSuite(loaded, {});
  const cases = suite.cases.toSorted((a, b) => a.input.length - b.input.length);
  const target = { file: loaded.problem.file('mistakes.ts'), mistake };
  const { failure } = await withRunner((runner) =>
    judge({ ...suite, cases }, target, { runner, stopAtFailure: true }),
  );
  return failure?.input;
}
