// Draws the figures. What to draw is decided in trace/figures.ts.
import type { JSX } from 'preact';
import type { Figure, Grid, Scalar, Slot, Strip } from '../../engine/trace/figures';
import type { OwnPicture } from '../../engine/trace/own-picture';
import { DiagramView } from './diagram';

export function Values({
  scalars,
  figures,
}: {
  scalars: Scalar[];
  figures: Figure[];
}): JSX.Element {
  const nodes = figures.flatMap((it) => (it.kind === 'diagram' ? it.nodes : []));
  return (
    <div class="values">
      <div class="scalars">
        {scalars.map(({ name, text, isChanged }) => (
          <span class={`scalar ${isChanged ? 'written' : ''}`} data-name={name}>
            <i>{name}</i> {text}
          </span>
        ))}
      </div>
      <div class="figures">
        {figures.map((figure) => (
          <figure class={figure.kind} data-name={figure.name}>
            <figcaption>
              {figure.name} <small>{figure.note}</small>
            </figcaption>
            <div class="scroll">
              {figure.kind === 'strip' && <StripView strip={figure} />}
              {figure.kind === 'grid' && <GridView grid={figure} />}
              {figure.kind === 'diagram' && <DiagramView diagram={figure} />}
            </div>
          </figure>
        ))}
      </div>
      <p class="legend">
        <span>
          <b class="read" /> just read
        </span>
        <span>
          <b class="written" /> just written
        </span>
        {nodes.some(({ isMade }) => isMade) && (
          <span>
            <b class="made" /> made by the code
          </span>
        )}
        {nodes.some(({ mark }) => mark === 'held') && (
          <span>
            <b class="held" /> held by a waiting call or a collection
          </span>
        )}
      </p>
    </div>
  );
}

function cellClass({ text, mark, isQuiet }: Partial<Slot>): string {
  return `cell ${mark ?? ''} ${isQuiet ? 'quiet' : ''} ${text === undefined ? 'outside' : ''}`;
}

/** How many lines each slot's names go down, so that they do not run into those on their left. */
function dropsOf(slots: Slot[]): number[] {
  const reach = ({ pointers }: Slot): number =>
    Math.max(0, ...pointers.map((it) => it.length)) * 3.4;
  const drops: number[] = [];
  slots.forEach((slot, at) => {
    const left = slots.slice(0, at).findLastIndex(({ pointers }) => pointers.length > 0);
    const isClose = left >= 0 && reach(slots[left]) + reach(slot) > (at - left) * 31 - 4;
    drops.push(isClose && slot.pointers.length > 0 ? drops[left] + slots[left].pointers.length : 0);
  });
  return drops;
}

function StripView({ strip }: { strip: Strip }): JSX.Element {
  const drops = dropsOf(strip.slots);
  return (
    <div class="slots">
      {strip.slots.map((slot, at) => (
        <div class="slot" style={{ '--drop': String(drops[at]) }}>
          <span class="label">{slot.label}</span>
          <span class={cellClass(slot)}>{slot.text}</span>
          {slot.pointers.map((name) => (
            <span class="pointer">{name}</span>
          ))}
        </div>
      ))}
    </div>
  );
}

function GridView({ grid: { rows, columns } }: { grid: Grid }): JSX.Element {
  const hasOnePlace = [rows, columns].every(
    (axis) => axis.filter((it) => it.pointers.length > 0).length === 1,
  );
  const heading = ({ label, pointers }: Slot): JSX.Element => (
    <th>
      <span class="pointer">{pointers.join('\n')}</span>
      <span class="label">{label}</span>
    </th>
  );
  return (
    <table>
      <thead>
        <tr>
          <th />
          {columns.map(heading)}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {heading(row)}
            {row.cells.map((cell, at) => {
              const isPointed =
                hasOnePlace && row.pointers.length > 0 && columns[at].pointers.length > 0;
              return (
                <td class={`${cellClass(cell)} ${isPointed ? 'pointed' : ''}`}>{cell.text}</td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The picture that the problem's spec declares. */
export function Board({ picture, index }: { picture: OwnPicture; index: number }): JSX.Element {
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
