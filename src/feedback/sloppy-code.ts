import { isTypeScript } from '../compile/compile';
import type { Note, Result } from '../judge/result';

/** JavaScript that is pasted into the `.ts` stub may assign to a name that it never declared. */
export function sloppyCodeNote({ file, failure }: Result): Note | undefined {
  const name = /^ReferenceError: (\w+) is not defined/.exec(failure?.message ?? '')?.[1];
  const assigns = name && new RegExp(`^>.*\\b${name}\\s*(?:=[^=>]|of |in )`, 'm');
  if (!isTypeScript(file) || !assigns || !assigns.test(failure?.frame ?? '')) return undefined;
  return {
    kind: 'sloppy-code',
    text: `TypeScript needs ${name} declared, with let or const. If this is JavaScript, you may rename the file to .js instead.`,
  };
}
