// A plain script, with the questions that the rules ask about it.
import type { CallExpression, Loop, Node } from '@babel/types';
import { isVariable } from '../../syntax/names';
import {
  childrenOf,
  findAll,
  isMember,
  isWithin,
  lineOf,
  nameOf,
  parse,
  textOf,
} from '../../syntax/parse';
import { outerStart } from '../../syntax/rewriter';
import {
  type Binding,
  blockBindings,
  functionBindings,
  isFunction,
  programBindings,
  visibleAt,
} from '../../syntax/scopes';
import { type Kind, positionOf, type Profile, tidy } from '../profile';
import { type Change, type Piece, type Span, splice } from './edit';

/** A node and its surroundings. */
export interface Spot<Subject = Node> {
  node: Subject;
  parent: Spot | undefined;
  bindings: Binding[];
  /** The function around it. */
  owner: Node | undefined;
  unreached: Profile['unreached'][string] | undefined;
}

/** A variable or a short expression that can stand at some spot. */
export interface Term {
  text: string;
  kinds: Kind[];
  isVariable: boolean;
  isConstant: boolean;
}

// With these bounds, the number of edits grows no faster than the file.
const NEAR_LINES = 25;
const MAX_NEAR = 40;
const MAX_VARIABLES = 24;
const MAX_ITEMS = 30;

/** What a special case usually returns. */
export const ANSWERS = new Map<string, Kind>([
  ['0', 'number'],
  ['null', 'object'],
  ['true', 'boolean'],
  ['false', 'boolean'],
  ['[]', 'array'],
  ['1', 'number'],
  ['-1', 'number'],
  ["''", 'string'],
]);

const MAX_TERM_LENGTH = 32;
const COMPARISON = /^([<>]=?|[!=]==?|in|instanceof)$/;

export class Code {
  /** Parents come first. What only prints is left out, and so are the items of a long table. */
  readonly spots: Spot[] = [];
  /** The file's own functions by name, and its methods as `this.name`. */
  readonly functions = new Map<string, Node>();
  /** For each function, what its `return` statements give. */
  readonly answers = new Map<Node, Node[]>();
  /** The statements that only print. */
  readonly prints: Spot[] = [];
  /** The references, the nearest first. */
  references: Code[] = [];
  readonly hasSemicolons: boolean;
  private readonly byLine: Node[][] = [];
  private readonly fields = new Map<string, string[]>();
  private readonly names = new Map<Node, string[]>();
  private readonly recursiveCalls = new Map<Node, CallExpression[]>();
  private lines?: number[];
  private labelNames?: Set<string>;
  private readonly terms = new Map<string, Term[]>();

  constructor(
    readonly file: string,
    readonly source: string,
    readonly profile: Profile = { held: {}, unreached: {} },
  ) {
    const { program } = parse(source, 'js')!;
    this.hasSemicolons = /;\s*$/m.test(source);
    this.visit(program, undefined, programBindings(program), undefined);
    for (const text of Object.keys(profile.held)) {
      const [, holder] = /^(.+)\.(?!length$|size$)\w+$/.exec(text) ?? [];
      if (holder) this.fields.set(holder, [...(this.fields.get(holder) ?? []), text]);
    }
  }

  private visit(node: Node, parent: Spot | undefined, outer: Binding[], owner?: Node): void {
    const declared = isFunction(node)
      ? functionBindings(node, node.start!)
      : blockBindings(declarationsIn(node), owner?.start ?? undefined);
    const bindings = declared.length > 0 ? [...outer, ...declared] : outer;
    const position = positionOf(this.file, lineOf(node), node.loc!.start.column + 1);
    // A function may run long after the statement that made it.
    const around = isFunction(node) ? undefined : parent?.unreached;
    // The top level runs once, as the file loads, and so for every case.
    const unreached = (owner && this.profile.unreached[position]) ?? around;
    const spot = { node, parent, bindings, owner, unreached };
    if (node.type === 'ExpressionStatement' && this.source.startsWith('console.', node.start!))
      return void this.prints.push(spot);
    this.spots.push(spot);
    (this.byLine[lineOf(node)] ??= []).push(node);
    if (owner && node.type === 'ReturnStatement' && node.argument)
      this.answers.set(owner, [...(this.answers.get(owner) ?? []), node.argument]);
    const name = isFunction(node) && functionName(node, parent!.node);
    if (name) this.functions.set(name, node);

    const isTable = /^(Array|Object)Expression$/.test(node.type);
    const children = childrenOf(node);
    if (isTable && children.length > MAX_ITEMS) return;
    for (const child of children)
      this.visit(child, spot, bindings, isFunction(node) ? node : owner);
  }

