// The hooks on expressions. Operands are kept in temporaries as the code evaluates them, so
// `a[i]` becomes `read(site, (t0 = a)[(t1 = i)], t0, t1)` and nothing runs twice or out of order.
import type { Node } from '@babel/types';
import { isLogging } from './names';
import { childrenOf, isMember, type Member, nameOf, walk } from './parse';
import { type Context, outerStart, type Rewriter } from './rewriter';
import { targetsOf, withoutTypes } from './scopes';

/** Text for either side of a node, and for just inside a call's closing bracket. */
export type Wrapper = [before: string, after: string, afterArguments?: string];

export class ExpressionWatcher {
  /** Members that are not plain reads, and links that cannot be cut out of an optional chain. */
  private readonly spared = new Set<Node>();
  /** What a parent has asked to have around its child. */
  private readonly outer = new Map<Node, Wrapper>();
  private readonly uses = new Map<Node, string>();
  private readonly logs = new Set<Node>();

  constructor(
    private readonly out: Rewriter,
    root: Node,
  ) {
    if (!out.wants('logging') || !/console|stdout/.test(out.source)) return;
    walk(root, (node, ancestors) => void (isLogging({ node, ancestors }) && this.logs.add(node)));
  }

  /** Call it on every node, parents first. */
  wrapperFor(node: Node, context: Context): Wrapper {
    this.spareChildren(node);
    const [outerBefore, outerAfter] = this.outer.get(node) ?? ['', ''];
    const [useBefore, useAfter] = this.use(node, context) ?? ['', ''];
    const [before, after, afterArguments] = this.hookFor(node, context) ?? ['', ''];
    return [outerBefore + useBefore + before, after + useAfter + outerAfter, afterArguments];
  }

  private use(node: Node, context: Context): Wrapper | undefined {
    if (!this.out.wants('use') || node.type === 'TaggedTemplateExpression') return undefined;
    const name = this.uses.get(node);
    for (const [child, use] of usesIn(node, name)) this.uses.set(child, use);
    // The truth of `!a` and `a && b` follows from that of their parts.
    if (!name || (name === 'tested' && /Literal$|^Logical|^Unary/.test(node.type)))
      return undefined;
    const parts = node.type === 'TemplateLiteral' ? node.expressions : [];
    return [
      `${this.out.open('use', this.out.site('use', node, context, { name, parts }))},(`,
      '))',
    ];
  }

  private hookFor(node: Node, context: Context): Wrapper | undefined {
    if (!context.temporaries || this.spared.has(node)) return undefined;
    if (isMember(node)) return this.read(node, context);
    for (const value of copiedBy(node)) this.wrap('copy', value, node, context);
    switch (node.type) {
      case 'AssignmentExpression':
        if (node.left.type === 'Identifier' && !/^(&&|\|\||\?\?)?=$/.test(node.operator)) {
          return this.binary(node, context);
        }
        return this.write(node.left, node.operator, context);
      case 'UpdateExpression':
        return this.write(node.argument, node.operator, context);
      case 'BinaryExpression':
        return node.left.type === 'PrivateName' ? undefined : this.binary(node, context);
      case 'CallExpression':
      case 'OptionalCallExpression':
        if (!this.logs.has(node)) return this.call(node, context);
        return void this.wrap('logging', node.callee, node, context);
      case 'NewExpression':
      case 'ArrayExpression':
        if (!this.out.wants('create')) return undefined;
        return [`${this.out.open('create', this.out.site('create', node, context))},`, ')'];
    }
  }

  /** Passes the value of a node's child through a hook. */
  private wrap(hook: 'copy' | 'logging', child: Node, node: Node, context: Context): void {
    if (!this.out.wants(hook)) return;
    const site = this.out.site(hook, node, context, { parts: [child] });
    this.outer.set(child, [`${this.out.open(hook, site)},(`, '))']);
  }

  private spareChildren(node: Node): void {
    const spare = (child: Node): void => void this.spared.add(withoutTypes(child));
    if (node.type === 'AssignmentExpression' || /^For(In|Of)/.test(node.type)) {
      targetsOf((node as { left: Node }).left).forEach(spare);
    } else if (node.type === 'UpdateExpression') spare(node.argument);
    else if (node.type === 'UnaryExpression' && node.operator === 'delete') spare(node.argument);
    else if (node.type === 'TaggedTemplateExpression') spare(node.tag);
    else if (node.type === 'OptionalMemberExpression' && isChain(node.object)) spare(node.object);
    else if (node.type === 'NewExpression') {
      // `new hook(…)` would construct the hook.
      const callee = withoutTypes(node.callee);
      if (isMember(callee) || callee.type === 'NewExpression')
        this.outer.set(node.callee, ['(', ')']);
    } else if ('callee' in node && (isMember(withoutTypes(node.callee)) || isChain(node.callee))) {
      // A method that is cut from its receiver loses `this`.
      spare(node.callee);
    }
  }

  private read(node: Member, context: Context): Wrapper | undefined {
    const hook = node.computed ? 'read' : 'field';
    if (!this.out.wants(hook) || !isPlain(node)) return undefined;
    const site = this.out.site(hook, node, context, { parts: [node.object, node.property] });
    return [`${this.out.open(hook, site)},`, `,${this.keepMember(node, context)})`];
  }

