// Each call of the contract, as calls of `Kata`. No policy is decided here.
import path from 'node:path';
import type { TextRequest } from '../../app/attempt-text';
import { Kata } from '../../app/kata';
import type { Interview, MockQuestion } from '../../app/mock';
import { cancellable } from '../../engine/judge/runner';
import type { Problem } from '../../engine/library/problem';
import { templatesOf, withCall } from '../../engine/library/templates';
import { differenceText, MOCK_QUESTIONS } from '../../report/practice';
import { pageData } from '../../report/trace-page';
import { readText } from '../../support/decode';
import { UserError } from '../../support/errors';
import type { Answers, CallName, ProblemView, RequestOf, TryoutView } from '../workbench/contract';
import { fileText, lessonRow, problemRow, problemView } from './library-views';
import { cardView, debriefView, mockView, outcomeView, todayView } from './practice-views';
import { reportOf, tryoutView } from './result-views';
import type { Runs } from './runs';
import type { TypeService } from './type-service';

export interface Caller<Answer> {
  /** It aborts when the page stops listening. */
  signal: AbortSignal;
  /** For a stream: sends the answer so far. */
  show?(sofar: Answer): void;
}

export type Calls = {
  [Name in CallName]: (
    request: RequestOf<Name>,
    caller: Caller<Answers[Name]>,
  ) => Promise<Answers[Name]>;
};

