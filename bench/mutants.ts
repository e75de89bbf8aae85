import type { SourceFile } from '../src/engine/repair/editable';
import { changesTo } from '../src/engine/repair/edits';
import { Code } from '../src/engine/repair/edits/code';
import { applySplices, type Edit, type Rule } from '../src/engine/repair/edits/edit';
import { parse } from '../src/engine/syntax/parse';

/** The repair search knows many more edits. These are the commonest, by rule and highest cost. */
const MOST_COST: Partial<Record<Rule, number>> = {
  operator: 1.6,
  constant: 1.6,
  offset: 1.2,
  word: 1.7,
  remove: 3,
};

/** Every edit that changes one operator, constant or method's name, or drops one statement. */
export function mutantsOf({ text }: SourceFile): Edit[] {
  const edits = changesTo(new Code(text, parse(text, 'js')!.program));
  return edits.filter(({ rule, cost }) => cost <= (MOST_COST[rule] ?? 0));
}

export function describeMutant({ source }: SourceFile, { rule, lines, splices }: Edit): string {
  const lineIn = (text: string): string => text.split('\n')[lines[0] - 1].trim();
  const change = rule === 'remove' ? 'nothing' : lineIn(applySplices(source, splices));
  return `line ${lines[0]}: ${lineIn(source)} → ${change}`;
}
