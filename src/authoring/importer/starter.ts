// Picks the starter code from what a page declares, and reads its types.
import type { Value } from '../../engine/spec/notation';
import { UserError } from '../../support/errors';
import { clip } from '../../support/words';
import { declarationsIn, LANGUAGES, type Written } from './declarations';

export interface Param {
  name: string;
  type: Type;
}

export interface Routine {
  name: string;
  params: Param[];
  returns: Type;
}

/** What the starter code asks the learner to write. */
export type Starter =
  | { kind: 'function'; entry: Routine; api?: Routine & { given: 'wrapper' | 'global' } }
  | { kind: 'round-trip'; entry: Routine; decode: Routine }
  | { kind: 'class'; entry: Routine; methods: Routine[] };

export function routinesOf(starter: Starter): Routine[] {
  if (starter.kind === 'class') return [starter.entry, ...starter.methods];
  return starter.kind === 'round-trip' ? [starter.entry, starter.decode] : [starter.entry];
}

export const SAMPLE_SIGNATURE = 'function twoSum(nums: number[], target: number): number[]';
const FIX = `Give a typed one, as in --signature "${SAMPLE_SIGNATURE}"`;

const RESERVED = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval
  export extends false finally for function if implements import in instanceof interface let new
  null package private protected public return static super switch this throw true try typeof
  undefined var void while with yield Error`.split(/\s+/),
);

/** Picks the starter from all that `code` declares. `firstInput` tells it from helpers. */
export function findStarter(
  code: string[],
  firstInput: string,
  warn: (message: string) => void,
): Starter | undefined {
  const declared = declarationsIn(code);
  const all = declared.filter(({ isGiven }) => !isGiven);
  const typed = all.filter(({ returns }) => returns !== undefined);
  const language = LANGUAGES.find((it) => typed.some(({ language }) => language === it));
  const written = language ? all.filter((it) => it.language === language) : all;
  const words = new Set(firstInput.match(/[\w$]+/g));

  const owners = [...new Set(written.flatMap(({ owner }) => owner ?? []))];
  const functions = distinct(
    written.filter(({ owner }) => !owner || /^(?:Solution|Codec)$/.test(owner)),
  ).filter(({ name }) => name !== 'constructor');
  const className =
    owners.find((owner) => words.has(owner)) ?? (functions.length === 0 ? owners[0] : undefined);
  if (className)
    return classStarter(
      className,
      written.filter(({ owner }) => owner === className),
    );
  if (functions.length === 0) return undefined;
  if (isRoundTrip(functions)) {
    return { kind: 'round-trip', entry: routineOf(functions[0]), decode: routineOf(functions[1]) };
  }

  const misfit = ({ params }: Written): number => params.filter((it) => !words.has(it.name)).length;
  const chosen = functions.reduce((best, it) =>
    firstInput && misfit(it) < misfit(best) ? it : best,
  );
  if (functions.length > 1) {
    warn(
      `The code has ${functions.length} functions, and ${chosen.name} was taken. --signature overrides that.`,
    );
  }
  const given = declared.filter(({ isGiven, name }) => isGiven && name !== chosen.name);
  return { kind: 'function', entry: routineOf(chosen), api: apiOf(chosen, given) };
}

/** A page often leaves out an API's types. Those that LeetCode gives take integers. */
function apiOf(
  { wraps }: Written,
  given: Written[],
): (Routine & { given: 'wrapper' | 'global' }) | undefined {
  const written = wraps ? given.find(({ name }) => name === wraps) : given[0];
  const name = wraps ?? written?.name;
  if (!name) return undefined;
  const params = (written?.params ?? [{ name: 'value' }]).map((it) => ({
    ...it,
    type: it.type ?? 'int',
  }));
  const returns = written?.returns ?? (/^(?:is|has|knows)/.test(name) ? 'boolean' : 'int');
  return { ...routineOf({ name, params, returns }), given: wraps ? 'wrapper' : 'global' };
}

/** An article repeats the signature in each of its solutions. */
function distinct(declarations: Written[]): Written[] {
  const seen = new Set<string>();
  return declarations.filter(({ name }) => !seen.has(name) && seen.add(name));
}

function classStarter(name: string, members: Written[]): Starter {
  const constructor = members.find((it) => it.name === 'constructor');
  const methods = distinct(members.filter((it) => it.name !== 'constructor'));
  if (methods.length === 0) {
    throw new UserError(`The class ${name} has no methods. Give the whole class with --signature.`);
  }
  return {
    kind: 'class',
    entry: routineOf({ name, params: constructor?.params ?? [], returns: 'void' }),
    methods: methods.map((method) => routineOf(method, { isMethod: true })),
  };
}

function isRoundTrip([encode, decode, ...others]: Written[]): boolean {
  if (!decode || others.length > 0) return false;
  const same = (a = '', b = ''): boolean =>
    JSON.stringify(parseType(a)) === JSON.stringify(parseType(b));
  return (
    /^(?:de|un|from|parse)/.test(decode.name) &&
    [encode, decode].every(({ params }) => params.length === 1) &&
    [encode.returns, decode.params[0].type].every((type) => same(type, 'string')) &&
    same(encode.params[0].type, decode.returns)
  );
}

function routineOf(
  { name, params, returns }: Omit<Written, 'language'>,
  { isMethod = false } = {},
): Routine {
  const typeOf = (written: string | undefined, what: string): Type => {
    if (!written) throw new UserError(`The signature gives no type for ${what}. ${FIX}`);
    const type = parseType(written);
    if (type) return type;
    throw new UserError(
      `The signature gives ${what} the type "${clip(written, 60)}", which no shape holds. Use ` +
        'numbers, bigints, strings, booleans, ListNode, TreeNode, _Node or arrays of them, with --signature.',
    );
  };
  const names = params.map((param) => param.name);
  const unusable =
    [name, ...names].find((it) => !/^[a-z_$][\w$]*$/i.test(it) || it === '__proto__') ??
    [...(isMethod ? [] : [name]), ...names].find((it) => RESERVED.has(it)) ??
    names.find((it, index) => names.indexOf(it) !== index);
  if (unusable !== undefined) {
    throw new UserError(
      `The signature cannot use "${unusable}" as a name in TypeScript. Rename it with --signature.`,
    );
  }
  return {
    name,
    params: params.map((param) => ({ name: param.name, type: typeOf(param.type, param.name) })),
    returns: typeOf(returns, `the result of ${name}`),
  };
}

/** `number` is an `int` or a `float`; the examples decide. `node` is one of LeetCode's `_Node`s. */
export type Base =
  | 'number'
  | 'int'
  | 'float'
  | 'bigint'
  | 'boolean'
  | 'string'
  | 'char'
  | 'list'
  | 'tree'
  | 'node'
  | 'void';

/** A type in any of the languages: `base`, inside `depth` arrays. */
export interface Type {
  base: Base;
  depth: number;
  nullable: boolean;
  /** Which `_Node` it is. */
  node?: NodeShape;
}

export type NodeShape = 'graph' | 'randomList' | 'nextTree' | 'naryTree' | 'quadTree';

const BASES: [Base, RegExp][] = [
  ['number', /^number$/i],
  ['int', /^(?:int|integer|long|short|byte)$/i],
  ['float', /^(?:double|float)$/i],
  ['bigint', /^big(?:int|integer)$/i],
  ['boolean', /^bool(?:ean)?$/i],
  ['string', /^string$/i],
  ['char', /^char(?:acter)?$/i],
  ['list', /^ListNode$/],
  ['tree', /^TreeNode$/],
  ['node', /^_?Node$/],
  ['void', /^void$/],
];
const ARRAY = /^(?:(?:Readonly)?Array|(?:Array|Linked)?List)\.?<(.*)>$|^(.*)\[\]$/;
const MAX_ARRAYS = 9;
const OR_NULL = /^\?|^null\||\|null$/;

/** Reads a TypeScript, JSDoc or Java type, or gives `undefined` if no shape can hold it. */
function parseType(written: string, depth = 0): Type | undefined {
  const text = written.replace(/\breadonly |[\s()]/g, '');
  const [, generic, item = generic] =
    ARRAY.exec(text) ?? ARRAY.exec(text.replace(OR_NULL, '')) ?? [];
  if (item) return depth < MAX_ARRAYS ? parseType(item, depth + 1) : undefined;
  const base = BASES.find(([, pattern]) => pattern.test(text.replace(OR_NULL, '')))?.[0];
  if (!base || (base === 'void' && depth > 0)) return undefined;
  return { base, depth, nullable: OR_NULL.test(text) && !isLinked(base) };
}

export function isLinked(base: Base): boolean {
  return base === 'list' || base === 'tree' || base === 'node';
}

/** The numbers, strings and so on at the bottom of these values. */
export function leavesOf(values: Value[]): Value[] {
  return (values as unknown[]).flat(Infinity) as Value[];
}
