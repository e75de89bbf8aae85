import type { Reach, Sample, Scaling } from '../judge/result';
import { grouped } from '../support/words';
import { padStart, paragraphs, type Style, wrap } from './style';
import { valueRows } from './values';

const PLOT_HEIGHT = 9;
const AXIS_WIDTH = 8;

export function renderGrowth(growth: Scaling | Reach, style: Style): string[] {
  return growth.kind === 'reach' ? renderReach(growth, style) : renderScaling(growth, style);
}

function renderReach({ n: measure, files, limit }: Reach, { colors, width }: Style): string[] {
  const rows = files.map(({ file, n }, index) => {
    const reached = n === limit ? `${n} or more` : String(n ?? 'none');
    const row = `${padStart(reached, 10)}  ${file}`;
    return index === 0 ? colors.bold(`${row} (yours)`) : row;
  });
  return [...wrap(`The largest ${measure} that finishes within a second:`, width), ...rows];
}

function renderScaling(scaling: Scaling, style: Style): string[] {
  const { measured, target, ratio, hottest } = scaling;
  const at = (n: number): string => `at n = ${grouped(n)}`;
  const times = ratio && (ratio.times < 10 ? ratio.times.toFixed(1) : grouped(ratio.times));
  const facts = valueRows(
    [
      ['yours', measured],
      ['target', scaling.n === 'n' ? target : `${target}, where n is ${scaling.n}`],
      ['time', ratio && `${times} times the reference's, ${at(ratio.n)}`],
      [
        'hottest',
        hottest && `line ${hottest.line} ran ${grouped(hottest.count)} times ${at(hottest.n)}`,
      ],
    ],
    style,
  );
  return paragraphs([plot(scaling, style), facts]);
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
