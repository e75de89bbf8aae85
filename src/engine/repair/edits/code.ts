// A plain script, with the questions that the makers of edits ask about it.
import type { Loop, Node, Program } from '@babel/types';
import { childrenOf, findAll, isMember, lineOf, nameOf, textOf } from '../../syntax/parse';
import { outerStart } from '../../syntax/rewriter';
import {
  type Binding,
  blockBindings,
  functionBindings,
  isFunction,
  programBindings,
  visibleAt,
} from '../../syntax/scopes';
import type { Edit, Piece, Rule, Span, Splice } from './edit';

export type Kind =
  'number' | 'string' | 'boolean' | 'array' | 'map' | 'set' | 'object' | 'function';

/** What variables and members, such as `node.next`, held in real runs. Keys have no spaces. */
export type Kinds = Record<string, Kind[]>;

/** A node and its surroundings. */
export interface Place {
  node: Node;
  parent: Place | undefined;
  bindings: Binding[];
  /** The function around it. */
  owner: Node | undefined;
}

/** A variable or a short expression that can stand at some place. */
export interface Term {
  text: string;
  kinds: Kind[];
  isVariable: boolean;
  isConstant: boolean;
}

const MAX_TERM_LENGTH = 32;
const COMPARISON = /^([<>]=?|[!=]==?|in|instanceof)$/;

export class Code {
  /** Parents come first. A file's own demo, which only prints, is left out. */
  readonly places: Place[] = [];
  private readonly kinds: Map<string, Kind[]>;
  private readonly names = new Map<Node, string[]>();
  private readonly changed = new Map<Node, string[]>();
  private readonly terms = new Map<string, Term[]>();
  private members?: Node[];
  private named?: Map<string, Node>;

  constructor(
    readonly source: string,
    program: Program,
    kinds: Kinds = {},
  ) {
    this.kinds = new Map(Object.entries(kinds));
    this.visit(program, undefined, programBindings(program), undefined);
  }

  private visit(node: Node, parent: Place | undefined, outer: Binding[], owner?: Node): void {
    if (node.type === 'ExpressionStatement' && this.text(node).startsWith('console.')) return;
    const inner = isFunction(node) ? node : owner;
    const declared = isFunction(node)
      ? functionBindings(node, node.start!)
      : blockBindings(declarationsIn(node), owner?.start ?? undefined);
    const bindings = declared.length > 0 ? [...outer, ...declared] : outer;
    const place = { node, parent, bindings, owner };
    this.places.push(place);
    for (const child of childrenOf(node)) this.visit(child, place, bindings, inner);
  }

  all<Type extends Node['type']>(...types: Type[]): Extract<Node, { type: Type }>[] {
    const nodes = this.places.map(({ node }) => node);
    return nodes.filter((it): it is Extract<Node, { type: Type }> =>
      types.includes(it.type as Type),
    );
  }

