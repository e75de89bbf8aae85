import { UserError } from '../../support/errors';
import { QUOTED } from './line';

const MAX_PAGE_BYTES = 1024 * 1024;
const MAX_DEPTH = 100;

/** Nothing longer is a heading, a constraint or a signature, so no pattern need work on more. */
export const MAX_PHRASE = 500;

const FIX = 'Copy only the problem: its title, statement, examples, constraints and starter code.';

export function refuseLargePage(bytes: number): void {
  if (bytes > MAX_PAGE_BYTES) throw new UserError(`The page is over 1 MB. ${FIX}`);
}

export function refuseDeepNesting(depth: number, what: string): void {
  if (depth <= MAX_DEPTH) return;
  throw new UserError(`The page's ${what} nest more than ${MAX_DEPTH} levels deep. ${FIX}`);
}

export function refuseDeepBrackets(text: string): void {
  let depth = 0;
  for (const [bracket] of text.replace(QUOTED, '').matchAll(/[[\](){}]/g)) {
    depth = '[({'.includes(bracket) ? depth + 1 : Math.max(0, depth - 1);
    refuseDeepNesting(depth, 'brackets');
  }
}
