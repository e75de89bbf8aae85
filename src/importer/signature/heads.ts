import { MAX_PHRASE } from '../page/limits';
import { QUOTED } from '../page/line';

/** What stands before a body or a semicolon, at the top level or directly in a class. */
export interface Head {
  text: string;
  /** The comment above it. */
  doc: string;
  owner?: string;
}

const TOKEN = new RegExp(String.raw`\/\*[^]*?(?:\*\/|$)|\/\/.*|${QUOTED.source}|\w+|[^]`, 'g');
const STARTS_DECLARATION = /^(?:function|class|public|private|var|let|const)$/;

/** Skips bodies and comments, which is all that the three languages need to look alike. */
export function headsIn(code: string): Head[] {
  const heads: Head[] = [];
  let owner: string | undefined;
  let bodyDepth = 0;
  let text = '';
  let doc = '';
  let isAtLineStart = true;

  const endHead = (): void => {
    const head = text.replace(/\s+/g, ' ').trim();
    if (head.includes('(') && head.length <= MAX_PHRASE) heads.push({ text: head, doc, owner });
    if (head) doc = '';
    text = '';
  };

  for (const [token] of code.matchAll(TOKEN)) {
    if (bodyDepth > 0) {
      bodyDepth += token === '{' ? 1 : token === '}' ? -1 : 0;
    } else if (token.startsWith('/*')) {
      if (!token.includes('@')) continue;
      endHead();
      doc = token;
    } else if (token === '{') {
      const className = /\bclass +([\w$]+)[^(]*$/.exec(text.slice(-MAX_PHRASE))?.[1];
      if (className && !owner) owner = className;
      else bodyDepth = 1;
      endHead();
    } else if (token === ';' || token === '}') {
      endHead();
      if (token === '}') owner = undefined;
    } else if (!token.startsWith('//')) {
      // A signature may be given alone, with neither a body nor a semicolon.
      if (isAtLineStart && STARTS_DECLARATION.test(token)) endHead();
      text += token;
    }
    if (token !== ' ') isAtLineStart = token === '\n';
  }
  endHead();
  return heads;
}
