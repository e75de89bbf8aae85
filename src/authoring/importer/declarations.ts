// Finds what starter code declares, with each type still as it was written.
import type { Function as FunctionNode, Node } from '@babel/types';
import { nameOf, parse, textOf, walk } from '../../engine/syntax/parse';
import { MAX_PHRASE, QUOTED } from './lines';

/** Best first: a page may give its starter code in several. */
export const LANGUAGES = ['TypeScript', 'JavaScript', 'Java'] as const;

/** A function, a method or a constructor. */
export interface Written {
  language: (typeof LANGUAGES)[number];
  name: string;
  owner?: string;
  params: { name: string; type?: string }[];
  returns?: string;
  /** The problem gives it as an API, so the learner does not write it. */
  isGiven?: boolean;
  /** The API that an outer function takes. The types are then those of the function it returns. */
  wraps?: string;
}

const NODE_CLASS = /^(?:ListNode|TreeNode|_?Node)$/;
const FUNCTION = /^(?:(?:Arrow)?Function(?:Declaration|Expression)|ClassMethod|TSDeclare\w+)$/;
const TARGET = /^(?:([\w$]+)\.prototype\.)?([\w$]+)$/;

const JAVA_NOISE = new RegExp(String.raw`\/\*[^]*?(?:\*\/|$)|\/\/.*|@\w+|${QUOTED.source}`, 'g');
const JAVA_HEAD = /^(?:(?:public|static|final) )*([^()=]+)\((.*)\)(?: throws .*)?$/;
const JAVA_TYPED = /^(?:final )?(.*[ >\]])?([\w$]+)((?:\[\])*)$/;

/** Everything public in the snippets, less the node classes that the judge predefines. */
export function declarationsIn(snippets: string[]): Written[] {
  const all = snippets.flatMap((snippet) => [...apisIn(snippet), ...writtenIn(snippet)]);
  const classes = new Set(all.map(({ owner }) => owner));
  return all
    .map((it) =>
      // `var Stack = function () {}` and `public Stack()` are constructors.
      classes.has(it.name) ? { ...it, owner: it.name, name: 'constructor' } : it,
    )
    .filter(({ name, owner }) => !NODE_CLASS.test(owner ?? name) && name !== 'main');
}

function writtenIn(snippet: string): Written[] {
  return scriptIn(snippet) ?? javaIn(snippet);
}

