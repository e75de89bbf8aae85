import type { Kata } from '../../../app/kata';
import type { AttemptWatch } from '../../../app/watch';
import type { Problem } from '../../../engine/library/problem';
import type { Style } from '../../../report/style';
import { messageOf } from '../../../support/errors';
import { Screen, type ScreenContent } from './screen';

/** What a key does: its words in the footer, and its work. */
export type Keys = Record<string, [label: string, act: () => void | Promise<void>]>;

/** A watch on the full screen, which is driven by keys until it is finished. */
export abstract class Session {
  protected watch!: AttemptWatch;
  /** Replaces the status until the next key or verdict. */
  protected notice?: string;
  protected isSuspended = false;
  private question?: { text: string; onYes: () => void | Promise<void> };
  private pressed = Promise.resolve();
  private resolve?: () => void;
  protected readonly screen = new Screen(
    (style) => this.content(style),
    (key) => this.enqueue(key),
  );

  constructor(protected readonly kata: Kata) {}

  protected abstract view(style: Style): Omit<ScreenContent, 'keys'>;
  protected abstract keys(): Keys;

  protected get problem(): Problem {
    return this.watch.attempt.problem;
  }

  /** Resolves once `finish` has been called and the terminal is as it was. */
  protected async show(watch: AttemptWatch): Promise<void> {
    this.watch = watch;
    this.screen.open();
    void watch.judge();
    await new Promise<void>((resolve) => (this.resolve = resolve));
    watch.close();
  }

  protected finish(): void {
    this.screen.close();
    this.resolve?.();
    this.resolve = undefined;
  }

  /** Gives the terminal back for as long as `work` needs it. */
  protected async suspend<T>(work: () => Promise<T>): Promise<T> {
    this.screen.close();
    this.isSuspended = true;
    try {
      return await work();
    } finally {
      this.isSuspended = false;
      this.screen.open();
    }
  }

  protected async edit(): Promise<void> {
    const { file } = this.watch.attempt;
    const { editInTerminal, editInWindow, findEditor } = await import('./editor');
    const editor = findEditor();
    const onError = (): void => {
      const tried = editor ? ` by the name ${editor.command[0]}` : '';
      this.notice = `No editor was found${tried}. Set the environment variable EDITOR, for example to code.`;
      this.screen.draw();
    };
    if (!editor) onError();
    else if (editor.hasWindow) editInWindow(editor, file, onError);
    else await this.suspend(() => editInTerminal(editor, file)).catch(onError);
  }

  protected ask(text: string, onYes: () => void | Promise<void>): void {
    this.question = { text, onYes };
  }

  private content(style: Style): ScreenContent {
    const { sections, status } = this.view(style);
    const { yellow } = style.colors;
    if (this.question) {
      return {
        sections,
        status: yellow(this.question.text),
        keys: Object.entries({ y: 'yes', n: 'no' }),
      };
    }
    const keys = Object.entries(this.keys()).map(([key, [label]]) => [key, label]);
    return { sections, status: this.notice ? yellow(this.notice) : status, keys };
  }

  /** One key at a time, so that a second press never overlaps the first one's work on files. */
  private enqueue(key: string): void {
    if (key === 'interrupt') this.finish();
    else this.pressed = this.pressed.then(() => this.press(key));
  }

  private async press(key: string): Promise<void> {
    if (!this.resolve) return;
    const { question } = this;
    this.question = this.notice = undefined;
    try {
      if (!question) await this.keys()[key]?.[1]();
      else if (key === 'y') await question.onYes();
    } catch (error) {
      this.notice = messageOf(error);
    }
    this.screen.draw();
  }
}
