// The calls of a problem's screen. No policy is decided here: that is for `Kata`.
import path from 'node:path';
import * as v from 'valibot';
import type { AttemptText, TextRequest } from '../../app/attempt-text';
import type { JudgeEvent } from '../../app/judge-attempt';
import type { Kata } from '../../app/kata';
import type { SavedTryout } from '../../app/one-input';
import { approachText, differenceText } from '../../report/practice';
import { pageData } from '../../report/trace-page';
import { readText } from '../../support/decode';
import { UserError } from '../../support/errors';
import { call, flag, maybeText, problem, running, type Services, text, writing } from './call';
import { reportOf, type TryoutView, tryoutView } from './result-views';
import { mockView } from './study-calls';
import { TYPE_QUESTION } from './type-service';

const attempt = { problem, language: v.picklist(['ts', 'js']) };

export const PROBLEM_CALLS = {
  problem: call({ problem }, async ({ problem }, { kata }) => {
    const { status, awaitsReview, isInMock } = await kata.standing(problem);
    const interview = await kata.openInterview();
    return {
      heading: problem.heading,
      difficulty: isInMock ? undefined : problem.details.difficulty,
      statement: problem.details.statement.replace(/^# .*\n/, ''),
      examples: await kata.exampleInputs(problem),
      status,
      awaitsReview,
      isInMock,
      /** The interview that has it, until that is ended. */
      mock: interview?.problems.includes(problem) ? await mockView(interview) : undefined,
      notes: isInMock ? '' : kata.notes(problem).text,
      hints: kata.hintsSoFar(problem),
      earlier: await kata.earlierAttempts(problem),
    };
  }),
  hint: call({ problem }, async ({ problem }, { kata }) => {
    const next = await kata.hint(problem);
    return { approach: approachText(next), hasMore: next.hasMore };
  }),
  explain: call({ problem, spoil: flag }, async ({ problem, spoil }, { kata }) => ({
    markdown: await kata.explain(problem, { spoil, isForPage: true }),
    references: problem.references().map((file) => ({
      solution: path.basename(file).replace(/\D/g, ''),
      code: readText(file).trimEnd(),
    })),
  })),
  note: writing({ problem, text }, async ({ problem, text }, { kata }) => {
    await kata.addNote(problem, text);
  }),
  review: writing({ problem }, async ({ problem }, { kata }) => {
    await kata.beginReview(problem);
  }),
  reset: writing({ problem }, async ({ problem }, { kata }) => {
    await kata.reset(problem);
  }),
  restore: writing({ problem, place: v.number() }, async ({ problem, place }, { kata }) => {
    await kata.restore(problem, String(place));
  }),

  read: call({ ...attempt, latest: flag }, async (request, { kata, texts, runs }) => {
    if (!request.latest) return shown(kata, await texts.read(request));
    const latest = await texts.readLatest(request);
    // While the learner reads the statement, this makes the cases that the first Submit needs.
    // As text, the stub is compiled afresh, which starts the compiler too.
    const source = { text: await texts.stub(request), language: request.language };
    const warming = { problem: request.problem, source, suspect: false };
    runs.ifIdle((signal) => kata.judge(warming, { signal }));
    return shown(kata, latest);
  }),
  open: call(attempt, async (request, { kata, texts }) => shown(kata, await texts.open(request))),
  save: writing({ ...attempt, text, base: text }, async (request, { kata, texts }) => {
    const { isSaved, attempt } = await texts.save(request);
    return { isSaved, attempt: shown(kata, attempt) };
  }),
  shelve: call({ ...attempt, text }, (request, { texts }) => texts.shelve(request)),
  language: call(attempt, async (request, { kata, texts }) =>
    shown(kata, await texts.switchLanguage(request)),
  ),
  types: call(
    { ...attempt, ...TYPE_QUESTION.entries },
    async ({ problem, language, ...question }, { texts, types }) =>
      types.ask({ ...question, file: (await texts.read({ problem, language })).file }),
  ),

  run: running(
    { ...attempt, version: text, input: text, save: flag },
    async ({ problem, input, save, ...rest }, services, { signal, show }) => {
      const file = await unchangedFile({ problem, ...rest }, services);
      const views: TryoutView[] = [];
      const onEvent = (tryout: SavedTryout): void => {
        views.push(tryoutView(tryout, services.kata.root));
        show(views);
      };
      await services.kata.run({ problem, file, input, save }, { signal, onEvent });
      return views;
    },
  ),
  submit: running(
    { ...attempt, version: text, reveal: flag, growth: flag },
    async ({ problem, reveal, growth, ...rest }, services, { signal, show, protect, release }) => {
      const { kata } = services;
      const file = await unchangedFile({ problem, ...rest }, services);
      const onEvent = ({ result }: JudgeEvent): void => {
        if (result.failure || growth) release();
        else protect();
        // Asking for more leaves the last report in place until there is more.
        if (!reveal && !growth) show(reportOf(result, kata.root));
      };
      const result = await kata.judge({ problem, file, reveal, growth }, { signal, onEvent });
      const difference = result.summary?.hasDifference
        ? await differenceText(await kata.difference(problem), kata.root)
        : undefined;
      return { ...reportOf(result, kata.root), difference };
    },
  ),
  trace: running(
    { ...attempt, input: maybeText, solution: maybeText, spoil: flag, compare: flag },
    async ({ language, ...asked }, { kata, texts }, { signal, release }) => {
      release();
      const file = asked.solution ? undefined : (await texts.read({ ...asked, language })).file;
      const { trace, result } = await kata.trace({ ...asked, file, withResult: true }, { signal });
      return pageData(trace, kata.root, result);
    },
  ),
};

function shown(kata: Kata, attempt: AttemptText): AttemptText {
  return { ...attempt, file: kata.show(attempt.file) };
}

/** The file, provided that it holds what the page shows. */
async function unchangedFile(
  request: TextRequest & { version: string },
  { kata, texts }: Services,
): Promise<string> {
  const { file, version } = await texts.read(request);
  if (version === request.version) return file;
  throw new UserError(`${kata.show(file)} has just been changed elsewhere. Run it again.`);
}
