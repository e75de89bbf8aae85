// A trace as one HTML file, with its script, its style and its data inside.
import path from 'node:path';
import { build } from 'esbuild';
import { packageRoot } from '#bootstrap/sources';
import { cached } from '../support/cache';
import { clip } from '../support/words';
import { noteOf } from '../engine/live/figure';
import { DATA_ID, type PageData } from '../engine/trace/page-data';
import { Replay } from '../engine/trace/replay';
import type { Trace } from '../engine/trace/trace';
import { isPartial, type Result } from '../engine/judge/result';
import { trialJson } from './json';
import { noteText } from './notes';
import { comparisonText, shortPath, traceNotes } from './trace';
import { isObvious, tryoutName } from './verdict';

const MAX_VALUE_TEXT = 2000;

export async function renderTracePage(
  trace: Trace,
  root: string,
  result?: Result,
): Promise<string> {
  const { script, style } = await bundlePage('page');
  // With no `<` in it, nothing in the data can end its element or start another.
  const data = JSON.stringify(pageData(trace, root, result)).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>Trace</title>
<style>html,body,#page{height:100%}${style}</style>
<div id="page"></div>
<script type="application/json" id="${DATA_ID}">${data}</script>
<script>${script}</script>
</html>
`;
}

export function pageData(trace: Trace, root: string, result?: Result): PageData {
  const { tryout, recording, picture, comparison, isComparable } = trace;
  const { trial, verdict } = tryout;
  const words = trialJson(tryout.problem, trial, root);
  const [input, answer, expected] = [words.input, words.actual, words.expected].map(
    (it) => it && clip(it, MAX_VALUE_TEXT),
  );
  const message = isObvious(trial) ? undefined : noteOf(words.message, words.location);
  const files = recording.files.map((it) => ({ ...it, path: shortPath(it.path, root) }));
  return {
    heading: tryout.problem.heading,
    input: input ?? '',
    answer,
    expected,
    verdict: verdict && { name: tryoutName(verdict), isRight: verdict === 'accepted', message },
    notes: traceNotes(trace),
    suspect: result && suspectLine(trace, result, root),
    recording: { ...recording, files },
    picture,
    comparison: comparison && {
      step: typeof comparison === 'object' ? comparison.step : undefined,
      text: comparisonText(comparison),
    },
    compareCommand: isComparable
      ? `node kata trace ${tryout.problem.number} --compare --html`
      : undefined,
  };
}

/** `result` is from judging the same file, perhaps on another input. */
function suspectLine(
  { tryout, recording }: Trace,
  result: Result,
  root: string,
): PageData['suspect'] {
  const note = result.notes.find((it) => it.kind === 'suspect' || it.kind === 'trap');
  if (!note) return undefined;
  const { line } = note;
  const file = recording.files.findIndex(({ path }) => path === note.file);
  const holdsHere =
    (note.kind === 'suspect' && !isPartial(note)) ||
    result.failure?.texts.input === tryout.trial.texts.input;
  const hangsThere =
    tryout.verdict === 'time-limit' &&
    note.kind === 'trap' &&
    note.trap === 'endless-loop' &&
    new Replay(recording).turns
      .at(-1)
      ?.some(({ site }) => recording.sites[site].line === note.loopLine);
  const elsewhere = hangsThere
    ? `Look at line ${line}. This input hangs there.`
    : `Look at line ${line}. The judge saw it go wrong there on ${clip(result.failure?.texts.input ?? 'a case', 80)}.`;
  return { file, line, text: holdsHere ? noteText(note, result, root) : elsewhere };
}

/** The script and the style of the page in one folder of `front/`. */
export function bundlePage(
  folder: 'page' | 'workbench',
): Promise<{ script: string; style: string }> {
  return cached(folder, [], async () => {
    const { outputFiles } = await build({
      absWorkingDir: path.join(packageRoot, 'src', 'front', folder),
      entryPoints: ['main.tsx', 'style.css'],
      outdir: 'unused',
      write: false,
      bundle: true,
      minify: true,
      tsconfigRaw: { compilerOptions: { jsx: 'react-jsx', jsxImportSource: 'preact' } },
      logLevel: 'silent',
    });
    const [script, style] = ['.js', '.css'].map(
      (end) => outputFiles.find((it) => it.path.endsWith(end))!.text,
    );
    return { script, style };
  });
}
