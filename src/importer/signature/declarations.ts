import { type Head, headsIn } from './heads';

/** Best first: a page may give its starter code in several. */
export const LANGUAGES = ['TypeScript', 'JavaScript', 'Java'] as const;

/** A function, method or constructor, with its types as they were written. */
export interface Written {
  language: (typeof LANGUAGES)[number];
  name: string;
  owner?: string;
  params: { name: string; type?: string }[];
  returns?: string;
}

const MODIFIERS = /^(?:(?:export|default|declare|public|static|final|@\w+) )+/;
const HEAD = /^([^(]*)\((.*)\)(?: ?: ?([^=]+?))?(?: ?=>.*| throws .*)?$/;
const NAMED = /^(?:function |(?:var|let|const) )?([\w$]+)(?: ?= ?(?:function(?: [\w$]+)?)?)?$/;
const PROTOTYPE = /^([\w$]+)\.prototype\.([\w$]+) ?= ?function$/;
const JAVA = /^([\w<>[\], ]+[ >\]])([\w$]+)$/;
const NODE_CLASS = /^(?:ListNode|TreeNode|_?Node)$/;

/** Everything public that the code declares, less the node classes that the judge predefines. */
export function declarationsIn(code: string): Written[] {
  const all = headsIn(code).flatMap((head) => declarationOf(head) ?? []);
  const classes = new Set(all.map(({ owner }) => owner));
  return all
    .map((it) =>
      // `var Stack = function () {}` and `public Stack()` are constructors.
      classes.has(it.name) ? { ...it, owner: it.name, name: 'constructor' } : it,
    )
    .filter(({ name, owner }) => !NODE_CLASS.test(owner ?? name) && name !== 'main');
}

function declarationOf({ text, doc, owner }: Head): Written | undefined {
  if (/^(?:private|protected)\b/.test(text)) return undefined;
  const match = HEAD.exec(text.replace(MODIFIERS, ''));
  if (!match) return undefined;
  const [before, returns] = [match[1].trim(), match[3]];
  const params = splitParams(match[2]);

  const prototype = PROTOTYPE.exec(before);
  if (prototype) return fromJsDoc(prototype[2], params, doc, prototype[1]);

  const name = NAMED.exec(before)?.[1];
  if (name && name === owner) return fromJava(name, params, undefined, owner);
  if (name) {
    if (returns || params.some((param) => param.includes(':'))) {
      return { language: 'TypeScript', name, owner, params: params.map(typeScriptParam), returns };
    }
    // At the top level a bare `name(…)` is a call, and in a class `name = …(…)` is a field.
    return Boolean(owner) === (before === name) ? fromJsDoc(name, params, doc, owner) : undefined;
  }
  const java = JAVA.exec(before);
  return java && !/^(?:def|func|new|return) /.test(before)
    ? fromJava(java[2], params, java[1].trim(), owner)
    : undefined;
}

function splitParams(text: string): string[] {
  const params = [''];
  let depth = 0;
  for (const character of text) {
    depth += '<(['.includes(character) ? 1 : '>)]'.includes(character) ? -1 : 0;
    if (character === ',' && depth === 0) params.push('');
    else params[params.length - 1] += character;
  }
  return params.map((param) => param.trim()).filter(Boolean);
}

function typeScriptParam(param: string): Written['params'][number] {
  const [name, type] = param
    .replace(/^(?:(?:private|public|readonly) )+|=(?!>).*/g, '')
    .split(/:(.*)/);
  return { name: name.trim(), type: type?.trim() };
}

function fromJsDoc(name: string, params: string[], doc: string, owner?: string): Written {
  const tags = doc.matchAll(/@param +\{([^{}\n]{1,200})\} *([\w$]+)/g);
  const types = new Map([...tags].map(([, type, param]) => [param, type]));
  return {
    language: 'JavaScript',
    name,
    owner,
    params: params.map((param) => ({ name: param, type: types.get(param) })),
    returns: /@returns? +\{([^{}\n]{1,200})\}/.exec(doc)?.[1],
  };
}

function fromJava(name: string, params: string[], returns?: string, owner?: string): Written {
  const typed = params.map((param) => {
    const [, type, own = param, brackets = ''] =
      /^(?:final )?(.*[ >\]])([\w$]+)((?:\[\])*)$/.exec(param) ?? [];
    return { name: own, type: type && type.trim() + brackets };
  });
  return { language: 'Java', name, owner, params: typed, returns };
}
