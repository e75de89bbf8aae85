import fs from 'node:fs';
import path from 'node:path';
import type { Problem } from '../../engine/library/problem';
import type { Workspace } from '../../engine/library/workspace';
import { codeOf, messageOf, UserError } from '../../support/errors';
import { displayPath } from '../../support/files';
import { plural } from '../../support/words';
import { stampOf } from '../save-watcher';
import type { Clock } from '../time';
import { type Action, appendLines, formatEvent } from './events';
import { type Folded, foldLog, isInThePast } from './fold';
import {
  type PracticeHistory,
  historyAt,
  historyOf,
  type ProblemHistory,
  runningMock,
} from './history';

/** The learner's log. It never throws: a disk's trouble must not hide a verdict or a hint. */
export class ProgressLog {
  private readonly file: string;
  private readonly shownFile: string;
  /** Lines that the disk refused. They count in this process, and go out with the next write. */
  private unsaved = '';
  private last?: { stamp?: string; folded: Folded };
  private readFault?: string;
  private writeFault?: string;

  constructor(
    workspace: Workspace,
    private readonly now: Clock = Date.now,
  ) {
    this.file = path.join(workspace.solutions, 'progress.jsonl');
    this.shownFile = displayPath(this.file, workspace.root);
  }

  /** Up to date, though other processes write too. */
  history(): PracticeHistory {
    return this.folded().history;
  }

  of(problem: Problem): ProblemHistory {
    return historyAt(this.history(), problem);
  }

  record(action: Action, at = this.now()): void {
    const history = this.history();
    // An effect must sort after its cause, and after whatever a fast clock has dated in the future.
    const latest = history.latest?.order ?? 0;
    const after = Math.max(
      latest >= this.now() ? latest : 0,
      ('problem' in action && historyOf(history, action.problem).order) || 0,
    );
    this.last = undefined;
    this.unsaved += formatEvent({ ...action, at, ...(after >= at && { order: after + 1 }) });
    try {
      appendLines(this.file, this.unsaved);
      this.unsaved = '';
      this.writeFault = undefined;
    } catch (error) {
      this.writeFault = codeOf(error) ?? messageOf(error);
    }
  }

  /** A sentence for each kind of line that did not count. */
  skipped(): string[] {
    const { newer, damaged } = this.folded();
    const said = (count: number, why: string): string[] =>
      count > 0 ? [`Skipped ${plural(count, 'line')} of ${this.shownFile} ${why}`] : [];
    return [
      ...said(newer, 'from a newer interview-kata. Update to count them.'),
      ...said(damaged, 'as damaged. All the others count.'),
    ];
  }

  /** A sentence for the learner, if the last read or write failed. */
  get fault(): string | undefined {
    const code = this.writeFault ?? this.readFault;
    const what = this.writeFault ? 'was not saved: cannot write' : 'is not shown: cannot read';
    const fix = 'Check its permissions and the free space.';
    return code && `Your progress ${what} ${this.shownFile} (${code}). ${fix}`;
  }

  isInMock({ number }: Problem): boolean {
    return runningMock(this.history(), this.now())?.problems.includes(number) ?? false;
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
    let stamp: string | undefined;
    let saved = Buffer.alloc(0);
    try {
      stamp = stampOf(this.file);
      if (stamp && stamp === this.last?.stamp && isInThePast(this.last.folded, now)) {
        return this.last.folded;
      }
      if (stamp) saved = fs.readFileSync(this.file);
    } catch (error) {
      this.readFault = codeOf(error) ?? messageOf(error);
    }
    const bytes = this.unsaved ? Buffer.concat([saved, Buffer.from(`\n${this.unsaved}`)]) : saved;
    const folded = foldLog(this.file, bytes, now);
    this.last = isInThePast(folded, now) && !this.readFault ? { stamp, folded } : undefined;
    return folded;
  }
}
