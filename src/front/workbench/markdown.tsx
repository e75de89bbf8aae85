// Markdown as elements, never as HTML. Comments are dropped and <details> fold; any other HTML is text.
import { Lexer, type MarkedToken, type Token } from 'marked';
import { type ComponentChildren, createElement, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { tokensByLine } from '../page/code';
import { linkTo } from './state';

/** What goes under each block of code, by its text. */
type UnderCode = Map<string, ComponentChildren>;

export function Markdown({
  text,
  underCode,
}: {
  text: string;
  underCode?: UnderCode;
}): JSX.Element {
  // marked takes a code span of one backslash for an escape, and then misses the emphasis after it.
  const tokens = useMemo(() => Lexer.lex(text.replaceAll('`\\`', '` \\ `')), [text]);
  return <div class="prose">{elementsOf(tokens, underCode)}</div>;
}

/** An example's long line may wrap. A figure's may not. */
export function Figure({ text }: { text: string }): JSX.Element {
  return (
    <pre class={text.startsWith('Input') ? 'example' : 'figure'} tabIndex={0}>
      {text}
    </pre>
  );
}

export function Code({ text }: { text: string }): JSX.Element {
  const lines = useMemo(() => tokensByLine(text.trimEnd()), [text]);
  return <pre tabIndex={0}>{lines.map((tokens) => [tokens, '\n'])}</pre>;
}

const FOLDING = /(<!--[^]*?-->|<\/?details>|<summary>.*?<\/summary>)/;

/** A folded part spans several tokens, so those that are open wait on a stack. */
function elementsOf(tokens: Token[] = [], underCode?: UnderCode): ComponentChildren[] {
  const open: ComponentChildren[][] = [[]];
  const add = (element: ComponentChildren): unknown => open.at(-1)!.push(element);
  const close = (): unknown => add(createElement('details', null, ...open.pop()!));
  for (const token of tokens as MarkedToken[]) {
    if (token.type !== 'html') add(elementOf(token, underCode));
    else {
      for (const part of token.text.split(FOLDING)) {
        if (part === '<details>') open.push([]);
        else if (part === '</details>' && open.length > 1) close();
        else if (/^<summary>.*<\/summary>$/.test(part) && open.length > 1)
          add(<summary>{part.replace(/<\/?summary>/g, '')}</summary>);
        else if (!/^<!--[^]*-->$/.test(part)) add(part);
      }
    }
  }
  while (open.length > 1) close();
  return open[0];
}

function elementOf(token: MarkedToken, underCode?: UnderCode): ComponentChildren {
  const inside = 'tokens' in token && token.tokens && elementsOf(token.tokens, underCode);
  switch (token.type) {
    case 'heading':
      return createElement(`h${Math.max(2, token.depth)}`, null, inside);
    case 'paragraph':
      return <p>{inside}</p>;
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
    case 'br':
    case 'hr':
      return createElement(token.type, null, inside || null);
    case 'list': {
      const items = token.items.map((item) => <li>{elementsOf(item.tokens, underCode)}</li>);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case 'table':
      return (
        <table>
          {[token.header, ...token.rows].map((row) => (
            <tr>
              {row.map((it) => createElement(it.header ? 'th' : 'td', null, elementsOf(it.tokens)))}
            </tr>
          ))}
        </table>
      );
    case 'code':
      if (!/^(ts|js|typescript|javascript)\b/.test(token.lang ?? ''))
        return <Figure text={token.text} />;
      return [<Code text={token.text} />, underCode?.get(token.text)];
    case 'codespan':
      return <code>{token.text}</code>;
    case 'link':
      return linkOf(token.href, inside);
    default:
      return inside || ('text' in token && token.text);
  }
}

export function linkOf(href: string, label: ComponentChildren): ComponentChildren {
  if (/^https?:\/\//.test(href)) {
    return (
      <a href={href} target="_blank" rel="noreferrer">
        {label}
      </a>
    );
  }
  const problem = /(?:^|\/)0*(\d+)-[\w-]+(?:\/|$)/.exec(href)?.[1];
  const lesson = /^(?:(?:\.\.\/)*patterns\/)?([a-z-]+)\.md(?:#|$)/.exec(href)?.[1];
  const path = problem ? `problem/${problem}` : lesson && `learn/${lesson}`;
  return path ? <a href={linkTo(path)}>{label}</a> : label;
}
