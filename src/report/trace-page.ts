// A trace as one HTML file, with its script, its style and its data inside.
import path from 'node:path';
import { build } from 'esbuild';
import { packageRoot } from 'interview-kata/bundle';
import { cached } from '../support/cache';
import { clip } from '../support/words';
import { drawOwnPicture } from '../engine/trace/own-picture';
import { DATA_ID, type PageData } from '../engine/trace/page-data';
import { Replay } from '../engine/trace/replay';
import type { Trace } from '../engine/trace/trace';
import { trialJson } from './json';
import { RIGHT_ON_INPUT, shortPath, traceNotes } from './trace';
import { VERDICT_NAMES } from './verdict';

const MAX_VALUE_TEXT = 2000;

export interface SuspectLine {
  file: string;
  line: number;
  text: string;
}

export async function renderTracePage(
  trace: Trace,
  root: string,
  suspect?: SuspectLine,
): Promise<string> {
  const { script, style } = await cached('page', [], buildPage);
  // With no `<` in it, nothing in the data can end its element or start another.
  const data = JSON.stringify(pageData(trace, root, suspect)).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>Trace</title>
<style>${style}</style>
<div id="page"></div>
<script type="application/json" id="${DATA_ID}">${data}</script>
<script>${script}</script>
</html>
`;
}

function pageData(trace: Trace, root: string, suspect?: SuspectLine): PageData {
  const { loaded, tryout, recording } = trace;
  const { trial, verdict, unloaded } = tryout;
  const { picture } = loaded.spec.definition;
  const words = trialJson(loaded, trial, root, unloaded);
  const [input, answer, expected] = [words.input, words.actual, words.expected].map(
    (it) => it && clip(it, MAX_VALUE_TEXT),
  );
  const isRight = verdict === 'accepted';
  const isObvious = trial.reason?.kind === 'differs' && !trial.reason.complaint;
  const message = isObvious
    ? undefined
    : [words.message, words.location].filter(Boolean).join(' · ');
  const files = recording.files.map((it) => ({ ...it, path: shortPath(it.path, root) }));
  return {
    heading: loaded.problem.heading,
    input: input ?? '',
    answer,
    expected,
    verdict: verdict && {
      name: isRight ? RIGHT_ON_INPUT : VERDICT_NAMES[verdict],
      isRight,
      message,
    },
    notes: traceNotes(trace),
    suspect: suspect && {
      ...suspect,
      file: recording.files.findIndex((it) => it.path === suspect.file),
    },
    recording: { ...recording, files },
    picture: picture && drawOwnPicture(picture, new Replay(recording), trial.input),
  };
}

async function buildPage(): Promise<{ script: string; style: string }> {
  const { outputFiles } = await build({
    absWorkingDir: path.join(packageRoot, 'src', 'front', 'page'),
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
}
