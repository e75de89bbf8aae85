// One entry of a `mistakes.ts` as a reader may see it, with nothing that names its flaw.
import type { Node } from '@babel/types';
import { readText } from '../../support/decode';
import { isVariable, keyOf, scopeOf } from '../syntax/names';
import { findAll, nameOf, parse, walk } from '../syntax/parse';
import type { LoadedProblem } from './load';

/** It has the entry's own name and no comments, and comes with only the helpers that it uses. */
export function mistakeCode({ problem, spec }: LoadedProblem, index: number): string {
  const source = readText(problem.file('mistakes.ts'));
  const { program, comments } = parse(source, 'ts')!;
  const list = program.body.find(({ type }) => type === 'ExportDefaultDeclaration')!;
  const mistakes = findAll(list, 'ObjectProperty')
    .filter((it) => keyOf(it) === 'solution')
    .map(({ value }) => nameOf(value)!);

  const declarations = new Map(program.body.flatMap((it) => namesOf(it).map((name) => [name, it])));
  const kept = new Set([declarations.get(mistakes[index])!]);
  const uses: Node[] = [];
  // The loop comes to the statements that it adds.
  for (const statement of kept) {
    const visit = (node: Node, ancestors: readonly Node[]): void => {
      const name = nameOf(node) ?? '';
      if (!declarations.has(name) || !isVariable({ node, ancestors })) return;
      if ((scopeOf(name, ancestors) ?? program) !== program) return;
      kept.add(declarations.get(name)!);
      uses.push(node);
    };
    walk(statement, visit, [program]);
  }

  const [entry] = spec.entries;
  const isFree = spec.entries.length === 1 && !uses.some((it) => nameOf(it) === entry);
  const hidden = [...new Set([mistakes[index], ...uses.map((it) => nameOf(it)!)])].filter((name) =>
    mistakes.includes(name),
  );
  const newName = (place: number): string =>
    place > 0 ? `helper${place}` : isFree ? entry : 'solution';
  const edits = [
    ...(comments ?? []).map(({ start, end }) => ({ start: start!, end: end!, text: '\0' })),
    ...uses.flatMap((node) => {
      const [name, start] = [nameOf(node)!, node.start!];
      const place = hidden.indexOf(name);
      return place < 0 ? [] : { start, end: start + name.length, text: newName(place) };
    }),
  ].sort((a, b) => b.start - a.start);

  const textOf = ({ start: from, end: to }: Node): string => {
    let code = source.slice(from!, to!);
    for (const { start, end, text } of edits.filter((it) => it.start >= from! && it.end <= to!)) {
      code = code.slice(0, start - from!) + text + code.slice(end - from!);
    }
    // A comment on a line of its own takes that line with it.
    return code.replace(/^ *\0\n| *\0/gm, '');
  };
  return program.body
    .filter((it) => kept.has(it))
    .map(textOf)
    .join('\n\n');
}

function namesOf(statement: Node): string[] {
  const declared = statement.type === 'VariableDeclaration' ? statement.declarations : [statement];
  return declared.flatMap((it) => ('id' in it ? (nameOf(it.id) ?? []) : []));
}
