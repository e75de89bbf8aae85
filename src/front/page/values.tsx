// Draws the figures. What to draw is decided in engine/trace/figures.ts.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box, Slot, Strip, Table, Timeline } from '../../engine/live/figure';
import { figuresAt } from '../../engine/trace/figures';
import type { OwnPicture } from '../../engine/trace/own-picture';
import type { View } from './controls';
import { DiagramView } from './diagram';
import { classes, type Pressable, pressing, reveal } from './focus';

/** Where the action is, the surest sign first. */
const ACTION = ['.written', '.current', '.read', '.reached', '.pointed'];

export function Values({
  replay,
  index,
  goTo,
  picture,
}: View & { picture?: OwnPicture }): JSX.Element {
  const { scalars, figures } = figuresAt(replay, index);
  const nodes = figures.flatMap((it) => (it.form === 'diagram' ? it.nodes : []));
  const press: Pressable = (origin, isTabStop) =>
    origin ? pressing(() => goTo(replay.writerOf(origin, index)), isTabStop) : {};
  const scene = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    for (const box of scene.current!.querySelectorAll('.scroll')) reveal(box, ...ACTION);
    reveal(scene.current, ...ACTION.slice(0, -1));
  }, [index]);

  const legend = {
    read: 'just read',
    written: 'just written',
    made: nodes.some(({ isMade }) => isMade) && 'made by the code',
    held: nodes.some(({ isWaiting }) => isWaiting) && 'waiting in a call, stack, queue or heap',
  };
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
                {(figure.form === 'diagram' && figure.title) || figure.name}{' '}
                <small>{figure.note}</small>
                {figure.form === 'table' && figure.current && (
                  <small>{` · outlined: [${figure.current.names.join('][')}]`}</small>
                )}
              </figcaption>
              <div class="scroll">
                {figure.form === 'strip' && <StripView strip={figure} press={press} />}
                {figure.form === 'table' && <TableView table={figure} press={press} />}
                {figure.form === 'timeline' && <TimelineView timeline={figure} press={press} />}
                {figure.form === 'diagram' && <DiagramView diagram={figure} press={press} />}
              </div>
            </figure>
          ))}
        </div>
      </div>
      <p class="legend">
        {Object.entries(legend).map(
          ([kind, text]) =>
            text && (
              <span>
                <b class={`key ${kind}-key`} /> {text}
              </span>
            ),
        )}
        <span>Click a value to see where it was written.</span>
      </p>
    </div>
  );
}

function boxClass({ text, mark, isQuiet, tone }: Partial<Box>): string {
  return classes('cell', mark, {
    quiet: isQuiet,
    outside: text === undefined,
    [`tone-${tone}`]: tone !== undefined,
  });
}

/** How many lines each slot's names go down, so that they do not run into those on their left. */
function dropsOf(slots: Slot[], width: number): number[] {
  const pitch = Math.max(31, width * 7.8 + 11);
  // The first slot's names start at its left edge, so they reach twice as far.
  const reach = (slot: Slot): number =>
    Math.max(0, ...slot.pointers.map((it) => it.length)) * (slot === slots[0] ? 6 : 3.4);
  const drops = slots.map(() => 0);
  const named = [...slots.keys()].filter((at) => slots[at].pointers.length > 0);
  for (const at of named) {
    const close = named.filter(
      (left) => left < at && reach(slots[left]) + reach(slots[at]) > (at - left) * pitch - 4,
    );
    drops[at] = Math.max(0, ...close.map((left) => drops[left] + slots[left].pointers.length));
  }
  return drops;
}

function StripView({
  strip: { slots, width },
  press,
}: {
  strip: Strip;
  press: Pressable;
}): JSX.Element {
  const drops = dropsOf(slots, width);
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

function TableView({ table, press }: { table: Table; press: Pressable }): JSX.Element {
  const { rows, columns, current, width } = table;
  const heading = ({ label, text, pointers }: Slot, drop = 0): JSX.Element => (
    <th style={{ '--drop': String(drop) }}>
      <span class="pointer">{pointers.join('\n')}</span>
      <span class="label">{label}</span>
      {text !== undefined && <span class="letter">{text || ' '}</span>}
    </th>
  );
  const drops = dropsOf(columns, width);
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
                class={classes(boxClass(box), {
                  current: y === current?.row && x === current.column,
                })}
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

function TimelineView({
  timeline: { spans, from, to },
  press,
}: {
  timeline: Timeline;
  press: Pressable;
}): JSX.Element {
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
          <span class="span" {...press(origin, at === 0)}>
            {text}
          </span>
          <span class="track">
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
