// Reads starter code. Only the heads of its functions matter, and those are so alike in TypeScript,
// JavaScript and Java that one reader takes all three, whole or cut short.
import type { Value } from '../../engine/spec/notation';
import { UserError } from '../../support/errors';
import { clip } from '../../support/words';
import type { Remarks } from './remarks';
import { anyOf, QUOTED } from './text';

/** `number` becomes `int` or `float` once the examples are read. `node` is one of LeetCode's `_Node`s. */
const BASES = {
  number: /^number$/i,
  int: /^(?:int|integer|long|short|byte)$/i,
  float: /^(?:double|float)$/i,
  bigint: /^big(?:int|integer)$/i,
  boolean: /^bool(?:ean)?$/i,
  string: /^string$/i,
  char: /^char(?:acter)?$/i,
  list: /^ListNode$/,
  tree: /^TreeNode$/,
  node: /^_?Node$/,
  void: /^void$/,
};

/** A parameter or a result: `base`, inside `depth` arrays. */
export interface Slot {
  name: string;
  base: keyof typeof BASES;
  depth: number;
  nullable?: boolean;
  /** The shape of a `_Node`. */
  node?: string;
  /** Its values in the examples. */
  samples: Value[];
  /** It only builds another input, and is not passed. */
  isSetup?: boolean;
  /** The tree that it is a node of. */
  nodeOf?: string;
  /** For a list: the option that ties it to other inputs, as code. */
  link?: string;
}

export interface Routine {
  name: string;
  params: Slot[];
  returns: Slot;
}

/** What the learner is to write. Only a class has `methods`, and its `entry` is the constructor. */
export interface Starter {
  entry: Routine;
  methods: Routine[];
  decode?: Routine;
  api?: Routine & { given: 'wrapper' | 'global' };
}

/** A function, a method or a constructor, with each type as it was written. */
interface Head {
  name: string;
  params: { name: string; type?: string }[];
  returns?: string;
  owner?: string;
  language?: (typeof LANGUAGES)[number];
  /** The problem gives it as an API, so the learner does not write it. */
  isGiven?: boolean;
  /** The API that an outer function takes. The types are then those of the function it returns. */
  wraps?: string;
}

/** Best first: a page may give its starter code in several. */
const LANGUAGES = ['TypeScript', 'JSDoc', 'Java'] as const;

export const SAMPLE_SIGNATURE = 'function twoSum(nums: number[], target: number): number[]';

/** Picks the starter from all that `code` declares. `firstInput` tells it from helpers. */
export function findStarter(
  code: string[],
  firstInput: string,
  remarks: Remarks,
): Starter | undefined {
  const declared = headsIn(code);
  const own = declared.filter(({ isGiven }) => !isGiven);
  const best = LANGUAGES.find((it) => own.some((head) => head.returns && head.language === it));
  const heads = own.filter(({ language }) => !best || language === best);
  const words = new Set(firstInput.match(/[\w$]+/g));

  const isFunction = ({ name, owner }: Head): boolean =>
    name !== owner && (!owner || /^(?:Solution|Codec)$/.test(owner));
  const functions = distinct(heads.filter(isFunction));
  const owners = heads.flatMap(({ owner }) => owner ?? []);
  const owner = owners.find((it) => words.has(it)) ?? (functions[0] ? undefined : owners[0]);
  if (owner) return classStarter(owner, distinct(heads.filter((it) => it.owner === owner)));
  if (functions.length === 0) return undefined;
  if (isRoundTrip(functions)) {
    return { entry: routineOf(functions[0]), decode: routineOf(functions[1]), methods: [] };
  }

  const misfit = ({ params }: Head): number => params.filter((it) => !words.has(it.name)).length;
  const [chosen] = firstInput ? functions.toSorted((a, b) => misfit(a) - misfit(b)) : functions;
  if (functions.length > 1) {
    remarks.warn(
      `The code has ${functions.length} functions, and ${chosen.name} was taken. --signature overrides that.`,
    );
  }
  const given = declared.filter(({ isGiven, name }) => isGiven && name !== chosen.name);
  return { entry: routineOf(chosen), api: apiOf(chosen, given), methods: [] };
}

/** An article repeats the signature in each of its solutions. */
function distinct(heads: Head[]): Head[] {
  const seen = new Set<string>();
  return heads.filter(({ name }) => !seen.has(name) && seen.add(name));
}

function classStarter(name: string, members: Head[]): Starter {
  const params = members.find((it) => it.name === name)?.params ?? [];
  const methods = members.filter((it) => it.name !== name).map((it) => routineOf(it, true));
  if (methods.length > 0) return { entry: routineOf({ name, params, returns: 'void' }), methods };
  throw new UserError(`The class ${name} has no methods. Give the whole class with --signature.`);
}