/** LeetCode declares an API on a line of a comment that has the word "API" in it. */
function apisIn(snippet: string): Written[] {
  const comment = snippet
    .match(/\/\*[^]*?(?:\*\/|$)/g)
    ?.find((it) => /\bAPI\b|definition for \w+\(/i.test(it));
  if (!comment || /\b(?:class|interface) \w+ *\{/.test(comment)) return [];
  return comment
    .split('\n')
    .map((line) =>
      line.replace(/^[ /*]+|[ {};]*(?:\*\/)? *$/g, '').replace(/^(?=\w+ ?= ?function)/, 'var '),
    )
    .filter(
      (line) => /^[\w =]{1,80}\([^()]*\)(?: ?: ?\w+)?$/.test(line) && !/^\w+(?: \w+){2}/.test(line),
    )
    .flatMap((line) => writtenIn(/^\w+\(/.test(line) ? `function ${line}` : line))
    .map((it) => ({ ...it, isGiven: true }));
}

/** Gives `undefined` if the snippet is neither TypeScript nor JavaScript. */
function scriptIn(snippet: string): Written[] | undefined {
  const code = snippet.replace(/\{\s*(?:\.{3}|…)\s*\}/g, '{}');
  // A copy may cut off the closing braces, and a typed signature may be only a part of one.
  for (const source of [code, `${code}\n}`, `${code}\n}}`, `${code} {}`, `function ${code}`]) {
    const file = parse(source, 'ts');
    // Babel reads Java's `int size()` as a field and a method, with a semicolon missing.
    if (!file || /MissingSemicolon/.test(JSON.stringify(Reflect.get(file, 'errors')))) continue;
    const found: Written[] = [];
    walk(file, (node, ancestors) => {
      if (!FUNCTION.test(node.type)) return true;
      found.push(...writtenOf(node as FunctionNode, ancestors, source));
      return false;
    });
    return found;
  }
  return undefined;
}

function writtenOf(outer: FunctionNode, ancestors: readonly Node[], source: string): Written[] {
  const parent = ancestors.at(-1)!;
  const target =
    ('key' in outer && outer.key) ||
    (parent.type === 'VariableDeclarator' && parent.id) ||
    (parent.type === 'AssignmentExpression' && parent.left) ||
    ('id' in outer && outer.id);
  const [, prototypeOf, name] = TARGET.exec(target ? textOf(target, source) : '') ?? [];
  const isHidden = 'accessibility' in outer && outer.accessibility !== 'public';
  if (!name || isHidden) return [];

  const owner = prototypeOf ?? nameOf(ancestors.find((it) => it.type === 'ClassDeclaration')?.id);
  const returning = outer.body?.type === 'BlockStatement' ? outer.body.body.at(-1) : undefined;
  const inner = returning?.type === 'ReturnStatement' ? returning.argument : undefined;
  const isWrapper = inner && FUNCTION.test(inner.type) && outer.params.length === 1;
  const node = isWrapper ? (inner as FunctionNode) : outer;
  const wraps = isWrapper ? nameOf(outer.params[0]) : undefined;
  const about = { name, owner, wraps, isGiven: 'declare' in outer && outer.declare === true };

  const annotated = (annotation?: Node | null): string | undefined =>
    annotation ? textOf(annotation, source).slice(1).trim() : undefined;
  const params = node.params.map((param) => {
    const plain = param.type === 'TSParameterProperty' ? param.parameter : param;
    const own = plain.type === 'AssignmentPattern' ? plain.left : plain;
    const type = annotated('typeAnnotation' in own ? own.typeAnnotation : undefined);
    return { name: textOf(own, source).split(':')[0].trim(), type };
  });
  const returns = annotated(node.returnType);
  if (returns || params.some(({ type }) => type)) {
    return [{ language: 'TypeScript', ...about, params, returns }];
  }

  const commented =
    parent.type === 'ClassBody' ? [node] : [...ancestors, isWrapper ? returning! : node];
  const comments = commented.flatMap((it) => it.leadingComments ?? []);
  const doc = comments.findLast(({ value }) => value.includes('@'))?.value ?? '';
  const tags = [...doc.matchAll(/@(param|return)s? +\{([^{}\n]{1,200})\} *([\w$]*)/g)];
  for (const param of params) {
    param.type = tags.find(([, tag, , subject]) => tag === 'param' && subject === param.name)?.[2];
  }
  const returned = tags.find(([, tag]) => tag === 'return')?.[2];
  return [{ language: 'JavaScript', ...about, params, returns: returned }];
}

/** Reads what stands before each body or semicolon, at the top level or directly in a class. */
function javaIn(snippet: string): Written[] {
  const found: Written[] = [];
  let owner: string | undefined;
  let depth = 0;
  for (const [, text, end] of snippet.replace(JAVA_NOISE, '').matchAll(/([^{};]*)([{};]|$)/g)) {
    const head = text.length > MAX_PHRASE ? '' : text.replace(/\s+/g, ' ').trim();
    if (depth === 0) owner = /\bclass ([\w$]+)[^(]*$/.exec(head)?.[1];
    const [, before, list] = (depth === (owner ? 1 : 0) && JAVA_HEAD.exec(head)) || [];
    depth += end === '{' ? 1 : end === '}' ? -1 : 0;
    if (!before || /^(?:private|protected|def|func|function|new|return) /.test(before)) continue;

    const parts = [before, ...list.split(/,(?![^<>]*>)/)].filter((it) => it.trim());
    const [{ name, type: returns }, ...params] = parts.map((part) => {
      const [, type, own = part, brackets] = JAVA_TYPED.exec(part.trim()) ?? [];
      return { name: own, type: type && type.trim() + brackets };
    });
    if (returns || name === owner) found.push({ language: 'Java', name, owner, params, returns });
  }
  return found;
}
