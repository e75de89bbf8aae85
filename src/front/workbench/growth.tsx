import type { JSX } from 'preact';
import type { Sample } from '../../engine/judge/result';
import type { GrowthView } from '../web/result-views';
import { Facts } from './parts';

export const COUNT = new Intl.NumberFormat('en', { notation: 'compact' });
const BOX = { left: 44, right: 290, top: 22, bottom: 130 };

type Axis = { ends: number[]; place(value: number): number };

export function Growth({ title, facts, attempt = [], reference = [] }: GrowthView): JSX.Element {
  const [yours, theirs] = [attempt, reference].map((samples) =>
    samples.filter(({ n, steps }) => n > 0 && steps > 0),
  );
  return (
    <div class="measured">
      {title && <p>{title}</p>}
      {yours.length > 1 && <Plot yours={yours} reference={theirs} />}
      <Facts rows={facts} />
    </div>
  );
}

/** Both axes are logarithmic, so each class is a straight line and a steeper one is worse. */
function Plot(curves: Record<'yours' | 'reference', Sample[]>): JSX.Element {
  const axis = (key: keyof Sample, from: number, to: number): Axis => {
    const values = [...curves.yours, ...curves.reference].map((sample) => sample[key]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const scale = (to - from) / (Math.log(most / least) || 1);
    return { ends: [least, most], place: (value) => from + scale * Math.log(value / least) };
  };
  const [x, y] = [axis('n', BOX.left, BOX.right), axis('steps', BOX.bottom, BOX.top)];
  const label = 'Steps against the size of the input, on logarithmic axes';
  return (
    <svg viewBox="0 0 300 150" role="img" aria-label={label} text-anchor="end">
      <path d={`M${BOX.left} ${BOX.top}V${BOX.bottom}H${BOX.right}`} />
      <text x={BOX.left - 6} y={10}>
        steps
      </text>
      {y.ends.map((steps) => (
        <text x={BOX.left - 6} y={y.place(steps) + 4}>
          {COUNT.format(steps)}
        </text>
      ))}
      {x.ends.map((n, index) => (
        <text x={x.place(n)} y={BOX.bottom + 15} text-anchor={index === 0 ? 'start' : 'end'}>
          n = {COUNT.format(n)}
        </text>
      ))}
      {Object.entries(curves).map(([name, samples], index) => (
        <g class={name} text-anchor="start">
          <polyline
            points={samples.map(({ n, steps }) => [x.place(n), y.place(steps)]).join(' ')}
          />
          <path d={`M${BOX.left + 16 + index * 80} 6h18`} />
          <text x={BOX.left + 38 + index * 80} y={10}>
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}
