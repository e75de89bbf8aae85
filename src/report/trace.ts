// A trace as text and as JSON.
import uniqBy from 'lodash/uniqBy';
import { packageRoot } from '#bootstrap/sources';
import { displayPath } from '../support/files';
import { grouped, plural } from '../support/words';
import type { FigureKind } from '../engine/live/figure';
import { figuresAt, figuresEver } from '../engine/trace/figures';
import { MAX_DEPTH, MAX_ITEMS, MAX_OBJECTS } from '../engine/trace/recording';
import { Replay } from '../engine/trace/replay';
import type { Trace } from '../engine/trace/trace';
import { arrange } from './drawings';
import { dryRunLines } from './dry-run';
import { trialJson } from './json';
import { indent, paragraphs, printable, type Style, wrap } from './style';
import { valueRows } from './values';
import { marked, trialParagraphs, tryoutName } from './verdict';

/** `origin` says where the input came from. Paths are shown relative to `root`. */
export function renderTrace(
  trace: Trace,
  origin: string | undefined,
  root: string,
  outer: Style,
): string {
  const { file, tryout, recording, comparison } = trace;
  const { trial, verdict } = tryout;
  const style = { ...outer, width: outer.width - 2 };
  const { colors, width } = style;
  const words = trialJson(tryout.problem, trial, root);
  const replay = new Replay(recording);
  const mark = verdict && marked(tryoutName(verdict), verdict, colors);
  const body = paragraphs([
    origin ? [colors.dim(`On ${origin}:`), ...valueRows([['input', words.input]], style)] : [],
    dryRunLines(replay, style),
    comparison ? wrap(printable(comparisonText(comparison, true)), width).map(colors.bold) : [],
    figureLinesAt(replay, typeof comparison === 'object' ? comparison.step : undefined, style),
    traceNotes(trace).flatMap((note) => wrap(colors.yellow(note), width)),
    mark ? [mark] : [],
    ...trialParagraphs({ ...trial, input: undefined }, { ...words, input: undefined }, style),
  ]);
  const parts = [`${colors.bold('Dry run')} · ${tryout.problem.heading}`, shortPath(file, root)];
  const heading = wrap(parts.join(' · '), outer.width).length === 1 ? [parts.join(' · ')] : parts;
  const lines = [...heading.flatMap((line) => wrap(line, outer.width)), '', ...indent(body), ''];
  return lines.join('\n');
}

/** The page's figures that a table cannot show, at one step or else at the last. */
function figureLinesAt(replay: Replay, step: number | undefined, style: Style): string[] {
  if (replay.steps.length === 0) return [];
  const { figures } = figuresAt(replay, (step ?? replay.steps.length) - 1);
  const drawn = figures.filter(({ form }) => form !== 'strip');
  const lines = arrange(drawn, style);
  return lines.length > 0
    ? [style.colors.dim(step ? 'At that step:' : 'At the last step:'), ...lines]
    : [];
}

/** It names values and lines, and never the change. */
export function comparisonText(
  comparison: NonNullable<Trace['comparison']>,
  withPlace = false,
): string {
  if (comparison === 'right')
    return 'This run gives the right answer, so there is no wrong step to find. Try an input that fails.';
  if (comparison === 'no-evidence')
    return 'There is no right run to compare this one with, so the first wrong step is not known.';
  const { kind, step, line, from, variable, yours, right } = comparison;
  const name = `\`${variable.replace(/\s*\n\s*/g, ' ')}\``;
  const instead = right.startsWith('return')
    ? `It should ${right} instead.`
    : `A right run goes on to ${right}.`;
  const sentences = {
    became: `Here ${name} became ${yours}. It should have become ${right}.`,
    is: `Here ${name} is ${yours}. By now it should be ${right}.`,
    argument: `This call${from ? `, from line ${from},` : ''} was given ${yours} for ${name}. It should have been given ${right}.`,
    condition: `Here ${name} was ${yours}. It should have been ${right}.`,
    return: `Here ${name} returned ${yours}. It should have returned ${right}.`,
    answer: `Here ${name} returned ${yours}. It should have returned ${right}. No call before it is known to be wrong.`,
    path: `Here the run went on to ${yours}. ${instead}`,
    throw: `Here ${name} threw an error. ${right.startsWith('return') ? instead : 'A right run does not.'}`,
  };
  return (
    (withPlace ? `It first goes wrong at step ${step}, on line ${line}. ` : '') + sentences[kind]
  );
}

/** A shipped reference goes by its place in the package, wherever that is installed. */
export function shortPath(file: string, root: string): string {
  const inPackage = displayPath(file, packageRoot);
  return inPackage.startsWith('problems/') ? inPackage : displayPath(file, root);
}

/** What the trace leaves out. */
export function traceNotes({ recording, tryout }: Trace): string[] {
  const { cut, sites, steps, isClipped } = recording;
  if (sites.length === 0 && tryout.trial.reason === undefined)
    return ['There are no steps, because the tracer cannot read some syntax in this file.'];
  const stop = `The trace is cut after ${plural(steps.length, 'step')}`;
  const cuts = {
    steps: `${stop}. If the code does end, a smaller input will show all of it.`,
    depth: `${stop}, where the calls are ${MAX_DEPTH} deep.`,
    size: `${stop}, because its values are large. A smaller input will show more.`,
    killed: `${stop}, where the next one passed a limit.`,
  };
  const clipped = `Large values are cut to ${MAX_ITEMS} items each, and to ${grouped(MAX_OBJECTS)} objects in all.`;
  return [...(cut ? [cuts[cut]] : []), ...(isClipped ? [clipped] : [])];
}

/** The JSON has fewer kinds of figure than the page. */
const JSON_KINDS: Record<string, FigureKind> = { set: 'map', objects: 'map', intervals: 'array' };

/** The contract of `trace --json`: fields are added, never changed. */
export function traceJson(trace: Trace, root: string): object {
  const { file, tryout, recording, comparison } = trace;
  const { actual, ...words } = trialJson(tryout.problem, tryout.trial, root);
  const replay = new Replay(recording);
  const steps = replay.steps.map(({ line, event, result, log }, index) => {
    const [{ depth, name }, site] = [replay.callAt(index), replay.siteAt(index)];
    const variables = replay
      .namedAt(index)
      .map((it) => [it.name, replay.fullText(it.value, index)]);
    return {
      line,
      depth,
      event,
      function: name,
      file: site.file > 0 ? displayPath(recording.files[site.file].path, root) : undefined,
      variables: Object.fromEntries(variables) as object,
      result: result === undefined ? undefined : replay.fullText(result, index),
      log,
    };
  });
  const figures = figuresEver(replay).map(({ kind, name }) => ({
    kind: JSON_KINDS[kind] ?? kind,
    name,
  }));
  const isFound = typeof comparison === 'object';
  const text = comparison && comparisonText(comparison);
  return {
    ...words,
    answer: actual,
    file: displayPath(file, root),
    verdict: tryout.verdict,
    truncated: recording.cut !== undefined,
    notes: isFound || !text ? traceNotes(trace) : [...traceNotes(trace), text],
    divergence: isFound ? { ...comparison, text } : comparison && null,
    figures: uniqBy(figures, (it) => `${it.kind} ${it.name}`),
    steps,
  };
}
