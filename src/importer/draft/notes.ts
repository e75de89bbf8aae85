import { clip } from '../../support/words';

const MAX_NOTE = 400;

/** What an import could not read or decide. All of it is told to the author. */
export class Notes {
  readonly warnings = new Set<string>();
  readonly todo = new Set<string>();
  readonly unread = new Set<string>();

  /** For what was decided, but should be looked at. */
  readonly warn = (message: string): void => {
    this.warnings.add(clip(message, MAX_NOTE));
  };

  /** For what the author must decide. `kata verify` fails until they have. */
  ask(message: string): void {
    this.warn(message);
    this.todo.add(clip(message, MAX_NOTE));
  }

  /** For a limit on the inputs that the spec does not hold. It keeps generated cases off. */
  leaveUnread(constraint: string): void {
    this.warn(`Unread constraint: ${constraint}`);
    this.unread.add(clip(constraint, MAX_NOTE));
  }
}