function isRoundTrip([encode, decode, other]: Head[]): boolean {
  if (other || encode.params.length !== 1 || decode?.params.length !== 1) return false;
  const types = [encode.returns, decode.params[0].type, encode.params[0].type, decode.returns];
  const [encoded, read, original, result] = types.map((it) => JSON.stringify(parseType(it ?? '')));
  const isText = [encoded, read].every((it) => it === JSON.stringify(parseType('string')));
  return /^(?:de|un|from|parse)/.test(decode.name) && isText && original === result;
}

/** A page often leaves out an API's types. Those that LeetCode gives take integers. */
function apiOf({ wraps }: Head, given: Head[]): Starter['api'] {
  const head = wraps ? given.find(({ name }) => name === wraps) : given[0];
  const name = wraps ?? head?.name;
  if (!name) return undefined;
  const params = head?.params.map(({ name, type = 'number' }) => {
    return { name, type: type.replace('number', 'int') };
  });
  const returns = head?.returns ?? (/^(?:is|has|knows)/.test(name) ? 'boolean' : 'int');
  const routine = routineOf({ name, params: params ?? [{ name: 'value', type: 'int' }], returns });
  return { ...routine, given: wraps ? 'wrapper' : 'global' };
}

const COMMENT = /\/\*[^]*?(?:\*\/|$)|\/\/.*/;
const MAX_API_COMMENT = 5000;
const NODE_CLASS = /^(?:ListNode|TreeNode|_?Node)$/;
const TOKEN = new RegExp(
  anyOf(
    new RegExp(`(?<comment>${COMMENT.source})`),
    QUOTED,
    /\b(?:class|interface) +(?<className>[\w$]+)[^{}();:]{0,200}(?=\{)|(?<brace>[{}])/,
    new RegExp(
      String.raw`(?<![^\n{};/])(?<before>[\w$<>[\], .@]{0,200}?)(?<![\w$])(?<name>[\w$]+)` +
        String.raw`(?: ?= ?(?:function ?)?| ?)\((?<list>(?:[^()]|\([^()]{0,200}\)){0,2000})\)` +
        String.raw`(?: *: *(?<after>[^{;=\n/]{1,200}))?`,
    ),
  ),
  'g',
);
const MODIFIER =
  /(?:^| )(?:export|default|declare|function|var|let|const|public|static|final|return|@\w+)\b/g;
const TYPE_LAST = /^(?:(?:public|private|readonly) )*([^:=\s?]+)\?? *(?:: *([^=]+?))? *(?:=.*)?$/;
const TYPE_FIRST = /^(?:final )?(.*[ >\]])([\w$]+)((?:\[\])*)$/;

/** Everything public at the top level or in a class, less the nodes that the judge predefines. */
function headsIn(snippets: string[]): Head[] {
  const heads: Head[] = [];
  let doc = '';
  for (const snippet of snippets) {
    let owner: string | undefined;
    let depth = 0;
    for (const { groups } of snippet.matchAll(TOKEN)) {
      const { comment, className, brace, before, name } = groups!;
      if (comment?.includes('@')) doc = comment;
      if (comment) heads.push(...apisIn(comment.slice(0, MAX_API_COMMENT)));
      if (brace) depth += brace === '{' ? 1 : -1;
      if (depth === 0 && (className || brace === '}')) owner = className;
      if (!name) continue;

      const head = headOf(groups!, doc, owner);
      const outer = heads.at(-1);
      doc = '';
      if (name === 'function' && depth === 1 && /return/.test(before) && outer?.params[0]) {
        Object.assign(outer, { ...head, name: outer.name, wraps: outer.params[0].name });
      } else if (
        depth === (owner ? 1 : 0) &&
        !/\b(?:private|protected|def|func|new)\b/.test(before)
      ) {
        heads.push(head);
      }
    }
  }
  // `var Stack = function () {}` is a constructor.
  const classes = new Set(heads.map(({ owner }) => owner));
  return heads
    .map((it) => (classes.has(it.name) ? { ...it, owner: it.name } : it))
    .filter(({ name, owner }) => !NODE_CLASS.test(owner ?? name) && name !== 'main');
}

