// An attempt as the text in an editor. A save names the version that it was made from, so that it
// never overwrites what another editor has saved since. Saving is not judging, and records no run.
import fs from 'node:fs';
import { loadProblem } from '../engine/library/load';
import type { Problem } from '../engine/library/problem';
import { type Language, languageOf } from '../engine/syntax/parse';
import { readText } from '../support/decode';
import { isFile, shortHash, withLock, writeAtomically } from '../support/files';
import { addToArchive } from './archive';
import { attemptPath, editedStub } from './attempts';
import type { Desk } from './desk';
import { freeName, openProblem, stubIn } from './start';

export interface AttemptText {
  file: string;
  language: Language;
  text: string;
  /** It changes with the text, and with the file. */
  version: string;
}

/** `language` is for a problem that has no attempt yet. */
export interface TextRequest {
  problem: Problem;
  language: Language;
}

/** An editor keeps one for as long as it runs. */
export class AttemptTexts {
  /** An editor asks several times a second, and stays with its file where a problem has several. */
  private readonly files = new Map<number, string>();

  constructor(private readonly desk: Desk) {}

  /** With no attempt, this gives the stub and makes no file: looking at a problem starts nothing. */
  async read(request: TextRequest): Promise<AttemptText> {
    const file = await this.locate(request);
    if (isFile(file)) return versioned(file, readText(file));
    return versioned(file, await this.stub({ ...request, language: languageOf(file) }));
  }

  /** What a new attempt holds. */
  async stub({ problem, language }: TextRequest): Promise<string> {
    return stubIn(language, await loadProblem(problem));
  }

  /** Turns to the attempt that was saved last, as every command does. */
  readLatest(request: TextRequest): Promise<AttemptText> {
    this.files.delete(request.problem.number);
    return this.read(request);
  }

  /** Makes the file unless it exists, and notes that the learner has turned to the problem. */
  async open(request: TextRequest): Promise<AttemptText> {
    await this.create(request.problem, await this.locate(request));
    await openProblem(this.desk, request.problem);
    return this.read(request);
  }

  /** Writes only if the attempt is still at the version `base`. Gives what it holds afterwards. */
  async save(
    request: TextRequest & { text: string; base: string },
  ): Promise<{ isSaved: boolean; attempt: AttemptText }> {
    const file = await this.locate(request);
    if (!isFile(file)) await this.open(request);
    return withLock(file, () => {
      const isSaved = versioned(file, readText(file)).version === request.base;
      if (isSaved) writeAtomically(file, request.text);
      return { isSaved, attempt: versioned(file, readText(file)) };
    });
  }

  /** Puts a text among the earlier attempts: the one of two versions that was not chosen. */
  async shelve(request: TextRequest & { text: string }): Promise<void> {
    const files = new Map([[await this.locate(request), Buffer.from(request.text)]]);
    const { workspace, now } = this.desk;
    addToArchive(workspace, request.problem, { files, helpers: [], now: now() });
  }

  /** Each language has its own file, as on LeetCode. Only a clean stub is not left behind. */
  async switchLanguage(request: TextRequest): Promise<AttemptText> {
    const { problem, language } = request;
    const old = await this.read(request);
    if (old.language === language) return old;
    const file = inLanguage(old.file, language);
    await this.create(problem, file);
    // Other commands take the attempt that was saved last.
    fs.utimesSync(file, new Date(), new Date());
    const stub = await this.stub({ problem, language: old.language });
    if (isFile(old.file) && readText(old.file) === stub) fs.rmSync(old.file);
    this.files.set(problem.number, file);
    return this.read(request);
  }

  private async locate(request: TextRequest): Promise<string> {
    const { problem } = request;
    const known = this.files.get(problem.number);
    if (known && isFile(known)) return known;
    // This moves code out of the problem's own stub.ts, which an update may replace.
    if (editedStub(problem)) await openProblem(this.desk, problem);
    const file = await this.desk.latestAttempt(problem);
    if (file) this.files.set(problem.number, file);
    const usual = inLanguage(attemptPath(this.desk.workspace, problem), request.language);
    // Where a review's file was deleted, the usual name is that of the last solution.
    return file ?? (this.desk.isKept({ problem, file: usual }) ? freeName(usual) : usual);
  }

  private async create(problem: Problem, file: string): Promise<void> {
    const stub = await this.stub({ problem, language: languageOf(file) });
    if (!isFile(file)) writeAtomically(file, stub);
  }
}

function inLanguage(file: string, language: Language): string {
  return file.replace(/\w+$/, language);
}

function versioned(file: string, text: string): AttemptText {
  return { file, language: languageOf(file), text, version: shortHash(`${file}\0${text}`) };
}
