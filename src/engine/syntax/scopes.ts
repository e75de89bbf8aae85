// Which variables a piece of code declares, and which it can see.
import type { ClassBody, Function as FunctionNode, Node, Program, Statement } from '@babel/types';
import type { Variable } from './hooks';
import { childrenOf, findAll, walk } from './parse';

export interface Binding {
  variable: Variable;
  /** The offset from which its own function can read it. */
  from: number;
}

export function isFunction(node: Node): node is FunctionNode {
  return /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class|ClassPrivate)Method)$/.test(
    node.type,
  );
}

/** Looks through `x!`, `x as T` and their like, which leave nothing behind at run time. */
export function withoutTypes(node: Node): Node {
  return /^TS\w+(Expression|Assertion)$/.test(node.type) && 'expression' in node
    ? withoutTypes(node.expression as Node)
    : node;
}

/** The identifiers and members that a parameter, a declaration or an assignment writes to. */
export function targetsOf(pattern: Node | null): Node[] {
  const node = pattern && withoutTypes(pattern);
  switch (node?.type) {
    case undefined:
      return [];
    case 'ArrayPattern':
      return node.elements.flatMap(targetsOf);
    case 'ObjectPattern':
      return node.properties.flatMap(targetsOf);
    case 'ObjectProperty':
      return targetsOf(node.value);
    case 'AssignmentPattern':
      return targetsOf(node.left);
    case 'RestElement':
      return targetsOf(node.argument);
    case 'TSParameterProperty':
      return targetsOf(node.parameter);
    default:
      return [node!];
  }
}

/** What the assignments and the `++` and `--` under a node write to. */
export function targetsIn(root: Node): Node[] {
  return findAll(root, 'AssignmentExpression', 'UpdateExpression').flatMap((it) =>
    targetsOf('left' in it ? it.left : it.argument),
  );
}

function namesIn(pattern: Node): string[] {
  return targetsOf(pattern).flatMap((it) => (it.type === 'Identifier' ? [it.name] : []));
}

function bind(names: string[], kind: Variable['kind'], owner?: number, from = 0): Binding[] {
  return names.map((name) => ({ variable: { name, kind, owner }, from }));
}

/** What these statements declare for the block that holds them. */
export function blockBindings(statements: (Node | null | undefined)[], owner?: number): Binding[] {
  return statements.flatMap((statement) => {
    const node = statement && 'declaration' in statement ? statement.declaration : statement;
    if (!node || ('declare' in node && node.declare)) return [];
    if (node.type === 'FunctionDeclaration' && node.id) {
      return bind([node.id.name], 'function', owner);
    }
    if (node.type === 'ClassDeclaration' && node.id) {
      return bind([node.id.name], 'class', owner, node.end!);
    }
    if (node.type !== 'VariableDeclaration' || node.kind === 'var') return [];
    const kind = node.kind === 'let' ? 'let' : 'const';
    return node.declarations.flatMap(({ id, end }) => bind(namesIn(id), kind, owner, end!));
  });
}

export function catchBindings(parameter: Node | null | undefined, owner?: number): Binding[] {
  return parameter ? bind(namesIn(parameter), 'let', owner) : [];
}

/** Private fields can be read only from inside their class, so they count as its variables. */
export function privateBindings({ body }: ClassBody, owner?: number): Binding[] {
  const fields = body.filter((it) => it.type === 'ClassPrivateProperty').filter((it) => !it.static);
  return bind(
    fields.map(({ key }) => `this.#${key.id.name}`),
    'let',
    owner,
  );
}

/** A function's `this`, its parameters and its `var`s. */
export function functionBindings(node: FunctionNode, owner: number): Binding[] {
  const parameters = node.params.flatMap(namesIn).filter((name) => name !== 'this');
  const hasThis =
    node.type.startsWith('Class') || (node.type !== 'ArrowFunctionExpression' && usesThis(node));
  const vars = varsIn(node.body).filter((name) => !parameters.includes(name));
  return [
    ...bind(hasThis ? ['this'] : [], 'this', owner),
    ...bind(parameters, 'parameter', owner),
    ...bind(vars, 'var', owner),
  ];
}

/** The `var`s of a namespace or a static block, which keeps them to itself as a function does. */
export function varBindings(statements: Statement[], owner?: number): Binding[] {
  return bind([...new Set(statements.flatMap(varsIn))], 'var', owner);
}

/** The top level's `var`s, and the names that are assigned but declared nowhere. */
export function programBindings(program: Program): Binding[] {
  const declared = new Set<string>();
  walk(program, (node) => {
    const patterns = isFunction(node) ? node.params : 'id' in node && node.id ? [node.id] : [];
    for (const name of patterns.flatMap(namesIn)) declared.add(name);
  });
  const assigned = findAll(program, 'AssignmentExpression', 'ForOfStatement', 'ForInStatement');
  const globals = assigned.flatMap(({ left }) => namesIn(left)).filter((it) => !declared.has(it));
  return [...bind([...new Set(globals)], 'global'), ...bind(varsIn(program), 'var')];
}

/** The variables that code at `offset`, in the function `owner`, may be able to read. */
export function visibleAt(bindings: Binding[], offset: number, owner?: number): Variable[] {
  const innermost = new Map(bindings.map((binding) => [binding.variable.name, binding]));
  return bindings
    .filter((binding) => innermost.get(binding.variable.name) === binding)
    .filter(({ variable, from }) => variable.owner !== owner || from <= offset)
    .map(({ variable }) => variable);
}

/** A function's body may declare a function twice, or as a `var` too. A plain block may not. */
export function fitsInBlock(statements: Statement[]): boolean {
  const names = statements.flatMap((it) => (it.type === 'FunctionDeclaration' ? it.id!.name : []));
  const all = [...names, ...new Set(names.length > 0 ? statements.flatMap(varsIn) : [])];
  return new Set(all).size === all.length;
}

function varsIn(node: Node): string[] {
  if (isFunction(node) || /Expression|Class|^TS/.test(node.type)) return [];
  if (node.type !== 'VariableDeclaration') return [...new Set(childrenOf(node).flatMap(varsIn))];
  return node.kind === 'var' && !node.declare
    ? node.declarations.flatMap(({ id }) => namesIn(id))
    : [];
}

function usesThis(node: Node): boolean {
  return childrenOf(node).some(
    (child) =>
      child.type === 'ThisExpression' ||
      ((!isFunction(child) || child.type === 'ArrowFunctionExpression') && usesThis(child)),
  );
}
