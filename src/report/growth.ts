import type { Note, Reach, Result, Sample, Scaling, Space } from '../engine/judge/result';
import type { GrowthClass } from '../engine/spec/spec';
import { displayPath } from '../support/files';
import { grouped, plural } from '../support/words';
import { fit, padStart, paragraphs, printable, type Style, wrap } from './style';
import { valueRows } from './values';

const PLOT_HEIGHT = 9;
const AXIS_WIDTH = 8;

/** Nothing, unless growth was measured in full. */
export function renderGrowth(
  { file, growth, space }: Result,
  root: string,
  style: Style,
): string[] {
  if (!growth) return [];
  if (growth.kind === 'reach') return renderReach(growth, root, style);
  return paragraphs([
    plot(growth, style),
    valueRows(scalingFacts(growth, space), style),
    costsBesideCode(growth, file, style),
  ]);
}

export function reachFacts(
  { n: measure, files, limit, steps }: Reach,
  root: string,
): { title: string; rows: [reached: string, file: string][] } {
  return {
    title: `The largest ${measure} that finishes within ${grouped(steps)} steps:`,
    rows: files.map(({ file, n }, index) => [
      n === limit ? `${n} or more` : String(n ?? 'none'),
      displayPath(file, root) + (index === 0 ? ' (yours)' : ''),
    ]),
  };
}

function renderReach(reach: Reach, root: string, { colors, width }: Style): string[] {
  const { title, rows } = reachFacts(reach, root);
  const [yours, ...others] = rows.map(([reached, file]) => `${padStart(reached, 10)}  ${file}`);
  return [...wrap(title, width), colors.bold(yours), ...others];
}

export function scalingFacts(scaling: Scaling, space?: Space): [label: string, value?: string][] {
  const { target, expected, form, isGrid } = scaling;
  const [ratio, hottest] = [stepRatio(scaling), hottestLine(scaling)];
  const times = ratio && (ratio.times < 10 ? ratio.times.toFixed(1) : grouped(ratio.times));
  return [
    ['yours', measuredClass(scaling)],
    ['target', bigO(target, isGrid) + forEachCall(scaling) + whereN(scaling)],
    ['enough', expected && `${bigO(expected, isGrid)}, for an interview`],
    ['input', form],
    ['steps', ratio && `${times} times the reference's, ${atSize(ratio.n, scaling)}`],
    [
      'hottest',
      hottest &&
        `line ${hottest.line} took ${plural(hottest.count, 'step')} ${atSize(hottest.n, scaling)}`,
    ],
    ['space', space && spaceFact(space)],
  ];
}

/** The attempt's steps over the reference's, at the largest size that both ran. */
export function stepRatio({
  attempt,
  reference,
}: Scaling): { n: number; times: number } | undefined {
  const theirs = reference.findLast(
    ({ n, steps }) => steps > 0 && attempt.some((it) => it.n === n),
  );
  const yours = attempt.find(({ n }) => n === theirs?.n);
  return theirs && yours && { n: yours.n, times: yours.steps / theirs.steps };
}

export function hottestLine({
  lines,
  attempt,
}: Scaling): { n: number; file: string; line: number; count: number } | undefined {
  const [top] = lines.toSorted((a, b) => b.steps - a.steps);
  return top && { n: attempt.at(-1)!.n, file: top.file, line: top.line, count: top.steps };
}

/** The file from its first line that costs anything to its last. */
function costsBesideCode(scaling: Scaling, file: string, { colors, width }: Style): string[] {
  const own = scaling.lines.filter((it) => it.file === file);
  if (own.length === 0 || !scaling.source) return [];
  const [first, last] = [own[0].line, own.at(-1)!.line];
  const most = Math.max(...own.map(({ steps }) => steps));
  const rows = scaling.source
    .split('\n')
    .slice(first - 1, last)
    .map((code, index) => {
      const steps = own.find(({ line }) => line === first + index)?.steps;
      const margin = padStart(steps ? grouped(steps) : '', grouped(most).length);
      const number = padStart(String(first + index), String(last).length);
      const row = fit(printable(`${margin}  ${number} | ${code}`.trimEnd()), width);
      return steps === most ? colors.bold(row) : row;
    });
  return [`The steps of each line, ${atSize(scaling.attempt.at(-1)!.n, scaling)}:`, ...rows];
}

function spaceFact(space: Space): string {
  const last = space.samples.at(-1);
  if (!last || !space.measured) return spaceClass(space);
  const held = `${plural(last.cells, 'value')} and ${plural(last.depth, 'call')}`;
  return `${spaceClass(space)} extra: ${held} ${atSize(last.n, space)}`;
}

