// The editor's text and the file, kept the same. Until a keystroke is in the file, it is in the
// browser's storage, so neither a stopped server nor a closed tab can lose it.
import type { AttemptText } from '../../app/attempt-text';
import { call, refresh, Refused, type RequestOf } from './api';
import { recall, redraw, remember } from './state';

const SYNC_MS = 250;

interface Unsaved {
  text: string;
  /** The file that the text was made from. */
  base: AttemptText;
  /** The text of a save whose answer has not come. It may or may not have been written. */
  sent?: string;
}

const copies = new Map<number, WorkingCopy>();

/** It lives on after its screen has gone, so that it is still saved. */
export async function openCopy(problem: number): Promise<WorkingCopy> {
  await copies.get(problem)?.turnToLatest();
  if (copies.has(problem)) return copies.get(problem)!;
  const language = recall<AttemptText['language']>(localStorage, 'language') ?? 'ts';
  const file = await call('read', { problem, language, latest: true });
  if (!copies.has(problem)) copies.set(problem, new WorkingCopy(problem, file));
  return copies.get(problem)!;
}

export class WorkingCopy {
  /** What the file holds, where it and the text have both changed. Nothing is saved meanwhile. */
  theirs?: AttemptText;
  /** Why the server does not save it. */
  fault?: string;
  /** Puts a text in the editor, while there is one. */
  show?: (text: string) => void;
  private state: Unsaved;
  private told?: string;
  private isOpened = false;
  private steps: Promise<unknown> = Promise.resolve();
  /** Each tab has its own, so that none overwrites another's. */
  private readonly key: string;

  constructor(
    readonly problem: number,
    file: AttemptText,
  ) {
    const prefix = `unsaved:${problem}:`;
    const left = Object.keys(localStorage).find((key) => key.startsWith(prefix));
    this.key = prefix + crypto.randomUUID();
    this.state = (left && recall(localStorage, left)) || { text: file.text, base: file };
    if (left) localStorage.removeItem(left);
    this.meet(file);
    void this.keepInStep();
    // Another tab may have taken this one's copy for a leftover.
    addEventListener('pagehide', () => this.keep());
  }

  get text(): string {
    return this.state.text;
  }

  get file(): AttemptText {
    return this.state.base;
  }

  get isSaved(): boolean {
    return this.text === this.file.text;
  }

  private get isSettled(): boolean {
    return this.isSaved && this.state.sent === undefined && !this.theirs;
  }

  /** What names the attempt in a request. */
  get subject(): RequestOf<'open'> {
    return { problem: this.problem, language: this.file.language };
  }

  edit(text: string): void {
    this.state.text = text;
    this.changed();
  }

  /** Tells the server, once, that the learner is at work on the problem. */
  async open(): Promise<void> {
    if (!this.isOpened) await call('open', this.subject);
    this.isOpened = true;
  }

  /** Resolves once the file holds the text, and gives its version. */
  async flush(): Promise<string> {
    await this.open();
    await this.inTurn(async () => this.isSettled || this.sync());
    if (this.theirs) throw new Error('There are two versions of this file. Choose one first.');
    return this.file.version;
  }

  /** For a call that puts another text in the file. */
  async replace(act: () => Promise<unknown>): Promise<void> {
    await this.flush();
    await this.inTurn(async () => {
      await act();
      this.meet(await call('read', { ...this.subject, latest: true }));
    });
    refresh();
  }

  /** A review or an interview may have given the problem a new file since. */
  turnToLatest(): Promise<void> {
    this.isOpened = false;
    return this.inTurn(async () => {
      await this.sync();
      if (this.isSaved) this.meet(await call('read', { ...this.subject, latest: true }));
    });
  }

  /** The version that is not chosen goes to the earlier attempts. */
  choose(side: 'mine' | 'theirs'): Promise<void> {
    const { theirs } = this;
    return this.inTurn(async () => {
      if (!theirs) return;
      const mine = this.text;
      await call('shelve', { ...this.subject, text: side === 'mine' ? theirs.text : mine });
      const takesTheirs = side === 'theirs' && this.text === mine;
      this.state = { text: takesTheirs ? theirs.text : this.text, base: theirs };
      this.theirs = undefined;
      await this.sync();
      refresh();
    });
  }

  private async keepInStep(): Promise<void> {
    for (;;) {
      const isWatched = this.show && !document.hidden;
      if (isWatched || !this.isSettled) await this.inTurn(() => this.sync()).catch(() => undefined);
      await new Promise((resolve) => setTimeout(resolve, SYNC_MS));
    }
  }

  /** One request at a time, so that no answer is older than the one before it. */
  private inTurn<T>(step: () => Promise<T>): Promise<T> {
    const done = this.steps.then(step);
    this.steps = done.catch(() => undefined);
    return done;
  }

  private async sync(): Promise<void> {
    try {
      // After a save with no answer, only the file can tell which version is the base.
      if (this.state.sent !== undefined || this.isSaved || this.theirs) {
        this.meet(await call('read', this.subject));
      }
      if (!this.isSaved && !this.theirs) await this.save();
      this.fault = undefined;
    } catch (error) {
      if (error instanceof Refused) this.fault = error.message;
      throw error;
    } finally {
      this.changed();
    }
  }

  private async save(): Promise<void> {
    await this.open();
    const text = (this.state.sent = this.text);
    this.changed();
    const request = { ...this.subject, text, base: this.file.version };
    const { isSaved, attempt } = await call('save', request);
    this.meet(isSaved ? { ...attempt, text } : attempt);
  }

  /** Takes in what the file holds now. */
  private meet(file: AttemptText): void {
    const { text, base, sent } = this.state;
    const isOwnText = file.version === base.version || file.text === text || file.text === sent;
    this.theirs = isOwnText || this.isSaved ? undefined : file;
    if (isOwnText) this.state = { text, base: file.version === base.version ? base : file };
    else this.state = this.theirs ? { text, base } : { text: file.text, base: file };
    this.changed();
  }

  /** Most steps find nothing new. */
  private changed(): void {
    const told = JSON.stringify([this.state, this.theirs?.version, this.fault]);
    if (told === this.told) return;
    this.told = told;
    this.keep();
    this.show?.(this.text);
    redraw();
  }

  private keep(): void {
    if (this.isSettled) localStorage.removeItem(this.key);
    else if (!remember(localStorage, this.key, this.state)) {
      this.fault ??= "The browser's storage is full, so keep this tab open until it is saved.";
    }
  }
}
