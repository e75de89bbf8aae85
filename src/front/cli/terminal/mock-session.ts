import type { Result } from '../../../engine/judge/result';
import type { Kata } from '../../../app/kata';
import type { Interview } from '../../../app/mock';
import { minutesAndSeconds } from '../../../app/time';
import { renderMarkdown } from '../../../report/markdown';
import type { Style } from '../../../report/style';
import { renderVerdict } from '../../../report/verdict';
import { messageOf } from '../../../support/errors';
import { askQuestions } from '../debrief';
import { renderSave, saveStatus } from '../views';
import type { ScreenContent } from './screen';
import { type Keys, Session } from './session';

const TICK_MS = 500;

/** One problem of the interview at a time, under the clock. It ends when the interview is over. */
export class MockSession extends Session {
  private submitting?: Promise<void>;
  /** Stays on the screen until the next save. */
  private submitted?: Result;

  constructor(
    kata: Kata,
    private readonly interview: Interview,
  ) {
    super(kata);
  }

  async run(): Promise<void> {
    const { interview } = this;
    const attempt = await interview.attemptAt(interview.unsolved()[0]);
    await askQuestions(interview, attempt.problem, 'before');
    const ticker = setInterval(() => this.tick(), TICK_MS);
    await this.show(interview.watch(attempt, () => this.update()));
    clearInterval(ticker);
    await this.submitting;
  }

  protected view(style: Style): Omit<ScreenContent, 'keys'> {
    const { kata, interview, problem, watch, submitted } = this;
    const { colors } = style;
    const unsolved = interview.unsolved();
    const tabs = interview.problems.map((it, index) => {
      const tab = `${index + 1}${unsolved.includes(it) ? '' : '✓'}`;
      return it === problem ? colors.bold(`[${tab}]`) : tab;
    });
    const clock = colors.bold(`${minutesAndSeconds(interview.msLeft)} left`);
    const doing = this.submitting ? 'Submitting…' : saveStatus(kata, watch, style, submitted);
    return {
      sections: {
        top: renderMarkdown(problem.details.statement, style),
        verdict: submitted
          ? renderVerdict(submitted, kata.root, style)
          : renderSave(kata, watch, style),
      },
      status: `${clock} · ${tabs.join(' ')} · ${doing}`,
    };
  }

  protected keys(): Keys {
    return {
      s: ['submit', () => void (this.submitting ??= this.submit())],
      o: ['open', () => this.edit()],
      r: ['run examples', () => void this.watch.judge()],
      ...(this.interview.problems.length > 1 && { n: ['next problem', () => this.turn()] }),
      f: ['finish', () => this.ask('End the interview now?', () => this.endEarly())],
      q: ['leave (the clock runs on)', () => this.finish()],
    };
  }

  private tick(): void {
    if (this.interview.isOver && !this.submitting && !this.isSuspended) this.finish();
    else this.screen.draw();
  }

  private update(): void {
    if (this.watch.isJudging) this.submitted = undefined;
    this.screen.draw(this.watch.isJudging ? undefined : 'verdict');
  }

  private async submit(): Promise<void> {
    const { problem } = this;
    try {
      const show = (result: Result): void => {
        if (problem === this.problem) this.submitted = result;
        this.screen.draw('verdict');
      };
      show(await this.interview.submit(problem, { onEvent: ({ result }) => show(result) }));
    } catch (error) {
      this.notice = messageOf(error);
    }
    this.submitting = undefined;
    this.screen.draw('verdict');
  }

  private async turn(): Promise<void> {
    const { problems } = this.interview;
    const problem = problems[(problems.indexOf(this.problem) + 1) % problems.length];
    const attempt = await this.interview.turnTo(problem);
    if ((await this.interview.questions(problem, 'before')).length > 0) {
      await this.suspend(() => askQuestions(this.interview, problem, 'before'));
    }
    this.watch.turnTo(attempt);
    this.screen.draw('top');
  }

  private endEarly(): void {
    this.interview.end();
    this.tick();
  }
}