  /** On one line, and without the gaps that types have left. */
  text(node: Node): string {
    return textOf(node, this.source)
      .replace(/\s+/g, ' ')
      .replace(/(?<=[\w\])]) (?=[.[\]),;])/g, '');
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

  /** The spaces and tabs at the start of the node's line. */
  indentOf(node: Node): string {
    const lineStart = node.start! - node.loc!.start.column;
    return /^[ \t]*/.exec(this.source.slice(lineStart, node.start!))![0];
  }

  kindsOfText(text: string): Kind[] {
    if (/\.(length|size)$/.test(text)) return ['number'];
    return this.kinds.get(text.replace(/[\s?]/g, '')) ?? [];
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
        return /^(Math\.|Infinity$)/.test(text) ? ['number'] : this.kindsOfText(text);
      }
    }
  }

  is(node: Node, kind: Kind): boolean {
    return this.kindsOf(node).includes(kind);
  }

  mayBe(node: Node, kind: Kind): boolean {
    return agree(this.kindsOf(node), [kind]);
  }

  /** Whether some `return` of this function itself has a value. */
  givesValue(owner: Node | undefined): boolean {
    return this.places.some(
      (it) => it.owner === owner && it.node.type === 'ReturnStatement' && it.node.argument,
    );
  }

  /** The functions that the file declares, or puts in a variable, by name. */
  get functions(): Map<string, Node> {
    return (this.named ??= new Map(
      this.places.flatMap(({ node, parent }) => {
        const name = [node, parent?.node]
          .map((it) => it && 'id' in it && nameOf(it.id))
          .find(Boolean);
        return isFunction(node) && name ? [[name, node]] : [];
      }),
    ));
  }

  /** The file's own function that this node calls, if it does. */
  calledBy(node: Node): Node | undefined {
    return 'callee' in node ? this.functions.get(nameOf(node.callee) ?? '') : undefined;
  }

  /** Whether it calls one of the file's own functions that returns nothing. */
  isProcedureCall(node: Node): boolean {
    const callee = this.calledBy(node);
    return (
      !!callee &&
      isFunction(callee) &&
      callee.body.type === 'BlockStatement' &&
      !this.givesValue(callee)
    );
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

  /** The variables that it declares, assigns to or calls a method of. */
  changedIn(root: Node): string[] {
    if (!this.changed.has(root)) {
      const types = [
        'VariableDeclarator',
        'AssignmentExpression',
        'UpdateExpression',
        'CallExpression',
      ] as const;
      const targets = findAll(root, ...types).map((it) => childrenOf(it)[0]);
      this.changed.set(
        root,
        targets.flatMap((it) => this.namesIn(it)),
      );
    }
    return this.changed.get(root)!;
  }

  /** What code at this offset could use: its variables, their fields, and the file's own members. */
  termsAt({ bindings, owner, node }: Place, offset = node.start!): Term[] {
    const visible = visibleAt(bindings, offset, owner?.start ?? undefined).filter(
      ({ kind, name }) => kind !== 'function' && kind !== 'class' && !name.startsWith('__kata'),
    );
    const key = visible.map(({ name, kind }) => name + kind).join();
    if (!this.terms.has(key)) {
      const constants = visible.filter(({ kind }) => kind === 'const').map(({ name }) => name);
      const names = visible.map(({ name }) => name);
      this.terms.set(key, this.termsFrom(names, constants));
    }
    return this.terms.get(key)!;
  }

  private termsFrom(visible: string[], constants: string[]): Term[] {
    const fieldsOf = (name: string): string[] =>
      [...this.kinds.keys()].filter(
        (key) => key.startsWith(`${name}.`) && /^\w+$/.test(key.slice(name.length + 1)),
      );
    const variables = visible.flatMap((name) => (name === 'this' ? fieldsOf(name) : name));
    const derived = variables.flatMap((name) => {
      const kinds = this.kindsOfText(name);
      if (kinds.includes('array') || kinds.includes('string')) return `${name}.length`;
      return kinds.includes('map') || kinds.includes('set') ? `${name}.size` : fieldsOf(name);
    });
    this.members ??= this.all('MemberExpression').filter(
      (it) => this.kindsOf(it).length > 0 && !/\+\+|--|\(/.test(this.text(it)),
    );
    const written = this.members
      .filter((it) => this.namesIn(it).every((name) => variables.includes(name)))
      .map((it) => this.text(it))
      .filter((text) => text.length <= MAX_TERM_LENGTH);
    return [...new Set([...variables, ...written, ...derived])]
      .map((text) => ({
        text,
        kinds: this.kindsOfText(text),
        isVariable: variables.includes(text),
        isConstant:
          constants.includes(text) || (/\.(length|size)$/.test(text) && !variables.includes(text)),
      }))
      .filter(({ kinds }) => !kinds.includes('function'));
  }

  /** An edit within a line. */
  edit(rule: Rule, cost: number, target: Node | Span, ...parts: (Piece | Node)[]): Edit {
    const change = splice(target, ...parts);
    const { start, end, pieces } = change;
    const texts = pieces.filter((it) => typeof it === 'string');
    const old = texts.length < pieces.length ? '…' : this.source.slice(start, end);
    const key = `${rule} ${old} ${pieces.map((it) => (typeof it === 'string' ? it : '…')).join('')}`;
    const line = 'type' in target ? lineOf(target) : this.lineAt(start);
    return { rule, cost, lines: [line], splices: [change], key };
  }

  lineAt(offset: number): number {
    return this.source.slice(0, offset).split('\n').length;
  }
}

export function splice(target: Node | Span, ...parts: (Piece | Node)[]): Splice {
  const spanOf = ({ start, end }: Node | Span): Span => ({ start: start!, end: end! });
  return {
    ...spanOf(target),
    pieces: parts.map((it) => (typeof it === 'string' ? it : spanOf(it))),
  };
}

/** Whether two things may hold the same kind of value. */
export function agree(first: Kind[], second: Kind[]): boolean {
  return first.length === 0 || second.length === 0 || first.some((it) => second.includes(it));
}

/** Such as `this.size`. */
export function isField(node: Node): boolean {
  return isMember(node) && !node.computed && node.object.type === 'ThisExpression';
}

/** A name that is no variable: a property, a key or a label. */
export function isLabel(node: Node, parent: Node): boolean {
  const { property, key, label, computed } = parent as unknown as Record<string, unknown>;
  return !computed && (node === property || node === key || node === label);
}

/** The name of the method that a call calls. */
export function methodOf(node: Node): string | undefined {
  return 'callee' in node && isMember(node.callee) ? nameOf(node.callee.property) : undefined;
}

export function isLoop(node: Node): node is Loop {
  return /^(For(In|Of)?|While|DoWhile)Statement$/.test(node.type);
}

/** Whether a `break` can stand here. */
export function isInLoop(place: Place | undefined): boolean {
  return !!place && !isFunction(place.node) && (isLoop(place.node) || isInLoop(place.parent));
}

function declarationsIn(node: Node): (Node | null | undefined)[] {
  if (node.type === 'BlockStatement' || node.type === 'Program') return node.body;
  if (node.type === 'ForStatement') return [node.init];
  return node.type === 'ForOfStatement' || node.type === 'ForInStatement' ? [node.left] : [];
}
