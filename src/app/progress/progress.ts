import fs from 'node:fs';
import path from 'node:path';
import type { Problem } from '../../engine/library/problem';
import type { Workspace } from '../../engine/library/workspace';
import { codeOf, messageOf, UserError } from '../../support/errors';
import { displayPath } from '../../support/files';
import { plural } from '../../support/words';
import type { Clock } from '../time';
import { type Action, appendEvents, type ProgressEvent } from './events';
import { type Folded, foldLog, isInThePast } from './fold';
import {
  type History,
  historyAt,
  historyOf,
  isAsking,
  type Mock,
  type ProblemHistory,
} from './history';

/** The learner's log. It never throws: a disk's trouble must not hide a verdict or a hint. */
export class Progress {
  private readonly file: string;
  private readonly shownFile: string;
  /** Events that the disk refused. They count in this process, and go out with the next write. */
  private unsaved: ProgressEvent[] = [];
  private last?: { stamp: string; folded: Folded };
  private readFault?: string;
  private writeFault?: string;

  constructor(
    workspace: Workspace,
    readonly now: Clock = Date.now,
  ) {
    this.file = path.join(workspace.solutions, 'progress.jsonl');
    this.shownFile = displayPath(this.file, workspace.root);
  }

  /** Up to date, though other processes write too. `skipped` says which lines did not count. */
  read(): { history: History; skipped: string[] } {
    const { history, newer, damaged } = this.folded();
    const lines = (count: number): string =>
      `Skipped ${plural(count, 'line')} of ${this.shownFile}`;
    const skipped = [
      ...(newer > 0 ? [`${lines(newer)} from a newer interview-kata. Update to count them.`] : []),
      ...(damaged > 0 ? [`${lines(damaged)} as damaged. All the others count.`] : []),
    ];
    return { history, skipped };
  }

  history(): History {
    return this.read().history;
  }

  of(problem: Problem): ProblemHistory {
    return historyAt(this.history(), problem);
  }

  record(action: Action, history = this.history(), at = this.now()): void {
    // An effect must sort after its cause, and after whatever a fast clock has dated in the future.
    const latest = history.latest?.order ?? 0;
    const after = Math.max(
      latest >= this.now() ? latest : 0,
      ('problem' in action && historyOf(history, action.problem).order) || 0,
    );
    this.last = undefined;
    this.unsaved.push({ ...action, at, ...(after >= at && { order: after + 1 }) });
    try {
      appendEvents(this.file, this.unsaved);
      this.unsaved = [];
      this.writeFault = undefined;
    } catch (error) {
      this.writeFault = codeOf(error) ?? messageOf(error);
    }
  }

  /** A sentence for the learner, if the last read or write failed. */
  get fault(): string | undefined {
    const fix = 'Check its permissions and the free space.';
    if (this.writeFault) {
      return `Your progress was not saved: cannot write ${this.shownFile} (${this.writeFault}). ${fix}`;
    }
    if (!this.readFault) return undefined;
    return `Your progress is not shown: cannot read ${this.shownFile} (${this.readFault}). ${fix}`;
  }

  /** The mock interview that has had no debrief yet, though its time may be up. */
  unfinishedMock(): Mock | undefined {
    const { mock } = this.history();
    return mock?.endedAt === undefined ? mock : undefined;
  }

  isInMock(problem: Problem): boolean {
    return isAsking(this.history().mock, problem.number, this.now());
  }

  refuseDuringMock(problem: Problem): void {
    if (!this.isInMock(problem)) return;
    throw new UserError(
      `${problem.heading} is part of your mock interview. End that first: node kata mock end`,
    );
  }

  private folded(): Folded {
    this.readFault = undefined;
    const now = this.now();
    try {
      const { ino, size, mtimeMs, ctimeMs } = fs.statSync(this.file);
      const stamp = [ino, size, mtimeMs, ctimeMs].join();
      if (this.last?.stamp !== stamp || !isInThePast(this.last.folded, now)) {
        const folded = foldLog(this.file, fs.readFileSync(this.file), this.unsaved, now);
        this.last = isInThePast(folded, now) ? { stamp, folded } : undefined;
        return folded;
      }
      return this.last.folded;
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') this.readFault = codeOf(error) ?? messageOf(error);
      return foldLog(this.file, Buffer.alloc(0), this.unsaved, now);
    }
  }
}
