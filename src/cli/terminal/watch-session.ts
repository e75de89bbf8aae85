import type { Problem } from '../../library/problem';
import type { Attempt } from '../../practice/attempts';
import { revealExplanation, wouldSpoil } from '../../practice/explain';
import { hintsSoFar, revealHint } from '../../practice/hints';
import { openChoice } from '../../practice/open';
import { AttemptWatch, type WatchOptions } from '../../practice/watch/attempt-watch';
import { renderMarkdown } from '../../report/markdown';
import { type Style, styleFor, wrap } from '../../report/style';
import { print } from '../output';
import type { PracticeContext } from '../practice-context';
import { renderHints, SPOILER_QUESTION } from '../views/help';
import { describeOpened, nothingNext, reviewLine } from '../views/opened';
import { outcomeStatus, renderOutcome } from '../views/outcome';
import type { Page } from './page';
import { type Keys, Session } from './session';

export interface WatchSettings extends Pick<WatchOptions, 'poll' | 'seed' | 'follow'> {
  /** Says why this problem is on the screen. */
  introduction?: string;
}

/** The statement, the hints so far and the latest verdict, with the keys of the practice loop. */
export class WatchSession extends Session {
  private readonly watch: AttemptWatch;
  private introduction?: { problem: Problem; text?: string };
  /** As Markdown, while it is on the screen. */
  private explanation?: string;

  constructor(
    private readonly context: PracticeContext,
    attempt: Attempt,
    { introduction, ...options }: WatchSettings,
  ) {
    super();
    this.introduction = { problem: attempt.problem, text: introduction };
    this.watch = new AttemptWatch(context, attempt, {
      ...options,
      onUpdate: () => this.update(),
    });
  }

  async run(): Promise<void> {
    const finished = this.show();
    void this.watch.judge();
    await finished;
    await this.watch.close();

    // The full screen is gone, and with it all that it said.
    const { attempt } = this.watch;
    const verdict = renderOutcome(this.context, this.watch, styleFor(process.stdout));
    print(verdict ?? `Your attempt is in ${this.context.show(attempt.file)}`);
    print('Carry on with: npm start');
  }

  private get problem(): Problem {
    return this.watch.attempt.problem;
  }

  protected view(style: Style): Omit<Page, 'keys'> {
    const { context, problem, watch, introduction } = this;
    const status = outcomeStatus(context, watch, style);
    if (this.explanation) {
      return { sections: { top: renderMarkdown(this.explanation, style) }, status };
    }
    const said = (text?: string): string | undefined => text && wrap(text, style.width).join('\n');
    const isAccepted = watch.outcome?.kind === 'judged' && !watch.outcome.assessment.result.failure;
    const preface = introduction?.problem === problem && introduction.text;
    const statement = renderMarkdown(problem.details.statement, style);
    const sections = {
      top: preface ? `${said(style.colors.cyan(preface))}\n\n${statement}` : statement,
      hints: renderHints(hintsSoFar(context.progress, problem), style),
      verdict: renderOutcome(context, watch, style),
      review: isAccepted ? said(reviewLine(context.progress, problem)) : undefined,
    };
    return { sections, status };
  }

  protected keys(): Keys {
    const always: Keys = { n: ['next', () => this.next()], q: ['quit', () => this.finish()] };
    if (this.explanation) return { e: ['back', () => this.closeExplanation()], ...always };
    return {
      h: ['hint', () => this.hint()],
      e: ['explain', () => this.explain()],
      r: ['rerun', () => void this.watch.judge()],
      ...always,
    };
  }

  private update(): void {
    if (this.watch.isJudging) return this.draw();
    this.notice = this.context.progress.fault;
    this.draw(this.explanation ? undefined : 'verdict');
  }

  private hint(): void {
    const before = this.context.progress.of(this.problem).hintsShown;
    const { total } = revealHint(this.context.progress, this.problem);
    if (before >= total) this.notice = 'That was the last hint. Press e for the explanation.';
    this.draw('hints');
  }

  private explain(): void {
    const { problem } = this;
    const reveal = (): void => {
      this.explanation = revealExplanation(this.context.progress, problem);
      this.draw('top');
    };
    if (wouldSpoil(this.context.progress, problem)) this.ask(SPOILER_QUESTION, reveal);
    else reveal();
  }

  private closeExplanation(): void {
    this.explanation = undefined;
    this.draw('top');
    this.draw('verdict');
  }

  private async next(): Promise<void> {
    const { context, problem } = this;
    if (context.progress.of(problem).round) {
      context.progress.record({ type: 'park', problem: problem.number });
    }
    const choice = await context.next();
    if (!choice) {
      this.notice = await nothingNext(context);
      return;
    }
    const opened = await openChoice(context, choice);
    this.introduction = { problem: opened.problem, text: describeOpened(context, opened) };
    this.explanation = undefined;
    this.watch.turnTo(opened);
    this.draw('top');
  }
}
