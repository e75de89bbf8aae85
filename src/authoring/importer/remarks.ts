import { clip } from '../../support/words';

const MAX_REMARK = 400;

/** What an import could not read or decide. All of it is told to the author. */
export class Remarks {
  readonly warnings = new Set<string>();
  readonly todo = new Set<string>();
  readonly unread = new Set<string>();

  /** For what was decided, but should be looked at. */
  readonly warn = (message: string): void => {
    this.warnings.add(clip(message, MAX_REMARK));
  };

  /** For what the author must decide. `kata verify` fails until they have. */
  ask(message: string): void {
    this.warn(message);
    this.todo.add(clip(message, MAX_REMARK));
  }

  /** For a limit on the inputs that the spec does not hold, so a generated input may break it. */
  leaveUnread(constraint: string): void {
    this.warn(`Unread constraint: ${constraint}`);
    this.unread.add(clip(constraint, MAX_REMARK));
  }
}
