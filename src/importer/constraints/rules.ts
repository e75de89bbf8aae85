import { type Facts, holdingOf, type Quantity } from './facts';
import type { Term } from './term';

const OPERATORS: Record<string, string> = { '<': '<', '<=': '<=', '==': '===' };

/** Writes a comparison that no one shape holds as a rule, if a rule can say it. */
export function addRule(
  low: Term,
  sign: string,
  high: Term,
  wording: string,
  facts: Facts,
): boolean {
  const quantities = [...low.quantities, ...high.quantities];
  const inputs = [...new Set(quantities.map(({ part }) => part.input.name))];
  const isAwkward = ({ part }: Quantity): boolean =>
    part.input.type.nullable || part.input.type.base === 'node' || part.input.name === 'valuesOf';
  const repeated = quantities.filter(({ part }) => part.level > 0);
  const standsForMany = [low, high].some((term) => term.isPlain && term.quantities.length > 1);
  // A class's rules see a list of calls, and `a[i] <= b[i]` ties two indexes together.
  if (facts.isClass || repeated.length > 1 || standsForMany || quantities.some(isAwkward)) {
    return false;
  }

  let item = 'item';
  while (inputs.includes(item)) item += '_';
  const codeOf = (quantity: Quantity): string => {
    const { part, measure } = quantity;
    const subject = quantity === repeated[0] ? item : part.input.name;
    if (measure === 'value') return subject;
    const isTree = part.input.type.base === 'tree' && holdingOf(part) === 'nodes';
    return isTree ? `valuesOf(${subject}).length` : `${subject}.length`;
  };
  let code = `${low.code(codeOf)} ${OPERATORS[sign] ?? '!=='} ${high.code(codeOf)}`;
  if (repeated.length === 1) code = `${itemsOf(repeated[0])}.every((${item}) => ${code})`;
  facts.rules.set(wording, { inputs, code });
  return true;
}

function itemsOf({ part }: Quantity): string {
  const { name, type } = part.input;
  const items = name + '.flat()'.repeat(part.level - 1);
  return type.base === 'tree' && part.level > type.depth ? `valuesOf(${items})` : items;
}