export async function callsOn(kata: Kata, runs: Runs, types: TypeService): Promise<Calls> {
  const texts = await kata.texts();
  const named = ({ problem }: { problem: number }): Problem => kata.problem(String(problem));
  const about = <T extends RequestOf<'open'>>(request: T): Omit<T, 'problem'> & TextRequest => ({
    ...request,
    problem: named(request),
  });
  /** The file, provided that it holds what the page shows. */
  const shownFile = async (request: RequestOf<'open'> & { version: string }): Promise<string> => {
    const { file, version } = await texts.read(about(request));
    if (version === request.version) return file;
    throw new UserError(`${kata.show(file)} has just been changed elsewhere. Run it again.`);
  };
  const interviewWith = async (request: { problem: number }): Promise<[Problem, Interview]> => {
    const [problem, interview] = [named(request), await kata.lastInterview()];
    if (interview?.problems.includes(problem)) return [problem, interview];
    throw new UserError(`${problem.heading} is not in your latest interview.`);
  };
  const viewAfter = async (
    request: { problem: number },
    change?: (problem: Problem) => Promise<unknown>,
  ): Promise<ProblemView> => {
    const problem = named(request);
    if (change) await runs.whenFileIsFree().then(() => change(problem));
    const interview = await kata.openInterview();
    const mock = interview?.problems.includes(problem) ? await mockView(interview) : undefined;
    return { ...(await problemView(kata, problem)), mock };
  };

  return {
    status: async () => ({ logFault: kata.logFault }),
    today: (settings) => todayView(kata, settings),
    next: async (filters) => ({ problem: (await kata.next(filters)).problem?.number }),
    async problems() {
      // `kata new` may have added one since.
      if (!kata.logFault) kata = new Kata(kata.workspace, kata.now);
      return (await kata.overview()).rows.map((it) => problemRow(it, kata.now()));
    },
    lessons: async () => (await kata.lessons()).map(lessonRow),
    async lesson({ name }) {
      const [lesson] = await kata.lessons(name);
      const problems = lesson.problems.map((it) => problemRow(it, kata.now()));
      return {
        ...lessonRow(lesson),
        markdown: lesson.text,
        problems,
        templates: templatesOf(lesson),
      };
    },
    template: (request, { signal: left }) =>
      runs.start(left, async ({ signal }) => {
        const [lesson] = await kata.lessons(request.lesson);
        const template = templatesOf(lesson).find(({ name }) => name === request.name);
        if (!template) throw new UserError(`The lesson has no template "${request.name}".`);
        const source = { text: withCall(template, request.call), language: 'ts' } as const;
        const trace = await kata.traceScratch({ source }, undefined, { signal });
        return pageData(trace, path.dirname(trace.file));
      }),

    async drill() {
      const cards = await kata.drill();
      return { left: cards.length, card: cards[0] && cardView(await kata.card(cards[0])) };
    },
    answerCard: (request, { signal: left }) =>
      runs.start(left, async ({ signal }) =>
        outcomeView(await kata.answerCard(request, request, { signal }), named(request), kata.root),
      ),
    async mock() {
      const interview = await kata.lastInterview();
      return { mock: interview && (await mockView(interview)) };
    },
    async beginMock(settings) {
      await runs.whenFileIsFree();
      return mockView(
        (await kata.openInterview()) ?? (await kata.beginInterview(settings)).interview,
      );
    },
    async answerMock(request) {
      const [problem, interview] = await interviewWith(request);
      for (const question of Object.keys(MOCK_QUESTIONS) as MockQuestion[]) {
        const text = request.answers[question];
        if (text !== undefined) interview.answer(problem, question, text);
      }
      return null;
    },
    async endMock() {
      await runs.whenFileIsFree();
      (await kata.lastInterview())?.end();
      return null;
    },
    debrief: (request, { signal: left }) =>
      runs.start(left, async ({ signal }) => {
        const [problem, interview] = await interviewWith(request);
        if (!interview.isOver) throw new UserError('The interview is not over. End it first.');
        return cancellable(signal, () => debriefView(interview, problem, kata.root));
      }),

    problem: (request) => viewAfter(request),
    async hint(request) {
      const next = await kata.hint(named(request));
      const { approachText } = await import('../../report/hints');
      return { approach: approachText(next), hasMore: next.hasMore };
    },
    note: (request) => viewAfter(request, (it) => kata.addNote(it, request.text)),
    async explain(request) {
      const problem = named(request);
      const markdown = await kata.explain(problem, { spoil: request.spoil, isForPage: true });
      const references = problem.references().map((file) => ({
        number: path.basename(file).replace(/\D/g, ''),
        code: readText(file).trimEnd(),
      }));
      return { markdown, references };
    },
    review: (request) => viewAfter(request, (it) => kata.beginReview(it)),
    reset: (request) => viewAfter(request, (it) => kata.reset(it)),
    restore: (request) => viewAfter(request, (it) => kata.restore(it, String(request.place))),

    async read(request) {
      const subject = about(request);
      if (!request.latest) return fileText(kata, await texts.read(subject));
      const attempt = await texts.readLatest(subject);
      // While the learner reads the statement, this makes the cases that the first Submit needs.
      const stub = { problem: subject.problem, file: subject.problem.file('stub.ts') };
      runs.ifIdle((signal) => kata.judge({ ...stub, as: 'preview', suspect: false }, { signal }));
      return fileText(kata, attempt);
    },
    open: async (request) => fileText(kata, await texts.open(about(request))),
    async save(request) {
      await runs.whenFileIsFree();
      const { isSaved, attempt } = await texts.save(about(request));
      return { isSaved, attempt: fileText(kata, attempt) };
    },
    shelve: (request) => texts.shelve(about(request)).then(() => null),
    language: async (request) => fileText(kata, await texts.switchLanguage(about(request))),
    async types(request) {
      const { file } = await texts.read(about(request));
      return types.ask({ ...request, file });
    },

    run: (request, { signal: left, show }) =>
      runs.start(left, async ({ signal }) => {
        const { problem, input, save } = about(request);
        const file = await shownFile(request);
        const views: TryoutView[] = [];
        await kata.run(
          { problem, file, input, save },
          { signal, onEvent: (it) => (views.push(tryoutView(it, kata.root)), show?.(views)) },
        );
        return views;
      }),
    submit: (request, { signal: left, show }) =>
      runs.start(left, async ({ signal, protect, release }) => {
        const { problem, reveal, growth } = about(request);
        const result = await kata.judge(
          { problem, file: await shownFile(request), reveal, growth },
          {
            signal,
            onEvent({ result }) {
              if (result.failure || growth) release();
              else protect();
              show?.(reportOf(result, kata.root));
            },
          },
        );
        const difference = result.summary?.hasDifference
          ? await differenceText(await kata.difference(problem), kata.root)
          : undefined;
        return { ...reportOf(result, kata.root), difference };
      }),
    trace: (request, { signal: left }) =>
      runs.start(left, async ({ signal, release }) => {
        release();
        const { problem, input, solution, spoil, compare } = about(request);
        const file = solution ? undefined : (await texts.read(about(request))).file;
        const asked = { problem, file, input, solution, spoil, compare, withResult: true };
        const { trace, result } = await kata.trace(asked, { signal });
        return pageData(trace, kata.root, result);
      }),
  };
}
