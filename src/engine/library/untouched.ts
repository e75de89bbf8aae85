import { createHash } from 'node:crypto';
import type { Node } from '@babel/types';
import { NOT_IMPLEMENTED } from '../spec/stub';
import { engineCache } from '../../support/cache';
import { readText } from '../../support/decode';
import { nameOf, parse } from '../syntax/parse';

/**
 * Whether the source holds nothing but comments and signatures that throw. It needs no spec, so a
 * bare `npm test` can look at every problem's stub without compiling any.
 */
export function isUntouchedStub(source: string): boolean {
  return parse(source, 'ts')?.program.body.every(isUnwritten) ?? false;
}

const SLOT = 'untouched';
let known: Map<string, boolean> | undefined;
let saving: NodeJS.Immediate | undefined;

/** The same for a problem's own files. They rarely change, so most runs need not load the parser. */
export function isUntouchedFile(file: string): boolean {
  const source = readText(file);
  const key = createHash('sha1').update(source).digest('base64');
  const answers = (known ??=
    engineCache.recall<Map<string, boolean>>(SLOT, []) ?? new Map<string, boolean>());
  if (!answers.has(key)) {
    answers.set(key, isUntouchedStub(source));
    // Once for all the files that this turn of the event loop looks at.
    saving ??= setImmediate(() => {
      saving = undefined;
      engineCache.store(SLOT, [], answers);
    });
  }
  return answers.get(key)!;
}

function isUnwritten(node: Node | null | undefined): boolean {
  switch (node?.type) {
    case 'EmptyStatement':
    case 'TSDeclareFunction':
      return true;
    case 'ExportNamedDeclaration':
      return isUnwritten(node.declaration);
    case 'ClassDeclaration':
      return node.body.body.every(isUnwritten);
    case 'VariableDeclaration':
      return node.declarations.every(({ init }) => isUnwritten(init));
    case 'ReturnStatement':
      return isUnwritten(node.argument);
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ClassMethod':
      return node.body.body.length === 1 && isUnwritten(node.body.body[0]);
    case 'ThrowStatement':
      return (
        node.argument.type === 'NewExpression' &&
        nameOf(node.argument.arguments[0]) === NOT_IMPLEMENTED
      );
    default:
      return false;
  }
}
