import type { Attempt } from '../../../app/attempts';
import { canReveal, WouldSpoil } from '../../../app/kata';
import type { WatchOptions } from '../../../app/watch';
import type { Problem } from '../../../engine/library/problem';
import { renderMarkdown } from '../../../report/markdown';
import { approachText } from '../../../report/practice';
import { type Style, styleFor, wrap } from '../../../report/style';
import { renderTryout } from '../../../report/verdict';
import { clip } from '../../../support/words';
import { askLine, print } from '../output';
import { describeOpened, renderDifference, renderHint, renderSave, saveStatus } from '../views';
import type { ScreenContent } from './screen';
import { type Keys, Session } from './session';

/** The statement, the hints so far and the latest verdict, with the keys of the practice loop. */
export class WatchSession extends Session {
  /** Says why this problem is on the screen. */
  private introduction?: { problem: Problem; text?: string };
  /** As Markdown, while it is on the screen. */
  private explanation?: string;
  /** Draws the run of the learner's own input, or a difference, until the next save. */
  private tryout?: (style: Style) => string;
  private showsStatement = false;
  private awaitsVerdict = false;

  async run(first: Attempt, options: Omit<WatchOptions, 'onUpdate'>, text?: string): Promise<void> {
    this.introduction = { problem: first.problem, text };
    await this.show(await this.kata.watch(first, { ...options, onUpdate: () => this.update() }));

    // The full screen is gone, and with it all that it said.
    const verdict = renderSave(this.kata, this.watch, styleFor(process.stdout));
    print(verdict ?? `Your attempt is in ${this.kata.show(this.watch.attempt.file)}`);
    print('Carry on with: npm start');
  }

  protected view(style: Style): Omit<ScreenContent, 'keys'> {
    const { kata, problem, watch, introduction } = this;
    const status = saveStatus(kata, watch, style);
    if (this.explanation) {
      return { sections: { top: renderMarkdown(this.explanation, style) }, status };
    }
    const preface = introduction?.problem === problem && introduction.text;
    const hints = kata.hintsSoFar(problem).map((it) => renderHint(it, style));
    const statement = renderMarkdown(problem.details.statement, style);
    const sections = {
      top: preface
        ? [...wrap(style.colors.cyan(preface), style.width), '', statement].join('\n')
        : statement,
      hints: hints.join('\n'),
      verdict: renderSave(kata, watch, style),
      tryout: this.tryout?.(style),
    };
    return { sections, status };
  }

  protected keys(): Keys {
    const always: Keys = { n: ['next', () => this.next()], q: ['quit', () => this.finish()] };
    if (this.explanation) return { e: ['back', () => this.closeExplanation()], ...always };
    const result = this.watch.isJudging ? undefined : this.watch.latest.result;
    return {
      s: ['statement', () => this.turnPage()],
      o: ['open', () => this.edit()],
      h: ['hint', () => this.hint()],
      ...(result && canReveal(result) && { c: ['change', () => this.showChange()] }),
      e: ['explain', () => this.explain()],
      t: ['trace', () => this.trace()],
      g: ['growth', () => void this.watch.judge({ growth: true })],
      i: ['input', () => this.tryOwnInput()],
      r: ['rerun', () => void this.watch.judge()],
      m: ['note', () => this.addNote()],
      ...(result?.summary?.hasDifference && { d: ['difference', () => this.showDifference()] }),
      ...always,
    };
  }

  private update(): void {
    const isNewVerdict = this.awaitsVerdict;
    this.awaitsVerdict = this.watch.isJudging;
    if (this.watch.isJudging) {
      this.tryout = undefined;
      return this.screen.draw();
    }
    // An explanation may arrive seconds later, and must not wipe out the answer to a key.
    this.notice = this.kata.logFault ?? (isNewVerdict ? undefined : this.notice);
    this.showsStatement = false;
    this.screen.draw(this.explanation ? undefined : 'verdict');
  }

  private async hint(): Promise<void> {
    const next = await this.kata.hint(this.problem);
    this.notice = next.hint
      ? approachText(next)
      : 'That was the last hint. Press e for the explanation.';
    this.screen.draw('hints');
  }

  /** A low panel has room for only one of the two. */
  private turnPage(): void {
    this.showsStatement = !this.showsStatement;
    this.screen.draw(this.showsStatement ? 'top' : 'verdict');
  }

  private showChange(): void {
    this.watch.reveal();
    this.screen.draw('verdict');
  }

  private async explain(spoil = false): Promise<void> {
    try {
      this.explanation = await this.kata.explain(this.problem, { spoil });
      this.screen.draw('top');
    } catch (error) {
      if (!(error instanceof WouldSpoil)) throw error;
      this.ask(error.message, () => this.explain(true));
    }
  }

  private async trace(): Promise<void> {
    this.notice = 'Tracing…';
    this.screen.draw();
    const { openPage, writePage } = await import('../trace-page');
    const traced = await this.kata.trace({ ...this.watch.attempt, withResult: true });
    const page = await writePage(this.kata, this.problem.folderName, traced);
    await openPage(page);
    this.notice = `The trace is at ${this.kata.show(page)}`;
  }

  private async tryOwnInput(): Promise<void> {
    const [example] = await this.kata.exampleInputs(this.problem);
    const sample = example ? `, such as ${clip(example, 60)}` : '';
    const input = await this.suspend(() => askLine(`Type an input${sample}\n> `));
    if (input === '') return;
    this.notice = 'Running your input…';
    this.screen.draw();
    const tryouts = await this.kata.run({ ...this.watch.attempt, input });
    this.notice = undefined;
    this.tryout = (style) =>
      tryouts.map((it) => renderTryout(it, this.kata.root, style)).join('\n');
    this.screen.draw('tryout');
  }

  private async addNote(): Promise<void> {
    const text = await this.suspend(() =>
      askLine(`A line for your notes on ${this.problem.heading}\n> `),
    );
    if (text === '') return;
    this.notice = `Noted in ${this.kata.show(await this.kata.addNote(this.problem, text))}`;
  }

  private async showDifference(): Promise<void> {
    const text = await renderDifference(this.kata, this.problem);
    this.tryout = () => text;
    this.screen.draw('tryout');
  }

  private closeExplanation(): void {
    this.explanation = undefined;
    this.screen.draw('top');
    this.screen.draw('verdict');
  }

  private async next(): Promise<void> {
    const opened = await this.kata.next({}, this.problem);
    const text = describeOpened(this.kata, opened);
    if (!opened.problem) {
      this.notice = text;
      return;
    }
    this.introduction = { problem: opened.problem, text };
    this.explanation = undefined;
    this.watch.turnTo(opened);
    this.screen.draw('top');
  }
}
