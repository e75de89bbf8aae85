// A rule undoes one kind of slip.
import type { Node } from '@babel/types';
import type { TrapName } from '../../judge/trap';
import type { Code, Spot } from './code';
import type { Change } from './edit';

/** The highest cost of a slip that people make every day. */
export const COMMON_SLIP = 1.7;

export interface Rule<Subject = Node> {
  name: string;
  /** How unusual the slip is: 1 for `<` in place of `<=`, and up to about 3.5. */
  cost: number;
  /** The traps that it is the usual cure for. */
  cures?: readonly TrapName[];
  /** It pushes answers one way, and so often mends some cases by luck. */
  isNudge?: boolean;
  /** It makes edits of almost any code, so where few cases fail, one of them may pass by luck. */
  isBlind?: boolean;
  /** It takes its text from a reference. */
  isBorrowed?: boolean;
  /** The types of node that it looks at. Without this, it looks at all. */
  on?: readonly string[];
  changes(spot: Spot<Subject>, code: Code): Iterable<Change>;
}

/** Gives `changes` the type of node that `on` names. */
export function rule<Type extends Node['type'] = Node['type']>(
  definition: NoInfer<Rule<Extract<Node, { type: Type }>>> & { on?: readonly Type[] },
): Rule {
  return definition as unknown as Rule;
}
