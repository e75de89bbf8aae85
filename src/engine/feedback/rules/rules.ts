import type { File, Node } from '@babel/types';
import { type Program, SOURCE_FILE } from '../../compile/compile';
import { exposedNames } from '../../compile/script';
import type { Note } from '../../judge/result';
import type { Spec } from '../../spec/spec';
import { readText } from '../../../support/decode';
import { functionNames, type NodePath } from '../../syntax/names';
import { isMember, languageOf, parse, walk } from '../../syntax/parse';
import { isFunction } from '../../syntax/scopes';
import { reachedNodes } from './reach';
import { type OwnNames, useOf } from './uses';

type RuleNote = Extract<Note, { kind: 'rule' }>;
type Sources = Pick<Program, 'file' | 'source' | 'imports'>;

/** More would bury the other notes. */
const MAX_LINES_FOR_A_RULE = 3;

/** A note for each line, in the file or its helpers, that uses what the statement forbids. */
export function ruleNotes(spec: Spec, program: Sources): RuleNote[] {
  const rules = Object.entries(spec.definition.restrictions?.forbids ?? {});
  if (!rules.some(([, items]) => items.some((item) => mayUse(program, item)))) return [];
  const files = parseAll(program);
  const declared = spec.signature.declarations.map(({ name }) => name);
  const entries = [...spec.entries, ...(spec.definition.otherEntries ?? []), ...declared];
  const reached = reachedNodes([...files.keys()], exposedNames({ entries }));
  const attempt: OwnNames = { entries, ownFunctions: [] };
  const places: (NodePath & { file: string })[] = [];
  for (const [{ program: root }, file] of files) {
    walk(root, (node, ancestors) => {
      if (isFunction(node)) attempt.ownFunctions.push(...functionNames(node, ancestors.at(-1)));
      if (reached.has(node)) places.push({ node, ancestors, file });
    });
  }

  return rules.flatMap(([rule, items]) => {
    const byLine = new Map<string, RuleNote>();
    for (const place of places) {
      const used = items.map((item) => useOf(item, place, attempt)).find(Boolean);
      if (!used) continue;
      const { line, column } = startOfUse(place.node);
      const location = { file: place.file, line, column: column + 1 };
      const key = `${place.file}:${line}`;
      if (!byLine.has(key)) byLine.set(key, { kind: 'rule', rule, used, location });
    }
    return [...byLine.values()].slice(0, MAX_LINES_FOR_A_RULE);
  });
}

/** Spares a run the parser where the forbidden method is not even named. */
function mayUse({ source, imports }: Sources, item: string): boolean {
  return !item.startsWith('.') || imports.length > 0 || source.includes(item.slice(1));
}

/** A chain of calls or a long sum may start several lines above the part that is forbidden. */
function startOfUse(node: Node): { line: number; column: number } {
  if ('callee' in node) return startOfUse(node.callee);
  if (isMember(node)) return node.property.loc!.start;
  return 'operator' in node && 'left' in node ? node.left.loc!.end : node.loc!.start;
}

/** The path of each tree. The attempt's own file comes first. */
function parseAll({ file, source, imports }: Sources): Map<File, string> {
  const files = new Map<File, string>();
  for (const name of [file, ...imports.filter((it) => SOURCE_FILE.test(it))]) {
    const tree = parse(name === file ? source : readText(name), languageOf(name));
    if (tree) files.set(tree, name);
  }
  return files;
}
