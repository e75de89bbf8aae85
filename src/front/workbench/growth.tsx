import type { JSX } from 'preact';
import type { GrowthView } from './contract';
import { Facts } from './parts';

const BOX = { left: 44, right: 290, top: 22, bottom: 130 };
const COUNT = new Intl.NumberFormat('en', { notation: 'compact' });

export function Growth({ growth: { title, curves, facts } }: { growth: GrowthView }): JSX.Element {
  return (
    <div class="measured">
      {title && <p>{title}</p>}
      {curves[0]?.points.length > 1 && <Plot curves={curves} />}
      <Facts rows={facts} />
    </div>
  );
}

/** Both axes are logarithmic, so each class is a straight line and a steeper one is worse. */
function Plot({ curves }: Pick<GrowthView, 'curves'>): JSX.Element {
  const all = curves.flatMap(({ points }) => points);
  const x = axis(
    all.map(([n]) => n),
    BOX.left,
    BOX.right,
  );
  const y = axis(
    all.map(([, steps]) => steps),
    BOX.bottom,
    BOX.top,
  );
  return (
    <svg
      viewBox="0 0 300 150"
      role="img"
      aria-label="Steps against the size of the input, on logarithmic axes"
    >
      <path class="axes" d={`M${BOX.left} ${BOX.top}V${BOX.bottom}H${BOX.right}`} />
      <text x={BOX.left - 6} y={10} text-anchor="end">
        steps
      </text>
      {y.ends.map((steps) => (
        <text x={BOX.left - 6} y={y.place(steps) + 4} text-anchor="end">
          {COUNT.format(steps)}
        </text>
      ))}
      {x.ends.map((n, index) => (
        <text x={x.place(n)} y={BOX.bottom + 15} text-anchor={index === 0 ? 'start' : 'end'}>
          n = {COUNT.format(n)}
        </text>
      ))}
      {curves.map(({ name, points }, index) => (
        <g class={index === 0 ? 'yours' : 'theirs'}>
          <polyline points={points.map(([n, steps]) => [x.place(n), y.place(steps)]).join(' ')} />
          <path d={`M${BOX.left + 16 + index * 80} 6h18`} />
          <text x={BOX.left + 38 + index * 80} y={10}>
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}

function axis(
  values: number[],
  from: number,
  to: number,
): { ends: number[]; place(value: number): number } {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const span = Math.log(most / least) || 1;
  return {
    ends: [least, most],
    place: (value) => from + ((to - from) * Math.log(value / least)) / span,
  };
}
