import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/javascript';
import groupBy from 'lodash/groupBy';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { PageData } from '../../engine/trace/page-data';
import type { PanelProps } from './controls';
import { classes, pressing, reveal } from './focus';

export function Code(props: PanelProps & Pick<PageData, 'suspect'>): JSX.Element {
  const { replay, index, goTo, suspect } = props;
  const { steps, recording } = replay;
  const { file, text } = replay.siteAt(index);
  const { path, source } = recording.files[file];
  const lines = useMemo(() => coloured(source), [source]);
  const visits = useMemo(
    () => groupBy([...steps.keys()], (it) => `${replay.siteAt(it).file}:${steps[it].line}`),
    [replay],
  );
  const runTo = (place: string): void =>
    goTo(visits[place]?.find((it) => it > index) ?? visits[place]?.[0] ?? index);

  const { line: first, event } = steps[index];
  // A statement that holds a whole function is marked by its first line alone.
  const isOneLine = event === 'throw' || /(=>|\))\s*\{\n/.test(text);
  const last = isOneLine ? first : first + text.split('\n').length - 1;
  const callers = replay.stackOf(replay.callAt(index)).map(({ from }) => recording.sites[from!]);

  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(box.current, '.current'), [index, source]);
  const showSuspect = (): void => {
    runTo(`${suspect!.file}:${suspect!.line}`);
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
          const [line, place] = [at + 1, `${file}:${at + 1}`];
          const isHere = (it?: { file: number; line: number }): boolean =>
            it?.file === file && it.line === line;
          const state = { current: line >= first && line <= last, waiting: callers.some(isHere) };
          return (
            <div
              class={classes('line', state, { suspect: isHere(suspect) })}
              {...(visits[place] && pressing(() => runTo(place), line === first))}
            >
              <span class="number">{line}</span>
              {tokens}
            </div>
          );
        })}
      </div>
      {suspect && (
        <button class="suspicion" onClick={showSuspect}>
          {suspect.text}
        </button>
      )}
    </section>
  );
}

/** A line that has to wrap hangs under its own indentation. */
function coloured(source: string): JSX.Element[] {
  const text = source
    .trimEnd()
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replaceAll('\t', '  ');
  const lines = tokensByLine(text);
  return text.split('\n').map((line, at) => {
    const hang = line.length - line.trimStart().length + 4;
    return <code style={{ paddingLeft: `${hang}ch`, textIndent: `-${hang}ch` }}>{lines[at]}</code>;
  });
}

export function tokensByLine(code: string): JSX.Element[][] {
  const lines: JSX.Element[][] = [[]];
  const put = (token: string, kind: string): number =>
    lines.at(-1)!.push(<span class={kind}>{token}</span>);
  const tree = parser.configure({ dialect: 'ts' }).parse(code);
  highlightCode(code, tree, classHighlighter, put, () => lines.push([]));
  return lines;
}