  private write(left: Node, name: string, context: Context): Wrapper | undefined {
    if (!this.out.wants('write')) return undefined;
    let [before, after] = ['', ''];
    for (const target of targetsOf(left).filter(isMember).filter(isPlain)) {
      const parts = [target.object, target.property];
      const site = this.out.site('write', target, context, { name, parts });
      before = `${this.out.open('write', site)},${before}`;
      after += `,${this.keepMember(target, context)})`;
    }
    return [before, after];
  }

  private binary(
    node: Extract<Node, { type: 'BinaryExpression' | 'AssignmentExpression' }>,
    context: Context,
  ): Wrapper | undefined {
    if (!this.out.wants('binary')) return undefined;
    const details = { name: node.operator, parts: [node.left, node.right] };
    const open = this.out.open('binary', this.out.site('binary', node, context, details));
    const right = this.keep(node.right, context);
    if (node.type === 'BinaryExpression') {
      return [`${open},`, `,${this.keep(node.left, context)},${right})`];
    }
    const left = this.out.temporary(context);
    return [`${open},(${left}=${nameOf(node.left)},`, `),${left},${right})`];
  }

  private call(
    node: Extract<Node, { type: 'CallExpression' | 'OptionalCallExpression' }>,
    context: Context,
  ): Wrapper | undefined {
    const callee = withoutTypes(node.callee);
    if (!this.out.wants('call') || !isMember(callee) || !isPlain(callee)) return undefined;
    const name = callee.computed ? '' : nameOf(callee.property);
    const parts = [callee.object, ...node.arguments];
    const open = this.out.open('call', this.out.site('call', node, context, { name, parts }));
    const receiver = this.keep(callee.object, context);
    if (node.arguments.length === 0) return [`${open},`, `,${receiver},[])`];
    const args = this.out.temporary(context);
    this.out.insert(outerStart(node.arguments[0]), `...(${args}=[`);
    // An optional call may skip its arguments, and must not report those of the turn before.
    return [`${open},(${args}=[],`, `),${receiver},${args})`, '])'];
  }

  /** Returns the code for the object and the key. */
  private keepMember({ object, property, computed, optional }: Member, context: Context): string {
    const kept = this.keep(object, context);
    if (!computed) return `${kept},${JSON.stringify(nameOf(property))}`;
    const key = this.keep(property, context);
    return `${kept},${optional ? `${kept}==null?void 0:` : ''}${key}`;
  }

  private keep(node: Node, context: Context): string {
    const temporary = this.out.temporary(context);
    // The comma stops a function without a name from taking the temporary's.
    this.outer.set(node, [`(${temporary}=(0,`, '))']);
    return temporary;
  }
}

/** What a node does with the values of its children. */
function usesIn(node: Node, ownUse: string | undefined): [child: Node, use: string][] {
  const all = (use: string, children: Node[]): [Node, string][] => children.map((it) => [it, use]);
  const handedOn = (children: Node[]): [Node, string][] =>
    ownUse === 'tested' || ownUse === 'discarded' ? all(ownUse, children) : [];
  switch (node.type) {
    case 'UnaryExpression':
      return all('tested', node.operator === '!' ? [node.argument] : []);
    case 'LogicalExpression':
      if (node.operator === '??') return [];
      return [[node.left, 'tested'], ...handedOn([node.right])];
    case 'ConditionalExpression':
      return [
        [node.test, 'tested'],
        ...(ownUse === 'discarded' ? handedOn([node.consequent, node.alternate]) : []),
      ];
    case 'ExpressionStatement':
      return all(
        'discarded',
        /Call|Member|Binary|Conditional|Logical/.test(node.expression.type)
          ? [node.expression]
          : [],
      );
    case 'ForInStatement':
      return all('enumerated', [node.right]);
    case 'TemplateLiteral':
      return all('part', node.expressions);
    case 'SwitchCase':
      return [];
    default:
      if ('test' in node && node.test) return all('tested', [node.test]);
      return all(
        'template',
        childrenOf(node).filter(({ type }) => type === 'TemplateLiteral'),
      );
  }
}

/** A spread into an array is left out, since `create` sees the array that it makes. */
function copiedBy(node: Node): Node[] {
  if (node.type === 'VariableDeclarator') {
    const { id, init } = node;
    const parts = 'elements' in id ? id.elements : 'properties' in id ? id.properties : [];
    return init && parts.at(-1)?.type === 'RestElement' ? [init] : [];
  }
  const parts = 'properties' in node ? node.properties : 'arguments' in node ? node.arguments : [];
  return parts.flatMap((part) => (part.type === 'SpreadElement' ? [part.argument] : []));
}

function isChain(node: Node): boolean {
  return withoutTypes(node).type.startsWith('Optional');
}

/** Whether its object and its key are values that can be kept. */
function isPlain({ object, property }: Member): boolean {
  return object.type !== 'Super' && property.type !== 'PrivateName' && !isChain(object);
}