/** Both axes are logarithmic, so each class is a straight line and a steeper one is worse. */
function plot({ attempt, reference }: Scaling, { colors, width }: Style): string[] {
  const sizes = attempt.filter(({ steps }) => steps > 0).map(({ n }) => n);
  if (sizes.length < 2) return [];
  const costsOf = (samples: Sample[]): (number | undefined)[] =>
    sizes.map((n) => samples.find((sample) => sample.n === n)?.steps || undefined);
  const [yours, theirs] = [costsOf(attempt), costsOf(reference)];
  const all = [...yours, ...theirs].filter((cost) => cost !== undefined);
  const [least, greatest] = [Math.min(...all), Math.max(...all)];
  const rowOf = (cost = NaN): number =>
    Math.round((Math.log(greatest / cost) / (Math.log(greatest / least) || 1)) * (PLOT_HEIGHT - 1));

  const step = Math.max(1, Math.min(3, Math.floor((width - AXIS_WIDTH - 2) / sizes.length)));
  const rows = Array.from({ length: PLOT_HEIGHT }, (_, row) => {
    const points = sizes.map((_, index) => {
      const [isYours, isTheirs] = [yours, theirs].map((costs) => rowOf(costs[index]) === row);
      if (isYours) return colors.cyan(isTheirs ? '◉' : '●');
      return isTheirs ? '○' : ' ';
    });
    const tick = row === 0 ? compact(greatest) : row === PLOT_HEIGHT - 1 ? compact(least) : '';
    const line = points.map((point) => ' '.repeat(step - 1) + point).join('');
    return `${padStart(tick, AXIS_WIDTH)} │${line}`.trimEnd();
  });
  const margin = ' '.repeat(AXIS_WIDTH + 1);
  const span = sizes.length * step;
  const first = `n = ${sizes[0]} `;
  return [
    `${padStart('steps', AXIS_WIDTH)}   ${colors.cyan('●')} yours  ○ reference`,
    ...rows,
    `${margin}└${'─'.repeat(span)}`,
    `${margin} ${first}${padStart(grouped(sizes.at(-1)!), span - first.length)}`,
  ];
}

function compact(value: number): string {
  if (value >= 1e6) return `${Math.round(value / 1e6)}M`;
  return value >= 100 ? grouped(value) : String(Number(value.toPrecision(2)));
}

/** With n as the number of cells, each class in terms of the sides m and n. */
const GRID_CLASSES: Partial<Record<GrowthClass, string>> = {
  'log n': 'log(m·n)',
  'sqrt n': 'm + n',
  n: 'm·n',
  'n log n': 'm·n·log(m·n)',
  'n sqrt n': 'm·n·(m + n)',
  'n^2': '(m·n)^2',
  'n^3': '(m·n)^3',
};

export function className(growthClass: GrowthClass, isGrid = false): string {
  return (isGrid && GRID_CLASSES[growthClass]) || growthClass;
}

export function bigO(growthClass: GrowthClass, isGrid = false): string {
  const name = className(growthClass, isGrid);
  if (name === 'exponential') return name;
  return `O(${name.replace('^2', '²').replace('^3', '³').replace('sqrt ', '√')})`;
}

/** Beside a square or a cube, a logarithmic factor is not told apart. */
export function measuredClass(scaling: Scaling): string {
  const { measured, isGrid } = scaling;
  if (!measured) return 'not shown by these inputs';
  const about = /\^|sqrt/.test(measured) ? 'about ' : '';
  return about + bigO(measured, isGrid) + forEachCall(scaling);
}

type Measure = Pick<Scaling, 'n' | 'isGrid'>;

function forEachCall({ isPerCall }: Scaling): string {
  return isPerCall ? ' for one call' : '';
}

function whereN({ n, isGrid }: Measure): string {
  if (isGrid) return ', for m rows and n columns';
  return n === 'n' ? '' : `, where n is ${n}`;
}

function atSize(n: number, { isGrid }: Measure): string {
  return isGrid ? `on about ${plural(n, 'cell')}` : `at n = ${grouped(n)}`;
}

function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

export function growthText(scaling: Scaling): string {
  const { target, expected, form, measured, isGrid } = scaling;
  const bar = expected
    ? `an interview expects ${bigO(expected, isGrid)}`
    : `${bigO(target, isGrid)} is possible`;
  const yours = measured ? `its growth is ${measuredClass(scaling)}, and ` : '';
  const hottest = measured !== 'exponential' && !scaling.isPerCall && hottestLine(scaling);
  return [
    `This is slower than the target: ${yours}${bar}${whereN(scaling)}.`,
    form && `This shows when the input is ${form}.`,
    hottest &&
      `${capitalised(atSize(hottest.n, scaling))}, line ${hottest.line} took ${plural(hottest.count, 'step')}.`,
    scaling.isExcused &&
      'An interviewer lets shift pass if you mention its cost, so your grade stays. An index into the array avoids it.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function fasterText(note: Extract<Note, { kind: 'faster-exists' }>): string {
  const [expected, target] = [note.expected, note.target].map((it) => bigO(it, note.isGrid));
  return `This meets the ${expected} that an interview expects. If you are curious, ${target} is possible${whereN(note)}.`;
}

export function spaceText(space: Space, allowed: GrowthClass, isFollowUp: boolean): string {
  const { n, cells, depth, isSorting } = space.samples.at(-1)!;
  const limit = bigO(allowed, space.isGrid);
  const held =
    depth > cells
      ? `its calls went ${grouped(depth)} deep, and the call stack counts as space`
      : isSorting
        ? 'the built-in sort worked on a copy of the whole array'
        : `it held ${grouped(cells)} values beyond the input and the answer`;
  const yours = `${spaceClass(space)}${whereN(space)}. ${capitalised(atSize(n, space))}, ${held}.`;
  return isFollowUp
    ? `As a follow-up, can you do it in ${limit} extra space? Yours is ${yours}`
    : `The statement allows ${limit} extra space, and yours is ${yours}`;
}

function spaceClass({ measured, isGrid }: Space): string {
  if (!measured) return 'too few sizes finished to tell';
  return measured === '1' ? bigO(measured) : `about ${bigO(measured, isGrid)}`;
}
