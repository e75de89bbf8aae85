// The calls for the plan, the lessons, the drill and the mock interview. All the words come from
// `report/`.
import path from 'node:path';
import * as v from 'valibot';
import type { Kata } from '../../app/kata';
import type { Interview, MockQuestion } from '../../app/mock';
import type { LessonProgress } from '../../app/lessons';
import type { Score, Standing } from '../../app/standing';
import { formatDay } from '../../app/time';
import type { Readme } from '../../engine/library/problem';
import { templatesOf, withCall } from '../../engine/library/templates';
import { debriefFacts, scoreText } from '../../report/debrief';
import { bigO } from '../../report/growth';
import { trialJson } from '../../report/json';
import * as words from '../../report/practice';
import { pageData } from '../../report/trace-page';
import { UserError } from '../../support/errors';
import { call, maybeText, problem, running, text, writing } from './call';
import { reportOf, trialView, withoutCommand } from './result-views';

export const STUDY_CALLS = {
  status: call({}, async (_, { kata }) => ({ logFault: kata.logFault })),
  today: call({ by: maybeText, minutes: maybeText, list: maybeText }, async (asked, { kata }) => {
    const planned = await kata.plan(asked);
    const { plan, list, outlook, weaknesses, slips, next } = planned;
    const { lists, due } = await kata.overview();
    const lessons = (await kata.lessons()).map(lessonRow);
    const titleOf = (name: string): string | undefined =>
      lessons.find((it) => it.name === name)?.title;
    return {
      settings: { by: plan.by ? formatDay(plan.by) : undefined, minutes: plan.minutes, list },
      lists,
      tasks: outlook.today.map((task) => ({
        ...task,
        problem: task.problem?.number,
        title: (task.kind === 'lesson' && titleOf(task.lesson)) || words.taskText(task),
        warning: words.taskWarning(task),
      })),
      /** The heading of the problem that `next` opens. */
      next: next?.problem.heading,
      prospects: `${words.backlogText(outlook.backlog)} ${withoutCommand(words.prospectsText(planned))}`,
      troubles: [
        ...weaknesses.map((it) => ({ text: words.weaknessText(it), lesson: it.name })),
        ...slips.map((it) => ({ text: words.slipText(it), lesson: it.lesson })),
      ],
      due: problemRows(due, kata),
      lessons,
    };
  }),
  next: call({ pattern: maybeText }, async (filters, { kata }) => {
    const { problem } = await kata.next(filters);
    if (problem) return problem.number;
    throw new UserError('There is no new problem left here, and nothing is due.');
  }),
  problems: call({}, async (_, { kata }) => {
    kata.reloadProblems();
    return problemRows((await kata.overview()).rows, kata);
  }),

  lessons: call({}, async (_, { kata }) => (await kata.lessons()).map(lessonRow)),
  lesson: call({ name: text }, async ({ name }, { kata }) => {
    const [lesson] = await kata.lessons(name);
    const problems = problemRows(lesson.problems, kata);
    return { title: lesson.title, text: lesson.text, problems, templates: templatesOf(lesson) };
  }),
  template: running({ lesson: text, name: text, call: text }, async (asked, { kata }, turn) => {
    const [lesson] = await kata.lessons(asked.lesson);
    const template = templatesOf(lesson).find(({ name }) => name === asked.name);
    if (!template) throw new UserError(`The lesson has no template "${asked.name}".`);
    const source = { text: withCall(template, asked.call), language: 'ts' } as const;
    const trace = await kata.traceScratch({ source }, undefined, { signal: turn.signal });
    return pageData(trace, path.dirname(trace.file));
  }),

  drill: call({}, async (_, { kata }) => {
    const cards = await kata.drill();
    if (cards.length === 0) return { card: undefined };
    const card = await kata.card(cards[0]);
    const cost = card.kind === 'pattern' ? card.cost : undefined;
    return {
      card,
      left: cards.length,
      prompt: words.CARD_PROMPTS[card.kind],
      back: card.kind === 'recall' ? words.recallText(card.back) : '',
      costPrompt: cost && words.costPrompt(cost.n),
      costs: cost?.choices.map((name) => ({ name, title: bigO(name) })),
    };
  }),
  answerCard: running(
    {
      kind: v.picklist(['recall', 'pattern', 'break-it']),
      problem,
      grade: v.optional(v.picklist(['again', 'hard', 'good', 'easy'])),
      pattern: maybeText,
      cost: maybeText,
      input: maybeText,
    },
    async ({ kind, problem, ...answer }, { kata }, { signal }) => {
      const outcome = await kata.answerCard({ kind, problem: problem.number }, answer, { signal });
      const trial = 'trial' in outcome ? outcome.trial : undefined;
      return {
        text: words.outcomeText(outcome),
        trial: trial && trialView(trial, trialJson(problem, trial, kata.root)),
        isDone: outcome.kind !== 'unbroken',
      };
    },
  ),

  mock: call({}, async (_, { kata }) => {
    const interview = await kata.lastInterview();
    return { mock: interview && (await mockView(interview)) };
  }),
  beginMock: writing(
    { problems: maybeText, minutes: maybeText, difficulty: maybeText },
    async (settings, { kata }) => mockView((await kata.beginInterview(settings)).interview),
  ),
  answerMock: call(
    { problem, answers: v.record(text, text) },
    async ({ problem, answers }, { kata }) => {
      const interview = await kata.lastInterview();
      if (!interview?.problems.includes(problem)) {
        throw new UserError(`${problem.heading} is not in your latest interview.`);
      }
      for (const question of Object.keys(words.MOCK_QUESTIONS) as MockQuestion[]) {
        if (answers[question] !== undefined) interview.answer(problem, question, answers[question]);
      }
    },
  ),
  endMock: writing({}, async (_, { kata }) => {
    (await kata.lastInterview())?.end();
  }),
  debrief: running({}, async (_, { kata }, { signal }) => {
    const interview = await kata.lastInterview();
    if (!interview) throw new UserError('You have had no mock interview yet.');
    const debriefs = [];
    for (const problem of interview.problems) {
      const debriefing = await interview.debrief(problem, { signal });
      debriefs.push({
        number: problem.number,
        heading: problem.heading,
        facts: debriefFacts(debriefing, kata.root),
        answers: words.answersText(debriefing),
        report: reportOf(debriefing.result, kata.root),
        followUps: debriefing.followUps,
      });
    }
    return debriefs;
  }),
};

