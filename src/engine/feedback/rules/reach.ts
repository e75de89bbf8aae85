// Which code the entry can reach. A test harness or an old version in the same file breaks no rule.
import type { File, Node } from '@babel/types';
import { isMember, nameOf, walk } from '../../syntax/parse';
import { isFunction, targetsOf, withoutTypes } from '../../syntax/scopes';
import { isLogging, isVariable, keyOf, type NodePath, scopeOf } from '../../syntax/names';

/** Nothing in these runs. */
const TYPES_ONLY = /^TS(?!\w+Expression$|TypeAssertion|ParameterProperty)/;

/**
 * Every node that may run when one of the `entries` is called. A variable is followed to its
 * declaration. Methods and exports are matched by name alone, which also carries across files.
 */
export function reachedPlaces(trees: File[], entries: string[]): NodePath[] {
  const reach = new Reachability();
  for (const tree of trees) reach.addFile(tree);
  for (const name of entries) {
    reach.use(undefined, name);
    reach.use(trees[0]?.program, name);
  }
  return reach.places;
}

/** Where a name is declared. Members and exports have no scope. */
type Scope = Node | undefined;

class Reachability {
  readonly places: NodePath[] = [];
  private readonly visited = new Set<Node>();
  /** The code that waits for a name to be used, or `true` once it has been. */
  private readonly names = new Map<Scope, Map<string, NodePath[] | true>>();

  addFile(tree: File): void {
    const { program } = tree;
    walk(program, (node, ancestors) => {
      const place = { node, ancestors };
      const isExported = ancestors.some(({ type }) => type === 'ExportNamedDeclaration');
      for (const name of namesDeclaredAt(node)) {
        this.wait(scopeOf(name, ancestors), name, place);
        if (isExported) this.wait(undefined, name, place);
      }
      if (node.type === 'ExportSpecifier') this.wait(undefined, nameOf(node.exported)!, place);
      if (node.type === 'ExportDefaultDeclaration') this.visit(place);
      if (node.type === 'AssignmentExpression') this.addAssignment(node.left, place);
      return !isFunction(node) && node.type !== 'ClassBody' && !TYPES_ONLY.test(node.type);
    });
  }

  use(scope: Scope, name: string): void {
    const waiting = this.namesIn(scope).get(name);
    this.namesIn(scope).set(name, true);
    if (waiting !== true) waiting?.forEach((place) => this.visit(place));
  }

  /** At the top level, an assignment matters once the thing that it writes to does. */
  private addAssignment(left: Node, place: NodePath): void {
    const target = withoutTypes(left);
    let root = target;
    while (isMember(root)) root = withoutTypes(root.object);
    if (root.type !== 'Identifier') return;
    const scope = scopeOf(root.name, place.ancestors);
    const key = keyOf(target);
    if (scope) this.wait(scope, root.name, place);
    else if (key && key !== 'exports') this.wait(undefined, key, place);
    else this.visit(place);
  }

  private wait(scope: Scope, name: string, place: NodePath): void {
    const waiting = this.namesIn(scope).get(name) ?? [];
    if (waiting === true) this.visit(place);
    else this.namesIn(scope).set(name, [...waiting, place]);
  }

  private visit(start: NodePath): void {
    const visitNode = (node: Node, ancestors: readonly Node[]): boolean => {
      const place = { node, ancestors };
      if (this.visited.has(node) || TYPES_ONLY.test(node.type) || isLogging(place)) return false;
      const awaited = node === start.node ? undefined : awaitedName(place);
      if (awaited) {
        this.wait(...awaited, place);
        return false;
      }
      this.visited.add(node);
      this.places.push(place);
      this.followNames(place);
      return true;
    };
    walk(start.node, visitNode, start.ancestors);
  }

  private followNames(place: NodePath): void {
    const { node, ancestors } = place;
    if (node.type === 'Identifier' && isVariable(place)) {
      this.use(scopeOf(node.name, ancestors), node.name);
    } else if (node.type === 'ImportSpecifier') {
      this.use(undefined, nameOf(node.imported)!);
    } else if (isMember(node) || ancestors.at(-1)?.type === 'ObjectPattern') {
      const key = keyOf(node);
      if (key) this.use(undefined, key);
    }
  }

  private namesIn(scope: Scope): Map<string, NodePath[] | true> {
    if (!this.names.has(scope)) this.names.set(scope, new Map());
    return this.names.get(scope)!;
  }
}

function namesDeclaredAt(node: Node): string[] {
  if (node.type === 'ImportSpecifier') return [node.local.name];
  const isDeclaration = /^(VariableDeclarator|FunctionDeclaration|ClassDeclaration)$/.test(
    node.type,
  );
  if (!isDeclaration || !('id' in node)) return [];
  return targetsOf(node.id ?? null).flatMap((target) => nameOf(target) ?? []);
}

/** For an inner function, a method or an export: the name that something must use before it runs. */
function awaitedName({ node, ancestors }: NodePath): [Scope, string] | undefined {
  const [grandparent, parent] = [ancestors.at(-2), ancestors.at(-1)!];
  const isInnerFunction =
    (node.type === 'FunctionDeclaration' && parent.type !== 'ExportDefaultDeclaration') ||
    (node.type === 'VariableDeclarator' && node.init && isFunction(node.init));
  if (isInnerFunction) {
    const [name] = namesDeclaredAt(node);
    return [scopeOf(name, ancestors), name];
  }
  const isMethod =
    (node.type === 'ClassMethod' && node.kind !== 'constructor') ||
    node.type === 'ClassPrivateMethod';
  const isExport =
    parent.type === 'ObjectExpression' &&
    grandparent?.type === 'AssignmentExpression' &&
    keyOf(grandparent.left) === 'exports';
  const key = isMethod || isExport ? keyOf(node) : undefined;
  return key ? [undefined, key] : undefined;
}