function headOf(parts: Record<string, string>, doc: string, className?: string): Head {
  const { before, name, list, after } = parts;
  const tags = [...doc.matchAll(/@(param|return)s? +\{([^{}\n]{1,200})\} *([\w$]*)/g)];
  const items = list.replace(new RegExp(COMMENT, 'g'), '').split(/,(?![^<>]*>)/);
  const params = items.flatMap((item) => {
    const text = item.replace(/\s+/g, ' ').trim();
    const [, own, type] = TYPE_LAST.exec(text) ?? [];
    if (own) return { name: own, type: type ?? tags.find((tag) => tag[3] === own)?.[2] };
    const [, javaType, javaName = text, brackets] = TYPE_FIRST.exec(text) ?? [];
    return text ? { name: javaName, type: javaType && javaType.trim() + brackets } : [];
  });
  const [, prototypeOf] = /([\w$]+)\.prototype\.$/.exec(before) ?? [];
  const javaType = before.replace(MODIFIER, '').trim();
  const documented = tags.find((tag) => tag[1] === 'return')?.[2];
  const isJava = /\bpublic\b/.test(before) || (javaType !== '' && !prototypeOf);
  const untypedLanguage = isJava ? 'Java' : 'JSDoc';
  return {
    name: name === 'constructor' ? (className ?? name) : name,
    params,
    returns: after?.trim() ?? ((isJava && javaType) || documented),
    owner: prototypeOf ?? className,
    language: after || list.includes(':') ? 'TypeScript' : untypedLanguage,
    isGiven: /\bdeclare\b/.test(before),
  };
}

/** LeetCode declares an API on a line of a comment that has the word "API" in it. */
function apisIn(comment: string): Head[] {
  const isAboutApi = /^\/\*[^]*(?:\bAPI\b|definition for \w+\()/i.test(comment);
  if (!isAboutApi || /\b(?:class|interface) \w+ *\{/.test(comment)) return [];
  const lines = comment.split('\n').map((line) => line.replace(/^[ /*]+/, ''));
  const declarations = lines.filter((line) =>
    /^(?:\w+ )?\w+(?: ?= ?function ?)?\([^()]*\)[^a-z]*(?::.*)?$/.test(line),
  );
  return headsIn(declarations).map((it) => ({ ...it, isGiven: true }));
}

const RESERVED = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval
  export extends false finally for function if implements import in instanceof interface let new
  null package private protected public return static super switch this throw true try typeof
  undefined var void while with yield Error`.split(/\s+/),
);

function routineOf({ name, params, returns }: Head, isMethod = false): Routine {
  const names = params.map((param) => param.name);
  const unusable =
    [name, ...names].find((it) => !/^(?!__proto__$)[a-z_$][\w$]*$/i.test(it)) ??
    [...(isMethod ? [] : [name]), ...names].find((it) => RESERVED.has(it)) ??
    names.find((it, index) => names.indexOf(it) !== index);
  if (unusable !== undefined) {
    throw new UserError(
      `The signature cannot use "${unusable}" as a name in TypeScript. Rename it with --signature.`,
    );
  }
  const slots = params.map((param) => slotOf(param.name, param.type));
  return { name, params: slots, returns: slotOf(`the result of ${name}`, returns) };
}

function slotOf(name: string, written?: string): Slot {
  const type = parseType(written ?? '');
  if (type) return { name, ...type, samples: [] };
  throw new UserError(
    written
      ? `The signature gives ${name} the type "${clip(written, 60)}", which no shape holds. Use ` +
          'numbers, bigints, strings, booleans, ListNode, TreeNode, _Node or arrays of them, with --signature.'
      : `The signature gives no type for ${name}. Give a typed one, as in --signature "${SAMPLE_SIGNATURE}"`,
  );
}

const ARRAY = /^(?:(?:Readonly)?Array|(?:Array|Linked)?List)\.?<(.*)>$|^(.*)\[\]$/;
const MAX_ARRAYS = 9;
const OR_NULL = /^\?|^null\||\|null$/;

/** Gives `undefined` if no shape can hold the type. */
function parseType(written: string, depth = 0): Omit<Slot, 'name' | 'samples'> | undefined {
  const text = written.replace(/\breadonly |[\s()]/g, '');
  const bare = text.replace(OR_NULL, '');
  const [, generic, item = generic] = ARRAY.exec(text) ?? ARRAY.exec(bare) ?? [];
  if (item) return depth < MAX_ARRAYS ? parseType(item, depth + 1) : undefined;
  const base = (Object.keys(BASES) as Slot['base'][]).find((it) => BASES[it].test(bare));
  if (!base || (base === 'void' && depth > 0)) return undefined;
  return { base, depth, nullable: bare !== text && !isLinked({ base }) };
}

export function isLinked({ base }: Pick<Slot, 'base'>): boolean {
  return base === 'list' || base === 'tree' || base === 'node';
}

/** A test for one value of that base, as opposed to an array of them. */
export function isOne(base: Slot['base']): (slot?: Slot) => boolean {
  return (slot) => slot?.base === base && slot.depth === 0;
}

/** The numbers, strings and so on at the bottom of these values. */
export function leavesOf(values: unknown[]): Value[] {
  return values.flat(Infinity) as Value[];
}
