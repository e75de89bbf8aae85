// The small change that mends each kind of waste. It is shown only if the judge accepts it.
import type { CallExpression, Function as FunctionNode, Node } from '@babel/types';
import { assessCost } from '../cost/cost';
import type { Evidence } from '../judge/evidence';
import type { Slow } from '../judge/result';
import { withRunner } from '../judge/runner';
import { judgeInFull } from '../second-round/second-round';
import { functionNames, isLogging, keyOf, type NodePath } from '../syntax/names';
import { findAll, isMember, languageOf, nameOf, parse, textOf, walk } from '../syntax/parse';
import { isFunction, withoutTypes } from '../syntax/scopes';

export async function speedUp(evidence: Evidence, note: Slow): Promise<Slow['change']> {
  const { suite, program, runs } = evidence;
  const { file, source } = program;
  if (note.file !== file) return undefined;
  for (const after of editsFor(source, note)) {
    const rewrite = (text: string, name: string): string => (name === file ? after : text);
    const isMended = await withRunner(async (runner) => {
      const judged = await judgeInFull(suite, { file, rewrite }, { runner, stopAtFailure: true });
      if (judged.failure || runs.some(({ reason }) => reason)) return !judged.failure;
      // Code that passed already is mended only if it now grows as it should.
      const edited = { ...judged.program!, source: after };
      const { scaling } = await assessCost({ ...evidence, program: edited, runner }, false);
      return !scaling?.isSlower;
    });
    if (isMended) return { before: source, after };
  }
  return undefined;
}

/** Each is the whole text of the file. */
export function editsFor(source: string, { file, line, waste }: Slow): string[] {
  const tree = parse(source, languageOf(file));
  if (!tree) return [];
  const editor = new Editor(source, tree.program, line);
  switch (waste.kind) {
    case 'logging':
      return editor.removeLogs();
    case 'unmarked':
      return [...editor.removeStatement(), ...editor.addMemo()];
    case 'memo-ignored':
      return editor.testForPresence();
    case 'new-memo':
      return editor.handOn(waste.table);
    case 'no-memo':
    case 'not-stored':
    case 'not-found':
      return editor.addMemo();
    case 'built-in':
      return waste.name === 'includes' ? editor.lookInSet() : [];
    default:
      return [];
  }
}

type Replacement = [start: number, end: number, text: string];

class Editor {
  private readonly all: NodePath[] = [];
  /** The nodes that start on the note's line. */
  private readonly here: NodePath[];
  private readonly owner?: NodePath & { node: FunctionNode };

  constructor(
    private readonly source: string,
    root: Node,
    line: number,
  ) {
    walk(root, (node, ancestors) => void this.all.push({ node, ancestors }));
    this.here = this.all.filter(({ node }) => node.loc!.start.line === line);
    this.owner = this.all
      .filter((it): it is NodePath & { node: FunctionNode } => isFunction(it.node))
      .filter(({ node: { loc } }) => loc!.start.line <= line && line <= loc!.end.line)
      .findLast((it) => this.recursiveCalls(it).length > 0);
  }

  removeLogs(): string[] {
    const logs = this.all.filter(isLogging).map(({ ancestors }) => ancestors.at(-1));
    return this.without(this.all.filter(({ node }) => logs.includes(node)));
  }

  removeStatement(): string[] {
    return this.without(this.here);
  }

  /** `if (memo[key])` becomes `if (memo[key] !== undefined)`, in any of the forms that it takes. */
  testForPresence(): string[] {
    const tests = this.here.flatMap(({ node }) => (node.type === 'IfStatement' ? [node.test] : []));
    const parts = tests.flatMap((test) =>
      test.type === 'LogicalExpression' ? [test.right, test.left] : [test],
    );
    return parts.flatMap((test) => {
      const isNegated = test.type === 'UnaryExpression' && test.operator === '!';
      const value = isNegated ? test.argument : 'left' in test ? test.left : test;
      const operator = isNegated ? '===' : '!==';
      return ['undefined', 'null'].map((absent) =>
        this.edit([test.start!, test.end!, `${this.text(value)} ${operator} ${absent}`]),
      );
    });
  }