  /** The nodes of these types that stand near a line, the nearest first. */
  near<Type extends Node['type']>(line: number, ...types: Type[]): Extract<Node, { type: Type }>[] {
    const found: Node[] = [];
    for (let away = 0; away <= NEAR_LINES && found.length < MAX_NEAR; away++) {
      for (const it of new Set([line - away, line + away]))
        found.push(...(this.byLine[it] ?? []).filter(({ type }) => types.includes(type as Type)));
    }
    return found.slice(0, MAX_NEAR) as Extract<Node, { type: Type }>[];
  }

  text(node: Node): string {
    return tidy(textOf(node, this.source));
  }

  /** The names of all its properties, keys and labels. */
  get labels(): Set<string> {
    return (this.labelNames ??= new Set(
      this.spots.flatMap(({ node, parent }) =>
        parent && isLabel(node, parent.node) ? nameOf(node)! : [],
      ),
    ));
  }

  /** Where a variable of this name is declared or used. */
  spotsOf(name: string): Spot[] {
    return this.spots.filter(
      ({ node, parent }) =>
        node.type === 'Identifier' && node.name === name && !isLabel(node, parent!.node),
    );
  }

  /** How many statements stand right after a jump, where they can never run. */
  get deadStatements(): number {
    return this.spots.filter(({ node, parent }) => {
      const siblings: Node[] = parent?.node.type === 'BlockStatement' ? parent.node.body : [];
      const previous = siblings[siblings.indexOf(node) - 1];
      return previous && isJump(previous) && !isFunction(node);
    }).length;
  }

  /** How many lines away the nearest use of a variable is. */
  linesTo(name: string, line: number): number {
    const use = this.near(line, 'Identifier').find((it) => it.name === name);
    return use ? Math.abs(lineOf(use) - line) : NEAR_LINES;
  }

  /** With the brackets around it. */
  outer(node: Node): Span {
    const start = outerStart(node);
    let end = node.end!;
    for (const character of this.source.slice(start, node.start!)) {
      if (character === '(') end = this.source.indexOf(')', end) + 1;
    }
    return { start, end };
  }

  /** The first such word from this offset on. */
  word(word: string, from: number): Span {
    const start = this.source.indexOf(word, from);
    return { start, end: start + word.length };
  }

  /** The spaces and tabs at the start of the node's line. */
  indentOf(node: Node): string {
    const lineStart = node.start! - node.loc!.start.column;
    return /^[ \t]*/.exec(this.source.slice(lineStart, node.start!))![0];
  }

  held(text: string): Profile['held'][string] {
    const key = text.replace(/[\s?]/g, '');
    if (Object.hasOwn(this.profile.held, key)) return this.profile.held[key];
    return { kinds: /\.(length|size)$/.test(key) ? ['number'] : [], values: [] };
  }

  /** Empty where it is not known. */
  kindsOf(node: Node): Kind[] {
    switch (node.type) {
      case 'NumericLiteral':
      case 'UpdateExpression':
        return ['number'];
      case 'StringLiteral':
      case 'TemplateLiteral':
        return ['string'];
      case 'BooleanLiteral':
        return ['boolean'];
      case 'ArrayExpression':
        return ['array'];
      case 'UnaryExpression':
        return node.operator === '!' ? ['boolean'] : ['number'];
      case 'BinaryExpression':
        if (COMPARISON.test(node.operator)) return ['boolean'];
        if (node.operator !== '+') return ['number'];
        return this.is(node.left, 'string') || this.is(node.right, 'string')
          ? ['string']
          : ['number'];
      default: {
        const text = this.text(node);
        if (/^String\([^()]*\)$|\.toString\(\)$/.test(text)) return ['string'];
        return /^(Math\.|Infinity$)/.test(text) ? ['number'] : this.held(text).kinds;
      }
    }
  }

