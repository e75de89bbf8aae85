// The plan, the cards and the mock interview, as the page shows them.
import type { CardFront, CardOutcome } from '../../app/drill';
import type { Kata } from '../../app/kata';
import type { Interview } from '../../app/mock';
import type { PlanSettings } from '../../app/plan';
import { formatDay } from '../../app/time';
import { readExplanation } from '../../engine/library/explanation';
import type { Problem } from '../../engine/library/problem';
import { debriefFacts, scoreText } from '../../report/debrief';
import { bigO } from '../../report/growth';
import { trialJson } from '../../report/json';
import * as words from '../../report/practice';
import type { Answers, CardView, MockView, TodayView } from '../workbench/contract';
import { lessonRow, problemRow, scoreOf } from './library-views';
import { reportOf, trialView, withoutCommand } from './result-views';

export async function todayView(kata: Kata, settings: PlanSettings): Promise<TodayView> {
  const planned = await kata.plan(settings);
  const { plan, list, outlook, weaknesses, slips, next } = planned;
  const { lists, due } = await kata.overview();
  const lessons = (await kata.lessons()).map(lessonRow);
  return {
    settings: { by: plan.by ? formatDay(plan.by) : undefined, minutes: plan.minutes, list },
    lists: lists.map(({ name, members }) => ({ name, ...scoreOf(members) })),
    tasks: outlook.today.map((task) => {
      const lesson =
        task.kind === 'lesson' ? lessons.find(({ name }) => name === task.lesson) : undefined;
      return {
        kind: task.kind,
        title: lesson?.title ?? words.taskText(task),
        minutes: Math.round(task.minutes),
        lesson: lesson?.name,
        problem: task.problem?.number,
        problems: task.kind === 'mock' ? task.problems : undefined,
      };
    }),
    next: next?.problem.heading,
    prospects: `${words.backlogText(outlook.backlog)} ${withoutCommand(words.prospectsText(planned))}`,
    troubles: [
      ...weaknesses.map((it) => ({ text: words.weaknessText(it), lesson: it.name })),
      ...slips.map((it) => ({ text: words.slipText(it), lesson: it.lesson })),
    ],
    due: due.map((it) => problemRow(it, kata.now())),
    lessons,
  };
}

export function cardView(front: CardFront): CardView {
  const { kind, problem, statement: markdown } = front;
  const card = { kind, problem, markdown, prompt: words.CARD_PROMPTS[kind] };
  if (front.kind === 'recall') return { ...card, back: words.recallText(front.back) };
  if (front.kind === 'break-it') return { ...card, code: front.code, example: front.example };
  const { patterns, cost } = front;
  return {
    ...card,
    patterns: patterns.map(({ name, title }) => [name, title]),
    cost: cost && {
      prompt: words.costPrompt(cost.n),
      choices: cost.choices.map((it) => [it, bigO(it)]),
    },
  };
}

export function outcomeView(
  outcome: CardOutcome,
  problem: Problem,
  root: string,
): Answers['answerCard'] {
  const trial = 'trial' in outcome ? outcome.trial : undefined;
  return {
    markdown: words.outcomeText(outcome),
    trial: trial && trialView(trial, trialJson(problem, trial, root)),
    isDone: outcome.kind !== 'unbroken',
  };
}

export async function mockView(interview: Interview): Promise<MockView> {
  const { isOver, msLeft } = interview;
  const problems = interview.problems.map(async (problem) => ({
    number: problem.number,
    heading: problem.heading,
    isSolved: !interview.unsolved().includes(problem),
    questions: (await interview.questions(problem, isOver ? 'after' : 'before')).map(
      (name): [string, string] => [name, words.MOCK_QUESTIONS[name]],
    ),
  }));
  return {
    isOver,
    isEnded: interview.state.endedAt !== undefined,
    msLeft,
    score: scoreText(interview),
    problems: await Promise.all(problems),
  };
}

export async function debriefView(
  interview: Interview,
  problem: Problem,
  root: string,
): Promise<Answers['debrief']> {
  const debriefing = await interview.debrief(problem);
  const { result } = debriefing;
  return {
    facts: debriefFacts(debriefing, interview.state.startedAt, root),
    answers: words.answersText(debriefing),
    report: reportOf(
      { ...result, notes: result.notes.filter(({ kind }) => kind !== 'no-growth') },
      root,
    ),
    followUps: { markdown: readExplanation(problem).followUps ?? '' },
  };
}
