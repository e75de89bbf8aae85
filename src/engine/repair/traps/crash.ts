// An error says what went wrong, but seldom with which variable, or where that was declared.
import type { Location } from '../../compile/compile';
import type { Failure } from '../../judge/result';
import type { TrapFacts } from '../../judge/trap';
import { isMisspelling } from '../../syntax/names';
import { findAll, lineOf } from '../../syntax/parse';
import { bindingOf, type Code, type Spot } from '../rules/code';
import { isWritten } from '../rules/spots';
import { codeOf } from './brief';

/** `line` is the one to look at, where that is not the line that threw. */
type Crash = TrapFacts & { line?: number };

/** For an error's message, what says more. It is given the name that the message holds. */
const READINGS: [RegExp, (code: Code, at: Location, name: string) => Crash | undefined][] = [
  [/of null \((?:reading|setting) '(\w+)'\)/, nullAccess],
  [/^Assignment to constant variable/, changedConstant],
  [/^Cannot access '(\w+)' before initialization/, usedTooEarly],
  [/^(\w+(?:\.\w+)+) is not a function/, missingMethod],
];

const BUILT_INS = { array: Array, string: String, map: Map, set: Set };
/** What other languages, and other collections, call the same operation. */
const SYNONYMS = [
  'push add append',
  'includes has contains containsKey',
  'delete remove',
  'set put',
  'shift dequeue poll',
].map((it) => it.split(' '));

export function crashIn({ reason, location }: Failure, codes: Code[]): Crash | undefined {
  const code = codes.find(({ file }) => file === location?.file);
  if (reason.kind !== 'threw' || !code) return undefined;
  const [pattern, read] = READINGS.find(([it]) => it.test(reason.message)) ?? [];
  return read?.(code, location!, pattern!.exec(reason.message)![1]);
}

function nullAccess(code: Code, { line, column }: Location, field: string): Crash | undefined {
  const members = findAll(code.spots[0].node, 'MemberExpression').filter(
    ({ property }) => code.text(property) === field && lineOf(property) === line,
  );
  const exact = members.filter(({ property }) => property.loc!.start.column + 1 === column);
  const holders = new Set((exact.length > 0 ? exact : members).map((it) => code.text(it.object)));
  if (holders.size !== 1) return undefined;
  return { trap: 'null-access', holder: codeOf([...holders][0]), field };
}

function changedConstant(code: Code, { line }: Location): Crash | undefined {
  const [change] = usesOn(code, line).filter((it) => it.isConstant && isWritten(it.spot));
  if (!change) return undefined;
  const { name, declarationLine } = change;
  return { trap: 'changed-constant', name, changeLine: line, line: declarationLine };
}

function usedTooEarly(code: Code, { line }: Location, name: string): Crash | undefined {
  const use = usesOn(code, line).find((it) => it.name === name);
  return use && { trap: 'used-too-early', name, declarationLine: use.declarationLine };
}

interface Use {
  spot: Spot;
  name: string;
  isConstant: boolean;
  declarationLine: number;
}

/** The uses of `let` and `const` variables on a line. */
function usesOn(code: Code, line: number): Use[] {
  return code.spots.flatMap((spot) => {
    const { node } = spot;
    if (node.type !== 'Identifier' || lineOf(node) !== line) return [];
    const binding = bindingOf(spot);
    const declarator = code.spots.find(
      (it) => it.node.type === 'VariableDeclarator' && it.node.end === binding?.from,
    );
    if (!declarator) return [];
    const isConstant = binding!.variable.kind === 'const';
    return { spot, name: node.name, isConstant, declarationLine: lineOf(declarator.node) };
  });
}

function missingMethod(code: Code, _: Location, callee: string): Crash | undefined {
  const dot = callee.lastIndexOf('.');
  const [holder, method] = [callee.slice(0, dot), callee.slice(dot + 1)];
  const [kind, ...otherKinds] = code.held(holder).kinds;
  const prototype = kind in BUILT_INS && BUILT_INS[kind as keyof typeof BUILT_INS].prototype;
  const own = [...code.functions.keys()].flatMap((it) => /^this\.(.+)/.exec(it)?.[1] ?? []);
  const known = prototype ? Object.getOwnPropertyNames(prototype) : own;
  // Otherwise it is the holder that is not what was meant, or the name is that of a field.
  const isSure = prototype ? otherKinds.length === 0 : holder === 'this' && own.length > 0;
  if (!isSure || known.includes(method) || code.held(callee).kinds.length > 0) return undefined;
  const synonyms = SYNONYMS.find((it) => it.includes(method)) ?? [];
  const nearest =
    known.find((it) => synonyms.includes(it)) ?? known.find((it) => isMisspelling(method, it));
  return { trap: 'missing-method', holder, type: prototype ? kind : 'object', method, nearest };
}
