import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { PageData } from '../../engine/trace/page-data';
import type { View } from './controls';
import { classes, pressing, reveal } from './focus';

/** Only for colour, so a wrong guess costs nothing. */
const TOKEN = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*[^]*?\*\/)/,
    /(?<literal>(?<quote>['"`])(?:\\.|(?!\k<quote>)[^\\\n])*\k<quote>|\b(?:\d[\w.]*|true|false|null|undefined|Infinity)\b)/,
    /(?<keyword>\b(?:break|case|catch|class|const|continue|default|do|else|export|extends|finally|for|function|if|import|in|let|new|of|private|readonly|return|static|switch|this|throw|try|typeof|var|while|yield)\b)/,
    /[\w$]+|[^]/,
  ]
    .map((part) => part.source)
    .join('|'),
  'gu',
);

export function Code({
  replay,
  index,
  goTo,
  suspect,
}: View & Pick<PageData, 'suspect'>): JSX.Element {
  const { steps, recording } = replay;
  const site = replay.siteAt(index);
  const { path, source } = recording.files[site.file];
  const lines = useMemo(() => coloured(source), [source]);
  const stepsByLine = useMemo(() => {
    const byLine: number[][] = [];
    steps.forEach(
      ({ line }, at) => replay.siteAt(at).file === site.file && (byLine[line] ??= []).push(at),
    );
    return byLine;
  }, [replay, site.file]);

  const first = steps[index].line;
  // A statement that holds a whole function is marked by its first line alone.
  const more = steps[index].event === 'throw' ? 0 : site.text.split('\n').length - 1;
  const last = first + (/(=>|\))\s*\{\n/.test(site.text) ? 0 : more);
  const callers = replay
    .stackOf(replay.callAt(index))
    .map(({ from }) => recording.sites[from ?? -1]);
  const waiting = new Set(callers.filter((it) => it?.file === site.file).map(({ line }) => line));

  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(box.current, '.current'), [index, source]);
  const showSuspect = ({ file, line }: NonNullable<typeof suspect>): void => {
    const visits = [...steps.keys()].filter(
      (it) => steps[it].line === line && replay.siteAt(it).file === file,
    );
    goTo(visits.find((it) => it > index) ?? visits[0] ?? index);
    // The run may never come to that line.
    reveal(box.current, '.suspect');
  };

  return (
    <section class="code">
      <h2>
        {path}
        <small>Step with ← and →, or click a line.</small>
      </h2>
      <div class="lines" ref={box} role="group" aria-label="Code">
        {lines.map((tokens, at) => {
          const line = at + 1;
          const visits = stepsByLine[line];
          const isSuspect = suspect?.file === site.file && suspect.line === line;
          const state =
            line >= first && line <= last ? 'current' : waiting.has(line) ? 'waiting' : '';
          return (
            <div
              class={classes('line', state, { suspect: isSuspect })}
              data-line={line}
              {...(visits &&
                pressing(() => goTo(visits.find((it) => it > index) ?? visits[0]), line === first))}
            >
              <span class="number">{line}</span>
              {tokens}
            </div>
          );
        })}
      </div>
      {suspect && (
        <button class="suspicion" onClick={() => showSuspect(suspect)}>
          {suspect.text}
        </button>
      )}
    </section>
  );
}

/** A line that has to wrap hangs under its own indentation. */
function coloured(source: string): JSX.Element[] {
  const lines: (JSX.Element | string)[][] = [[]];
  const text = source
    .trimEnd()
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replaceAll('\t', '  ');
  for (const { 0: token, groups } of text.matchAll(TOKEN)) {
    const kind = ['comment', 'literal', 'keyword'].find((name) => groups![name]);
    token.split('\n').forEach((part, at) => {
      if (at > 0) lines.push([]);
      lines.at(-1)!.push(kind ? <span class={kind}>{part}</span> : part);
    });
  }
  return text.split('\n').map((line, at) => {
    const hang = line.length - line.trimStart().length + 4;
    return <code style={{ paddingLeft: `${hang}ch`, textIndent: `-${hang}ch` }}>{lines[at]}</code>;
  });
}
