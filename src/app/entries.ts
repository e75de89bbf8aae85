// Which problems a file's code is for, where its name does not settle that.
import type { File, Node } from '@babel/types';
import { WRAPPER_CLASSES } from '../engine/compile/script';
import type { Problem } from '../engine/library/problem';
import { declaredNames, findAll, languageOf, nameOf, parse, walk } from '../engine/syntax/parse';
import { isFunction } from '../engine/syntax/scopes';
import { readText } from '../support/decode';
import { isFile } from '../support/files';

/** Whether the file parses, and declares something. */
export function hasCode(file: string): boolean {
  const tree = treeOf(file);
  return !!tree && declaredNames(tree).length > 0;
}

export function mentionsEntry(file: string, problem: Problem): boolean {
  const tree = treeOf(file);
  return !!tree && entriesOf(problem).some((entry) => mentions(tree, entry));
}

/** Whether the file has code, but nowhere the name that the problem calls. */
export function lacksEntry(file: string, problem: Problem): boolean {
  return hasCode(file) && entriesOf(problem).length > 0 && !mentionsEntry(file, problem);
}

/** A default export can stand in for the entry, whatever it is called. */
export function solvesAnother(file: string, problem: Problem): boolean {
  if (!lacksEntry(file, problem)) return false;
  const tree = treeOf(file)!;
  const isModuleExports = findAll(tree, 'AssignmentExpression').some(
    ({ left }) => left.type === 'MemberExpression' && nameOf(left.object) === 'module',
  );
  return !isModuleExports && findAll(tree, 'ExportDefaultDeclaration').length === 0;
}

export interface DefinedEntry {
  problem: Problem;
  name: string;
  /** Other code in the file is built on it, as a merge sort is on its `merge`. */
  isHelper: boolean;
}

/** The entries of these problems that the file defines. */
export function definedEntries(file: string, problems: Problem[]): DefinedEntry[] {
  const tree = treeOf(file);
  if (!tree) return [];
  const definitions = definitionsIn(tree);
  const names = new Set([...declaredNames(tree), ...definitions.map(({ name }) => name)]);
  // A function with no parameters, such as `main`, only tries the entry out.
  const users = definitions.filter(({ node }) => !isFunction(node) || node.params.length > 0);
  return problems.flatMap((problem) =>
    entriesOf(problem)
      .filter((name) => names.has(name))
      .map((name) => {
        const isHelper = users.some((user) => user.name !== name && mentions(user.node, name));
        return { problem, name, isHelper };
      }),
  );
}

/** The outermost functions and classes that have a name. `Solution` counts as its methods. */
function definitionsIn(tree: File): { name: string; node: Node }[] {
  const found: { name: string; node: Node }[] = [];
  walk(tree, (node, ancestors) => {
    const isClass = node.type === 'ClassDeclaration' || node.type === 'ClassExpression';
    if (!isClass && !isFunction(node)) return true;
    const name = boundName(ancestors.at(-1)!) ?? boundName(node);
    if (isClass && (!name || WRAPPER_CLASSES.includes(name))) return true;
    if (name) found.push({ name, node });
    return false;
  });
  return found;
}

/** A method that is put on a prototype goes by its class's name. */
function boundName(node: Node): string | undefined {
  if (node.type !== 'AssignmentExpression') {
    return 'key' in node ? nameOf(node.key) : 'id' in node ? nameOf(node.id as Node) : undefined;
  }
  const path = findAll(node.left, 'Identifier').map(({ name }) => name);
  return path[1] === 'prototype' && !WRAPPER_CLASSES.includes(path[0]) ? path[0] : path.at(-1);
}

function mentions(node: Node, name: string): boolean {
  return findAll(node, 'Identifier').some((it) => it.name === name);
}

const entriesByFolder = new Map<string, string[]>();

/** From the text of the stub and the spec, which is far cheaper than running the spec. */
function entriesOf(problem: Problem): string[] {
  if (!entriesByFolder.has(problem.folder)) {
    const [stub, spec] = [treeOf(problem.file('stub.ts')), problem.file('spec.ts')];
    const others = isFile(spec) ? /\botherEntries: \[([^\]]*)/.exec(readText(spec))?.[1] : '';
    const names = [...(stub ? declaredNames(stub) : []), ...(others?.match(/\w+/g) ?? [])];
    entriesByFolder.set(problem.folder, names);
  }
  return entriesByFolder.get(problem.folder)!;
}

function treeOf(file: string): File | undefined {
  return isFile(file) ? parse(readText(file), languageOf(file)) : undefined;
}