export type LessonRow = Pick<LessonProgress, 'name' | 'title' | 'summary'> & Score;

function lessonRow({ name, title, summary, solved, total }: LessonProgress): LessonRow {
  return { name, title, summary, solved, total };
}

export interface ProblemRow extends Omit<Readme, 'statement' | 'draft'>, Pick<Standing, 'status'> {
  number: number;
  /** Such as `review in 3 days`. */
  remark: string;
}

function problemRows(standings: Standing[], kata: Kata): ProblemRow[] {
  return standings.map((standing) => {
    const { problem, patterns, status } = standing;
    const { title, titleZh, difficulty, topic, lists } = problem.details;
    const [number, remark] = [problem.number, words.statusText(standing, kata.now())];
    return { number, title, titleZh, difficulty, topic, lists, patterns, status, remark };
  });
}

export interface MockView extends Pick<Interview, 'isOver' | 'msLeft'> {
  /** It has gone on to its debrief. */
  isEnded: boolean;
  score: string;
  problems: {
    number: number;
    heading: string;
    isSolved: boolean;
    questions: { name: MockQuestion; text: string }[];
  }[];
}

export async function mockView(interview: Interview): Promise<MockView> {
  const { isOver, msLeft } = interview;
  const problems = interview.problems.map(async (problem) => {
    const asked = await interview.questions(problem, isOver ? 'after' : 'before');
    return {
      number: problem.number,
      heading: problem.heading,
      isSolved: !interview.unsolved().includes(problem),
      questions: asked.map((name) => ({ name, text: words.MOCK_QUESTIONS[name] })),
    };
  });
  return {
    isOver,
    isEnded: interview.state.endedAt !== undefined,
    msLeft,
    score: scoreText(interview),
    problems: await Promise.all(problems),
  };
}
