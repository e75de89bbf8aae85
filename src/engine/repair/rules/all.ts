// The rules that undo everyday slips. The search tries them on an attempt, and the bench's mutation
// testing applies some to the references. `npm run bench repair` says what each one wins.
import { BORROWING_RULES } from './borrowed';
import type { Code } from './code';
import { COUNTERPART_RULES } from './counterparts';
import type { Edit } from './edit';
import { JAVASCRIPT_RULES } from './javascript';
import { MISSING_RULES } from './missing';
import { NAME_RULES } from './names';
import { OPERATOR_RULES } from './operators';
import type { Rule } from './rule';
import { STATEMENT_RULES } from './statements';
import { TABLE_RULES } from './tables';
import { TERM_RULES } from './terms';
import { VALUE_RULES } from './values';

export const RULES = [
  ...OPERATOR_RULES,
  ...VALUE_RULES,
  ...TERM_RULES,
  ...TABLE_RULES,
  ...JAVASCRIPT_RULES,
  ...NAME_RULES,
  ...STATEMENT_RULES,
  ...COUNTERPART_RULES,
  ...MISSING_RULES,
  ...BORROWING_RULES,
];

/** An edit of code that no failing run reached could mend none of them, so none is made. */
export function editsBy(rules: Rule[], code: Code): Edit[] {
  const spots = code.spots.filter(({ unreached }) => unreached !== 'by any');
  return rules.flatMap(({ name, cost, cures, isNudge, isBlind, isBorrowed, on, changes }) =>
    spots
      .filter(({ node }) => !on || on.includes(node.type))
      .flatMap((spot) =>
        Array.from(changes(spot, code), (change): Edit => {
          const [file, isAside] = [code.file, !!spot.unreached];
          return {
            isNudge,
            isBlind,
            isAside,
            ...change,
            file,
            rule: name,
            cures,
            isBorrowed,
            cost: cost + (change.extra ?? 0),
          };
        }),
      ),
  );
}
