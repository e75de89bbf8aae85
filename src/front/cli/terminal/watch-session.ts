import { tryInput } from '../../../engine/judge/try-input';
import type { Result } from '../../../engine/judge/result';
import { loadProblem } from '../../../engine/library/load';
import type { Problem } from '../../../engine/library/problem';
import type { Attempt } from '../../../app/attempts';
import { nextAt } from '../../../app/choose';
import type { Desk } from '../../../app/desk';
import {
  hintsSoFar,
  repairNote,
  revealExplanation,
  revealHint,
  revealRepair,
  wouldSpoil,
} from '../../../app/help';
import { openChoice } from '../../../app/start';
import { AttemptWatch, type WatchOptions } from '../../../app/watch';
import { runJson } from '../../../report/json';
import { renderMarkdown } from '../../../report/markdown';
import { type Style, styleFor, wrap } from '../../../report/style';
import { renderTryout } from '../../../report/verdict';
import { parseInput } from '../../../engine/spec/pasted';
import { brokenConstraint } from '../../../engine/spec/spec';
import { UserError } from '../../../support/errors';
import { clip } from '../../../support/words';
import { askLine, print } from '../output';
import {
  describeOpened,
  nothingNext,
  renderHints,
  renderSave,
  reviewLine,
  saveStatus,
  SPOILER_QUESTION,
} from '../views';
import type { View } from './screen';
import { type Keys, Session } from './session';

export interface WatchSettings extends Pick<WatchOptions, 'seed' | 'follow'> {
  /** Says why this problem is on the screen. */
  introduction?: string;
}

/** The statement, the hints so far and the latest verdict, with the keys of the practice loop. */
export class WatchSession extends Session {
  private readonly watch: AttemptWatch;
  private introduction?: { problem: Problem; text?: string };
  /** As Markdown, while it is on the screen. */
  private explanation?: string;
  /** Draws the run of the learner's own input, until the next save. */
  private tryout?: (style: Style) => string;

  constructor(
    private readonly desk: Desk,
    attempt: Attempt,
    { introduction, ...options }: WatchSettings,
  ) {
    super();
    this.introduction = { problem: attempt.problem, text: introduction };
    this.watch = new AttemptWatch(desk, attempt, {
      ...options,
      onUpdate: () => this.update(),
    });
  }

  async run(): Promise<void> {
    const finished = this.show();
    void this.watch.judge();
    await finished;
    this.watch.close();

    // The full screen is gone, and with it all that it said.
    const { attempt } = this.watch;
    const verdict = renderSave(this.desk, this.watch, styleFor(process.stdout));
    print(verdict ?? `Your attempt is in ${this.desk.show(attempt.file)}`);
    print('Carry on with: npm start');
  }

  private get problem(): Problem {
    return this.watch.attempt.problem;
  }

  protected view(style: Style): Omit<View, 'keys'> {
    const { desk, problem, watch, introduction } = this;
    const status = saveStatus(desk, watch, style);
    if (this.explanation) {
      return { sections: { top: renderMarkdown(this.explanation, style) }, status };
    }
    const said = (text?: string): string | undefined => text && wrap(text, style.width).join('\n');
    const isAccepted = watch.latest?.kind === 'judged' && !watch.latest.result.failure;
    const preface = introduction?.problem === problem && introduction.text;
    const statement = renderMarkdown(problem.details.statement, style);
    const sections = {
      top: preface ? `${said(style.colors.cyan(preface))}\n\n${statement}` : statement,
      hints: renderHints(hintsSoFar(desk.progress, problem), style),
      verdict: renderSave(desk, watch, style),
      review: isAccepted ? said(reviewLine(desk.progress, problem)) : undefined,
      tryout: this.tryout?.(style),
    };
    return { sections, status };
  }

  protected keys(): Keys {
    const always: Keys = { n: ['next', () => this.next()], q: ['quit', () => this.finish()] };
    if (this.explanation) return { e: ['back', () => this.closeExplanation()], ...always };
    return {
      o: ['open', () => this.edit(this.watch.attempt.file)],
      h: ['hint', () => this.hint()],
      ...(this.repairable && { c: ['change', () => this.showChange()] }),
      e: ['explain', () => this.explain()],
      t: ['trace', () => this.trace()],
      g: ['growth', () => void this.watch.judge({ growth: true })],
      i: ['input', () => this.tryOwnInput()],
      r: ['rerun', () => void this.watch.judge()],
      ...always,
    };
  }

  private update(): void {
    if (this.watch.isJudging) {
      this.tryout = undefined;
      return this.draw();
    }
    this.notice = this.desk.progress.fault;
    this.draw(this.explanation ? undefined : 'verdict');
  }

  private hint(): void {
    const before = this.desk.progress.of(this.problem).hintsShown;
    const { total } = revealHint(this.desk.progress, this.problem);
    if (before >= total) this.notice = 'That was the last hint. Press e for the explanation.';
    this.draw('hints');
  }

  /** The latest result, while it holds a repair that has not been shown. */
  private get repairable(): Result | undefined {
    const { latest, isJudging } = this.watch;
    if (latest?.kind !== 'judged' || isJudging) return undefined;
    const note = repairNote(latest.result);
    return note && !note.isRevealed ? latest.result : undefined;
  }

  private showChange(): void {
    revealRepair(this.desk.progress, this.repairable!);
    this.draw('verdict');
  }

  private explain(): void {
    const { problem } = this;
    const reveal = (): void => {
      this.explanation = revealExplanation(this.desk.progress, problem);
      this.draw('top');
    };
    if (wouldSpoil(this.desk.progress, problem)) this.ask(SPOILER_QUESTION, reveal);
    else reveal();
  }

  private async trace(): Promise<void> {
    this.notice = 'Tracing…';
    this.draw();
    const { showAttempt } = await import('../trace-page');
    this.notice = `The trace is at ${this.desk.show(await showAttempt(this.desk, this.watch.attempt))}`;
  }

  private async tryOwnInput(): Promise<void> {
    const loaded = await loadProblem(this.problem);
    const { spec } = loaded;
    const [example] = spec.definition.examples;
    const sample = example ? `, such as ${clip(spec.format(example.input), 60)}` : '';
    const text = await this.suspend(() => askLine(`Type an input${sample}\n> `));
    if (text === '') return;
    const input = parseInput(spec, text);
    const broken = brokenConstraint(spec, input);
    if (broken) throw new UserError(`The input breaks a constraint: ${broken}.`);
    this.notice = 'Running your input…';
    this.draw();
    const tryout = await tryInput(loaded, input, this.watch.attempt.file);
    this.notice = undefined;
    const words = runJson(loaded, tryout, this.desk.root);
    this.tryout = (style) => renderTryout(loaded, tryout.trial, words, style);
    this.draw('tryout');
  }

  private closeExplanation(): void {
    this.explanation = undefined;
    this.draw('top');
    this.draw('verdict');
  }

  private async next(): Promise<void> {
    const { desk, problem } = this;
    if (desk.progress.of(problem).round) {
      desk.progress.record({ type: 'park', problem: problem.number });
    }
    const choice = await nextAt(desk);
    if (!choice) {
      this.notice = await nothingNext(desk);
      return;
    }
    const opened = await openChoice(desk, choice);
    this.introduction = { problem: opened.problem, text: describeOpened(desk, opened) };
    this.explanation = undefined;
    this.watch.turnTo(opened);
    this.draw('top');
  }
}
