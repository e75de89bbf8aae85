// Draws the figures. What to draw is decided in engine/trace/figures.ts.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box, Figure, Slot, Strip, Table, Timeline } from '../../engine/live/figure';
import { figuresAt } from '../../engine/trace/figures';
import type { OwnPicture } from '../../engine/trace/own-picture';
import type { PanelProps } from './controls';
import { DiagramView } from './diagram';
import { classes, type FigureProps, pressing, reveal } from './focus';
import { dropsOf, reachOf } from './layout';

/** Where the action is, the surest sign first. */
const ACTION = ['.written', '.current', '.read', '.reached', '.pointed'];

export function Values(props: PanelProps & { picture?: OwnPicture }): JSX.Element {
  const { replay, index, goTo, picture } = props;
  const { scalars, figures } = figuresAt(replay, index);
  const nodes = figures.flatMap((it) => (it.form === 'diagram' ? it.nodes : []));
  const press: FigureProps<Figure>['press'] = (origin, isTabStop) =>
    origin ? pressing(() => goTo(replay.writerOf(origin, index)), isTabStop) : {};
  const scene = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    for (const box of scene.current!.querySelectorAll('.scroll')) reveal(box, ...ACTION);
    reveal(scene.current, ...ACTION.slice(0, -1));
  }, [index]);

  const legend = [
    ['read', 'just read'],
    ['written', 'just written'],
  ];
  if (nodes.some(({ isMade }) => isMade)) legend.push(['made', 'made by the code']);
  if (nodes.some(({ isWaiting }) => isWaiting))
    legend.push(['held', 'waiting in a call, stack, queue or heap']);
  return (
    <div class="values">
      <div class="scalars" role="group" aria-label="Variables">
        {scalars.map(({ name, text, isChanged, origin }, at) => (
          <span
            class={classes('scalar', { written: isChanged })}
            data-name={name}
            {...press(origin, at === 0)}
          >
            <i>{name}</i> {text}
          </span>
        ))}
      </div>
      <div class="scene">
        {picture && <Board picture={picture} index={index} />}
        <div class="figures" ref={scene}>
          {figures.map((figure) => (
            <figure
              key={`${figure.form} ${figure.kind} ${figure.name}`}
              class={figure.form}
              data-name={figure.name}
              data-kind={figure.kind}
              role="group"
            >
              <figcaption>
                {figure.title ?? figure.name} <small>{figure.note}</small>
                {figure.form === 'table' && figure.current && (
                  <small>{` · outlined: [${figure.current.names.join('][')}]`}</small>
                )}
              </figcaption>
              <div class="scroll">
                {figure.form === 'strip' && <StripView figure={figure} press={press} />}
                {figure.form === 'table' && <TableView figure={figure} press={press} />}
                {figure.form === 'timeline' && <TimelineView figure={figure} press={press} />}
                {figure.form === 'diagram' && <DiagramView figure={figure} press={press} />}
              </div>
            </figure>
          ))}
        </div>
      </div>
      <p class="legend">
        {legend.map(([kind, text]) => (
          <span>
            <b class={`key ${kind}`} /> {text}
          </span>
        ))}
        <span>Click a value to see where it was written.</span>
      </p>
    </div>
  );
}

function boxClass({ text, mark, isQuiet, tone }: Partial<Box>, current = false): string {
  return classes('cell', mark, {
    current,
    quiet: isQuiet,
    outside: text === undefined,
    [`tone-${tone}`]: tone !== undefined,
  });
}

function dropsIn(slots: Slot[], width: number): number[] {
  const pitch = Math.max(31, width * 7.8 + 11);
  // The first slot's names start at its left edge, and so lie further to the right.
  const start = Math.min(pitch - 1, Math.max(0, ...(slots[0]?.pointers ?? []).map(reachOf)) * 0.8);
  return dropsOf(slots.map(({ pointers }, at) => ({ pointers, x: at * pitch || start, y: 0 })));
}

function StripView({ figure: { slots, width }, press }: FigureProps<Strip>): JSX.Element {
  const drops = dropsIn(slots, width);
  const first = slots.find(({ origin }) => origin);
  return (
    <div class="slots" style={{ '--width': String(width) }}>
      {slots.map((slot, at) => (
        <div class="slot" style={{ '--drop': String(drops[at]) }}>
          <span class="label">{slot.label}</span>
          <span class={boxClass(slot)} {...press(slot.origin, slot === first)}>
            {slot.text}
          </span>
          {slot.pointers.map((name) => (
            <span class="pointer">{name}</span>
          ))}
        </div>
      ))}
    </div>
  );
}

function TableView({ figure, press }: FigureProps<Table>): JSX.Element {
  const { rows, columns, current, width } = figure;
  const heading = ({ label, text, pointers }: Slot, drop = 0): JSX.Element => (
    <th style={{ '--drop': String(drop) }}>
      <span class="pointer">{pointers.join('\n')}</span>
      <span class="label">{label}</span>
      {text !== undefined && <span class="letter">{text || ' '}</span>}
    </th>
  );
  const drops = dropsIn(columns, width);
  return (
    <table style={{ '--width': String(width) }}>
      <thead>
        <tr>
          <th />
          {columns.map((it, at) => heading(it, drops[at]))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, y) => (
          <tr>
            {heading(row)}
            {row.boxes.map((box, x) => (
              <td
                class={boxClass(box, y === current?.row && x === current.column)}
                {...press(box.origin, x + y === 0)}
              >
                {box.text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function TimelineView({ figure: { spans, from, to }, press }: FigureProps<Timeline>): JSX.Element {
  const share = (length: number): string => `${(100 * length) / (to - from || 1)}%`;
  return (
    <div class="spans">
      <span class="ends label">
        <span>{from}</span>
        <span>{to}</span>
      </span>
      {spans.map(({ label, text, mark, origin, pointers, start, end }, at) => (
        <>
          <span class="label">{label}</span>
          <span {...press(origin, at === 0)}>{text}</span>
          <span>
            <b
              class={classes('bar', mark, { pointed: pointers.length > 0 })}
              style={{
                left: share(Math.min(start, end) - from),
                width: share(Math.abs(end - start)),
              }}
            />
          </span>
          <span class="pointer">{pointers.join(', ')}</span>
        </>
      ))}
    </div>
  );
}

/** The picture that the problem's spec declares. */
function Board({ picture, index }: { picture: OwnPicture; index: number }): JSX.Element {
  const { title, legend, drawings, shown } = picture;
  const { rows, caption } = drawings[shown[index]];
  return (
    <figure class="board">
      <figcaption>{title}</figcaption>
      <div class="squares" style={{ '--side': rows[0]?.length }}>
        {rows.flatMap((row, y) =>
          [...row].map((character, x) => (
            <span class={`square ${(x + y) % 2 ? 'dark' : ''} ${legend[character]?.tone ?? ''}`}>
              {legend[character]?.text}
            </span>
          )),
        )}
      </div>
      <p class="caption">{caption}</p>
      <p class="legend">
        {Object.values(legend).map(({ text, tone, meaning }) => (
          <span>
            <b class={`square ${tone}`}>{text}</b> {meaning}
          </span>
        ))}
      </p>
    </figure>
  );
}
