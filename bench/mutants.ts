import type { SourceFile } from '../src/engine/repair/editable';
import { editsBy, RULES } from '../src/engine/repair/rules/all';
import { Code } from '../src/engine/repair/rules/code';
import { applySplices, type Edit } from '../src/engine/repair/rules/edit';

/** The repair search knows many more rules. These undo the commonest slips. */
const MUTATIONS = [
  'loosen or tighten a bound',
  'exchange and with or',
  'the opposite operator',
  'another step',
  'the next constant',
  'another constant',
  'drop an offset',
  'a name that is easily confused',
  'remove a statement',
];
const MOST_COST = 1.7;

/** Every edit that changes one operator, constant or method's name, or drops one statement. */
export function mutantsOf({ file, text }: SourceFile): Edit[] {
  const rules = RULES.filter(({ name }) => MUTATIONS.includes(name));
  const edits = editsBy(rules, new Code(file, text));
  return edits.filter(({ cost, extra }) => cost <= MOST_COST || !extra);
}

export function describeMutant({ source }: SourceFile, { rule, lines, splices }: Edit): string {
  const lineIn = (text: string): string => text.split('\n')[lines[0] - 1].trim();
  const change = rule === 'remove a statement' ? 'nothing' : lineIn(applySplices(source, splices));
  return `line ${lines[0]}: ${lineIn(source)} → ${change}`;
}
