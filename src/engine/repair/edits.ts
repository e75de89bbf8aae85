// The small edits that undo everyday slips. The repair search tries them on an attempt, and the
// bench's mutation testing makes them to the references.
import { loansFrom } from './edits/borrowed';
import type { Code } from './edits/code';
import type { Edit } from './edits/edit';
import { missingConditions, missingStatements } from './edits/missing';
import { operatorEdits } from './edits/operators';
import { statementEdits } from './edits/statements';
import { trapEdits } from './edits/traps';
import { valueEdits } from './edits/values';

/** Edits of what the code has. */
export function changesTo(code: Code): Edit[] {
  const makers = [operatorEdits, valueEdits, trapEdits, statementEdits];
  return code.places.flatMap((place) => makers.flatMap((make) => [...make(code, place)]));
}

/** No addition costs less than this. There are many, so they are made only when they are needed. */
export const LEAST_ADDITION_COST = 1.9;

/** Edits that add what the code lacks. */
export function additionsTo(code: Code, references: Code[] = []): Edit[] {
  const loans = references.flatMap(loansFrom);
  const conditions = code.places.flatMap((place) => [...missingConditions(code, place, loans)]);
  return [...missingStatements(code, loans), ...conditions];
}