  is(node: Node, kind: Kind): boolean {
    return this.kindsOf(node).includes(kind);
  }

  mayBe(node: Node, kind: Kind): boolean {
    return agree(this.kindsOf(node), [kind]);
  }

  /** The file's own function that this node calls, if it does. */
  calledBy(node: Node): Node | undefined {
    return 'callee' in node ? this.functions.get(this.text(node.callee)) : undefined;
  }

  /** Whether it calls one of the file's own functions that returns nothing. */
  isProcedureCall(node: Node): boolean {
    const callee = this.calledBy(node);
    const hasBlock = callee && isFunction(callee) && callee.body.type === 'BlockStatement';
    return !!hasBlock && !this.answers.has(callee);
  }

  /** The statements by which a special case could leave this function. */
  earlyReturnsOf(owner: Node): string[] {
    const answers = this.answers.get(owner) ?? [];
    const kinds = answers.flatMap((it) => this.kindsOf(it));
    const suited = [...ANSWERS].filter(([text, kind]) => text === 'null' || agree(kinds, [kind]));
    return answers.length === 0 ? ['return'] : suited.map(([text]) => `return ${text}`);
  }

  /** The calls that a function makes of itself. */
  recursiveCallsOf(callee: Node): CallExpression[] {
    if (!this.recursiveCalls.has(callee)) {
      const calls = findAll(callee, 'CallExpression').filter((it) => this.calledBy(it) === callee);
      this.recursiveCalls.set(callee, calls);
    }
    return this.recursiveCalls.get(callee)!;
  }

  /** Whether the function calls itself, within this part of it. */
  isRecursive(callee: Node, part = callee): boolean {
    return this.recursiveCallsOf(callee).some((it) => isWithin(it, part));
  }

  /** Whether the file itself calls this function, which then is not just the judge's entry. */
  isCalled(callee: Node): boolean {
    const name = 'key' in callee ? nameOf(callee.key) : undefined;
    return this.spots.some(({ node }) => this.calledBy(node) === callee || methodOf(node) === name);
  }

  /** The variables that it uses, with `this.size` and its like counted as variables. */
  namesIn(node: Node): string[] {
    let names = this.names.get(node);
    if (names) return names;
    if (node.type === 'Identifier') names = [node.name];
    else if (isField(node)) names = [this.text(node)];
    else {
      const children = childrenOf(node).filter((child) => !isLabel(child, node));
      names = [...new Set(children.flatMap((child) => this.namesIn(child)))];
    }
    this.names.set(node, names);
    return names;
  }

  variablesAt(spot: Spot, kind?: Kind): string[] {
    return variablesAmong(this.termsAt(spot), kind);
  }

