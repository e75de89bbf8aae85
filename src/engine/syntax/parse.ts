// The one place where JavaScript and TypeScript are parsed.
import type * as Babel from '@babel/parser';
import type { File, Node } from '@babel/types';

export type Language = 'ts' | 'js';

/** Syntax that the compiler takes, and the parser only when asked. */
const PROPOSALS: Babel.ParserPlugin[] = ['decorators-legacy', 'decoratorAutoAccessors'];

/** One text is often read several times in a row. Nothing changes a tree, so they can share it. */
let latest: { source: string; language: Language; tree?: File } | undefined;

export function languageOf(file: string): Language {
  return /\.[cm]?tsx?$/i.test(file) ? 'ts' : 'js';
}

/**
 * Takes whatever the judge would run: a script, a module or a mix of both. Gives `undefined` for
 * code that does not parse, since it is the compiler's job to say why.
 */
export function parse(source: string, language: Language): File | undefined {
  const isSame = latest?.source === source && latest.language === language;
  if (!isSame) latest = { source, language, tree: parseAfresh(source, language) };
  return latest!.tree;
}

function parseAfresh(source: string, language: Language): File | undefined {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- many runs parse nothing
  const babel = require('@babel/parser') as typeof Babel;
  try {
    return babel.parse(source, {
      sourceType: 'unambiguous',
      plugins: language === 'ts' ? ['typescript', ...PROPOSALS] : PROPOSALS,
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
      // Carries on past errors that leave the tree whole, such as a name that is declared twice.
      errorRecovery: true,
    });
  } catch {
    return undefined;
  }
}

/** The nodes directly inside this one. Comments are not among them. */
export function childrenOf(node: Node): Node[] {
  // Plain loops, since every walk of every tree spends most of its time here.
  const children: Node[] = [];
  for (const key in node) {
    const value: unknown = node[key as keyof Node];
    if (typeof value !== 'object' || key === 'comments' || key.endsWith('Comments')) continue;
    for (const child of Array.isArray(value) ? value : [value]) {
      if (typeof child?.type === 'string') children.push(child);
    }
  }
  return children;
}

/**
 * Visits `root` and every node under it, parents first. `ancestors` runs from the root to the
 * node's parent. Returning `false` skips the node's children.
 */
export function walk(
  root: Node,
  visit: (node: Node, ancestors: readonly Node[]) => boolean | void,
  ancestors: readonly Node[] = [],
): void {
  if (visit(root, ancestors) === false) return;
  const path = [...ancestors, root];
  for (const child of childrenOf(root)) walk(child, visit, path);
}

/** Every node under `root` that has one of these types. */
export function findAll<Type extends Node['type']>(
  root: Node,
  ...types: Type[]
): Extract<Node, { type: Type }>[] {
  const found: Node[] = [];
  walk(root, (node) => void (types.includes(node.type as Type) && found.push(node)));
  return found as Extract<Node, { type: Type }>[];
}

export type Member = Extract<Node, { type: 'MemberExpression' | 'OptionalMemberExpression' }>;

/** Such as `a.b`, `a[b]` and `a?.b`. */
export function isMember(node: Node): node is Member {
  return node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression';
}

export function isWithin(node: Node, outer: Node | undefined): boolean {
  return !!outer && outer.start! <= node.start! && node.end! <= outer.end!;
}

export function lineOf(node: Node): number {
  return node.loc!.start.line;
}

export function textOf(node: Node, source: string): string {
  return source.slice(node.start!, node.end!);
}

/** The name of an identifier, or of a key or property that is written as one. */
export function nameOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'Identifier') return node.name;
  return node?.type === 'StringLiteral' ? node.value : undefined;
}

/** The functions, classes and variables that a file declares at its top level. */
export function declaredNames({ program }: File): string[] {
  const names = program.body.flatMap((statement) => {
    const node = 'declaration' in statement ? statement.declaration : statement;
    if (node?.type === 'VariableDeclaration') return node.declarations.map(({ id }) => nameOf(id));
    const isNamed = node?.type === 'FunctionDeclaration' || node?.type === 'ClassDeclaration';
    return isNamed ? [nameOf(node.id)] : [];
  });
  return [...new Set(names)].filter((name) => name !== undefined);
}