  /** Gives the memo to each recursive call that leaves it out. */
  handOn(table: string): string[] {
    const { owner } = this;
    const last = owner?.node.params.at(-1);
    if (!owner || last?.type !== 'AssignmentPattern' || nameOf(last.left) !== table) return [];
    const calls = this.recursiveCalls(owner).filter(
      (call) => call.arguments.length === owner.node.params.length - 1,
    );
    const ends = calls.map((call) => call.arguments.at(-1)!.end!);
    return [this.edit(...ends.map((end): Replacement => [end, end, `, ${table}`]))];
  }

  /** Wraps the body of an inner function, keyed by the arguments that change from call to call. */
  addMemo(): string[] {
    const { owner, source } = this;
    if (!owner || !owner.ancestors.some(isFunction)) return [];
    const { body, params } = owner.node;
    if (body.type !== 'BlockStatement' || body.body.length === 0) return [];
    const calls = this.recursiveCalls(owner);
    const names = params.map((it) => nameOf(it.type === 'AssignmentPattern' ? it.left : it));
    const changing = names.filter((name, index) =>
      calls.some(({ arguments: args }) => nameOf(args[index]) !== name),
    );
    const key =
      changing.length === 1 ? changing[0] : `\`${changing.map((it) => `\${${it}}`).join()}\``;
    const [memo, id, solve] = ['memo', 'key', 'solve'].map((it) => this.unused(it));
    const statement = [...owner.ancestors, owner.node].findLast((it) =>
      /Declaration$/.test(it.type),
    )!;
    const [outer, inner] = [statement, body.body[0]].map((it) => this.indentOf(it));
    const [first, last] = [body.body[0].start!, body.body.at(-1)!.end!];
    const nested = source.slice(first, last).replaceAll('\n', `\n${inner.slice(outer.length)}`);
    const lines = [
      `const ${id} = ${key};`,
      `const ${solve} = () => {`,
      inner.slice(outer.length) + nested,
      '};',
      `if (!${memo}.has(${id})) ${memo}.set(${id}, ${solve}());`,
      `return ${memo}.get(${id});`,
    ];
    return [
      this.edit(
        [statement.start!, statement.start!, `const ${memo} = new Map();\n${outer}`],
        [first, last, lines.join(`\n${inner}`)],
      ),
    ];
  }

  /** For a parameter that is searched and never changed. The judge finds out if it is. */
  lookInSet(): string[] {
    return this.here.flatMap(({ node, ancestors }) => {
      const name = isMember(node) && keyOf(node) === 'includes' && nameOf(node.object);
      const body = ancestors
        .filter(isFunction)
        .find(({ params }) => params.some((it) => nameOf(it) === name))?.body;
      if (!name || body?.type !== 'BlockStatement') return [];
      const [set, [first]] = [this.unused(`${name}Set`), body.body];
      return this.edit(
        [first.start!, first.start!, `const ${set} = new Set(${name});\n${this.indentOf(first)}`],
        [node.start!, node.end!, `${set}.has`],
      );
    });
  }

  private recursiveCalls({ node, ancestors }: NodePath): CallExpression[] {
    const names = functionNames(node, ancestors.at(-1));
    return findAll(node, 'CallExpression').filter(({ callee }) => {
      const called = withoutTypes(callee);
      return names.includes(nameOf(called) ?? keyOf(called) ?? '');
    });
  }

  /** A statement that has a line to itself takes the line with it. */
  private without(places: NodePath[]): string[] {
    const statements = places.filter(({ node }) => node.type === 'ExpressionStatement');
    if (statements.length === 0) return [];
    const removal = ({ node, ancestors }: NodePath): Replacement => {
      const start = this.source.lastIndexOf('\n', node.start!);
      const isInBlock = ancestors.at(-1)!.type === 'BlockStatement';
      const isAlone = this.source.slice(start, node.start!).trim() === '';
      return [isInBlock && isAlone ? start : node.start!, node.end!, isInBlock ? '' : '{}'];
    };
    return [this.edit(...statements.map(removal))];
  }

  private edit(...replacements: Replacement[]): string {
    return replacements
      .sort(([a], [b]) => b - a)
      .reduce(
        (all, [start, end, text]) => all.slice(0, start) + text + all.slice(end),
        this.source,
      );
  }

  private text(node: Node): string {
    return textOf(node, this.source);
  }

  private indentOf({ start }: Node): string {
    return /^[ \t]*/.exec(this.source.slice(this.source.lastIndexOf('\n', start!) + 1))![0];
  }

  private unused(name: string): string {
    return this.source.split(/[^\w$]/).includes(name) ? this.unused(`${name}2`) : name;
  }
}