  /** What code at this offset could use: its variables, their fields, and the members near it. */
  termsAt({ bindings, owner, node }: Spot, offset = node.start!): Term[] {
    const line = this.lineAt(offset);
    const declared = bindings.filter(
      (it) => it.from <= offset || it.variable.owner !== owner?.start,
    );
    const visible = visibleAt(declared.slice(-2 * MAX_VARIABLES), offset, owner?.start ?? undefined)
      .filter(({ kind, name }) => kind !== 'function' && kind !== 'class' && !/^__kata/.test(name))
      .slice(-MAX_VARIABLES);
    const key = `${line} ${visible.map(({ name, kind }) => name + kind).join()}`;
    if (this.terms.has(key)) return this.terms.get(key)!;
    const fieldsOf = (name: string): string[] => this.fields.get(name) ?? [];
    const variables = visible.flatMap(({ name }) => (name === 'this' ? fieldsOf(name) : name));
    const derived = variables.flatMap((name) => {
      const { kinds } = this.held(name);
      if (kinds.includes('array') || kinds.includes('string')) return `${name}.length`;
      return kinds.includes('map') || kinds.includes('set') ? `${name}.size` : fieldsOf(name);
    });
    const written = this.near(line, 'MemberExpression')
      .filter((it) => this.namesIn(it).every((name) => variables.includes(name)))
      .map((it) => this.text(it))
      .filter((text) => text.length <= MAX_TERM_LENGTH && !/\+\+|--|\(/.test(text))
      .filter((text) => this.held(text).kinds.length > 0);
    const terms = [...new Set([...variables, ...written, ...derived])]
      .map((text) => ({
        text,
        kinds: this.held(text).kinds,
        isVariable: variables.includes(text),
        isConstant: variables.includes(text)
          ? visible.some(({ name, kind }) => name === text && kind === 'const')
          : /\.(length|size)$/.test(text),
      }))
      .filter(({ kinds }) => !kinds.includes('function'));
    this.terms.set(key, terms);
    return terms;
  }

  /** A change within a line. */
  replace(target: Node | Span, ...parts: (Piece | Node)[]): Change {
    const change = splice(target, ...parts);
    const { start, end, pieces } = change;
    const old = pieces.every((it) => typeof it === 'string') ? this.source.slice(start, end) : '…';
    const key = `${old} → ${pieces.map((it) => (typeof it === 'string' ? it : '…')).join('')}`;
    return { lines: [this.lineAt(start)], splices: [change], key };
  }

  lineAt(offset: number): number {
    let line = 1;
    this.lines ??= this.source.split('').map((it) => (it === '\n' ? line++ : line));
    return this.lines[offset];
  }
}

export function variablesAmong(terms: Term[], kind?: Kind): string[] {
  return terms
    .filter(({ isVariable, kinds }) => isVariable && (!kind || kinds.includes(kind)))
    .map(({ text }) => text);
}

/** Whether two things may hold the same kind of value. */
export function agree(first: Kind[], second: Kind[]): boolean {
  return first.length === 0 || second.length === 0 || first.some((it) => second.includes(it));
}

/** The declaration that a name refers to at this spot. */
export function bindingOf({ node, bindings }: Spot, name = nameOf(node)): Binding | undefined {
  return bindings.findLast(({ variable }) => variable.name === name);
}

/** Such as `this.size`. */
export function isField(node: Node): boolean {
  return isMember(node) && !node.computed && node.object.type === 'ThisExpression';
}

/** A name that is no variable: a property, a key or a label. */
export function isLabel(node: Node, parent: Node): boolean {
  return node.type === 'Identifier' && !isVariable({ node, ancestors: [parent] });
}

/** The name of the method that a call calls, or else nothing. */
export function methodOf(node: Node): string {
  return ('callee' in node && isMember(node.callee) && nameOf(node.callee.property)) || '';
}

export function isOperation(
  node: Node,
): node is Extract<Node, { type: 'BinaryExpression' | 'LogicalExpression' }> {
  return node.type === 'BinaryExpression' || node.type === 'LogicalExpression';
}

export function isLoop(node: Node): node is Loop {
  return /^(For(In|Of)?|While|DoWhile)Statement$/.test(node.type);
}

export function isJump(node: Node): boolean {
  return /^(Return|Break|Continue|Throw)Statement$/.test(node.type);
}

/** The loop that a `break` at this spot would leave. */
export function loopAround(spot: Spot | undefined): Loop | undefined {
  if (!spot || isFunction(spot.node)) return undefined;
  return isLoop(spot.node) ? spot.node : loopAround(spot.parent);
}

/** In brackets, where it would not hold together without them. */
export function operand(node: Node): (Piece | Node)[] {
  const isLoose = isOperation(node) || /^(Conditional|Object|Assignment)/.test(node.type);
  return isLoose || isFunction(node) ? ['(', node, ')'] : [node];
}

/** A condition, in brackets where an `&&` beside it would cut through it. */
export function conjunct(test: Node): (Piece | Node)[] {
  return test.type === 'LogicalExpression' && test.operator === '||' ? ['(', test, ')'] : [test];
}

/** The variables that a piece of code names. */
export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

export const WORD = /this\.#?\w+|(?<![.\w$'"])[a-z_$][\w$]*/gi;

function functionName(node: Node, parent: Node): string | undefined {
  if (node.type === 'ClassMethod') return node.kind === 'method' ? `this.${nameOf(node.key)}` : '';
  return [node, parent].map((it) => ('id' in it ? nameOf(it.id) : undefined)).find(Boolean);
}

function declarationsIn(node: Node): (Node | null | undefined)[] {
  if (node.type === 'BlockStatement' || node.type === 'Program') return node.body;
  if (node.type === 'ForStatement') return [node.init];
  return node.type === 'ForOfStatement' || node.type === 'ForInStatement' ? [node.left] : [];
}
