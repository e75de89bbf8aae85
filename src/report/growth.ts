import type { Note, Reach, Result, Sample, Scaling, Space } from '../engine/judge/result';
import type { GrowthClass } from '../engine/spec/spec';
import { displayPath } from '../support/files';
import { grouped, plural } from '../support/words';
import { padStart, paragraphs, type Style, wrap } from './style';
import { valueRows } from './values';

const PLOT_HEIGHT = 9;
const AXIS_WIDTH = 8;

/** Nothing, unless growth was measured in full. */
export function renderGrowth({ growth, space }: Result, root: string, style: Style): string[] {
  if (!growth) return [];
  if (growth.kind === 'reach') return renderReach(growth, root, style);
  return renderScaling(growth, space, style);
}

function renderReach(
  { n: measure, files, limit }: Reach,
  root: string,
  { colors, width }: Style,
): string[] {
  const rows = files.map(({ file, n }, index) => {
    const reached = n === limit ? `${n} or more` : String(n ?? 'none');
    const row = `${padStart(reached, 10)}  ${displayPath(file, root)}`;
    return index === 0 ? colors.bold(`${row} (yours)`) : row;
  });
  return [...wrap(`The largest ${measure} that finishes within a second:`, width), ...rows];
}

function renderScaling(scaling: Scaling, space: Space | undefined, style: Style): string[] {
  const { target, expected, form, ratio, hottest } = scaling;
  const at = (n: number): string => `at n = ${grouped(n)}`;
  const times = ratio && (ratio.times < 10 ? ratio.times.toFixed(1) : grouped(ratio.times));
  const facts = valueRows(
    [
      ['yours', measuredClass(scaling)],
      ['target', bigO(target) + whereN(scaling.n)],
      ['enough', expected && `${bigO(expected)}, for an interview`],
      ['input', form],
      ['time', ratio && `${times} times the reference's, ${at(ratio.n)}`],
      [
        'hottest',
        hottest && `line ${hottest.line} ran ${grouped(hottest.count)} times ${at(hottest.n)}`,
      ],
      ['space', space && spaceFact(space)],
    ],
    style,
  );
  return paragraphs([plot(scaling, style), facts]);
}

function spaceFact(space: Space): string {
  const last = space.samples.at(-1);
  if (!last || !space.measured) return spaceClass(space);
  const held = `${plural(last.cells, 'value')} and ${plural(last.depth, 'call')}`;
  return `${spaceClass(space)} extra: ${held} at n = ${grouped(last.n)}`;
}

/** Both axes are logarithmic, so each class is a straight line and a steeper one is worse. */
function plot({ attempt, reference, basis }: Scaling, { colors, width }: Style): string[] {
  const sizes = attempt.filter((sample) => sample[basis]).map(({ n }) => n);
  if (sizes.length < 2) return [];
  const costsOf = (samples: Sample[]): (number | undefined)[] =>
    sizes.map((n) => samples.find((sample) => sample.n === n)?.[basis] || undefined);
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
    `${padStart(basis, AXIS_WIDTH)}   ${colors.cyan('●')} yours  ○ reference`,
    ...rows,
    `${margin}└${'─'.repeat(span)}`,
    `${margin} ${first}${padStart(grouped(sizes.at(-1)!), span - first.length)}`,
  ];
}

function compact(value: number): string {
  if (value >= 1e6) return `${Math.round(value / 1e6)}M`;
  return value >= 100 ? grouped(value) : String(Number(value.toPrecision(2)));
}

export function bigO(growthClass: string): string {
  return `O(${growthClass.replace('^2', '²').replace('^3', '³').replace('sqrt ', '√')})`;
}

/** Names no more than a slope can tell apart: a logarithmic factor is too faint to see. */
export function describeSlope(slope: number | undefined): string {
  if (slope === undefined) return 'too few sizes finished to tell';
  if (slope < 0.35) return 'O(1) or O(log n)';
  if (slope > 0.4 && slope < 0.6) return 'about O(√n)';
  if (slope > 0.75 && slope < 1.35) return 'O(n) or O(n log n)';
  if (slope > 1.7 && slope < 2.4) return 'about O(n²)';
  if (slope > 2.7 && slope < 3.4) return 'about O(n³)';
  return slope < 3.4 ? `about O(n^${slope.toFixed(1)})` : 'worse than O(n³)';
}

/** The collector and the caches can steepen a time curve, so this says what the class rests on. */
export function measuredClass({ slope, basis }: Scaling): string {
  return describeSlope(slope) + (basis === 'ms' ? ' by the clock' : '');
}

function whereN(n: string): string {
  return n === 'n' ? '' : `, where n is ${n}`;
}

export function growthText(scaling: Scaling): string {
  const { n, target, expected, form, hottest } = scaling;
  const bar = expected ? `an interview expects ${bigO(expected)}` : `${bigO(target)} is possible`;
  const when = form ? ` This shows when the input is ${form}.` : '';
  const evidence = hottest
    ? `At n = ${grouped(hottest.n)}, line ${hottest.line} ran ${grouped(hottest.count)} times.`
    : 'Its own lines do not show that, so look at the built-ins, such as includes, indexOf, shift, slice, a spread or yield*.';
  return `This is slower than the target: its growth is ${measuredClass(scaling)}, and ${bar}${whereN(n)}.${when} ${evidence}`;
}

export function fasterText({
  n,
  target,
  expected,
}: Extract<Note, { kind: 'faster-exists' }>): string {
  return `This meets the ${bigO(expected)} that an interview expects. If you are curious, ${bigO(target)} is possible${whereN(n)}.`;
}

export function spaceText(space: Space, allowed: GrowthClass, isFollowUp: boolean): string {
  const { n, cells, depth, isSorting } = space.samples.at(-1)!;
  const held =
    depth > cells
      ? `its calls went ${grouped(depth)} deep, and the call stack counts as space`
      : isSorting
        ? 'the built-in sort worked on a copy of the whole array'
        : `it held ${grouped(cells)} values beyond the input and the answer`;
  const yours = `${spaceClass(space)}${whereN(space.n)}. At n = ${grouped(n)}, ${held}.`;
  return isFollowUp
    ? `As a follow-up, can you do it in ${bigO(allowed)} extra space? Yours is ${yours}`
    : `The statement allows ${bigO(allowed)} extra space, and yours is ${yours}`;
}

function spaceClass({ measured }: Space): string {
  if (!measured) return describeSlope(undefined);
  return measured === '1' ? bigO(measured) : `about ${bigO(measured)}`;
}
