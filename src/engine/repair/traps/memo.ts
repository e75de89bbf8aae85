// Finds the memos of a program: where a function returns what it has stored for its own arguments.
import type { Node } from '@babel/types';
import { findAll, isMember, lineOf } from '../../syntax/parse';
import { isFunction } from '../../syntax/scopes';
import { type Code, methodOf } from '../rules/code';
import { type Splice, splice } from '../rules/edit';

export interface Memo {
  file: string;
  /** Of the test that asks it. */
  line: number;
  /** The parameters that change from call to call, and are not in its key. */
  omitted: string[];
  /** What switches it off. */
  splices: Splice[];
}

export function memosIn(code: Code): Memo[] {
  return code.spots.flatMap(({ node, owner }): Memo[] => {
    if (node.type !== 'IfStatement' || node.alternate || !owner || !isFunction(owner)) return [];
    const { consequent, test } = node;
    const [exit] = consequent.type === 'BlockStatement' ? consequent.body : [consequent];
    if (exit?.type !== 'ReturnStatement' || !exit.argument) return [];
    const declarators = code.near(lineOf(node), 'VariableDeclarator');
    const valueOf = (name: string): Node | undefined =>
      declarators.find((it) => code.text(it.id) === name && it.start! > owner.start!)?.init ??
      undefined;
    const lookup = valueOf(code.text(exit.argument)) ?? exit.argument;
    const isLookup = (isMember(lookup) && lookup.computed) || methodOf(lookup) === 'get';
    const [table, ...key] = isLookup ? code.namesIn(lookup) : [];
    const isAsked = code
      .namesIn(test)
      .some((it) => it === table || it === code.text(exit.argument!));
    if (!table || !isAsked) return [];

    const calls = findAll(owner, 'CallExpression');
    const stores = [
      ...calls.filter((it) => methodOf(it) === 'set'),
      ...findAll(owner, 'AssignmentExpression').map(({ left }) => left),
    ];
    const again = calls.filter((it) => code.calledBy(it) === owner);
    if (again.length === 0 || !stores.some((it) => code.namesIn(it)[0] === table)) return [];
    const used = key.flatMap((it) => [it, ...(valueOf(it) ? code.namesIn(valueOf(it)!) : [])]);
    const omitted = owner.params
      .map((it) => code.namesIn(it)[0])
      .filter((name, at) =>
        again.some(({ arguments: args }) => args[at] && code.text(args[at]) !== name),
      )
      .filter((name) => name !== table && !used.includes(name));
    return [{ file: code.file, line: lineOf(node), omitted, splices: [splice(test, 'false')] }];
  });
}
