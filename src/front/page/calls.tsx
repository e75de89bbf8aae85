// The call stack and the recursion tree.
import sortBy from 'lodash/sortBy';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isRef } from '../../engine/live/model';
import { repeatedCalls } from '../../engine/trace/repeats';
import type { CallInfo, Replay } from '../../engine/trace/replay';
import type { PanelProps } from './controls';
import { classes, pressing, reveal } from './focus';
import { CHARACTER, placeTrees } from './layout';

const MAX_FRAMES = 30;
/** Beyond this, the tree shows the latest calls and those that wait for them. */
const MAX_CALLS = 200;
const LEVEL = 48;
const BOX = 36;
const ROOM = 32;

export function CallStack({ replay, index, goTo }: PanelProps): JSX.Element | null {
  const deepest = useMemo(() => Math.max(...replay.calls.map(({ depth }) => depth)), [replay]);
  if (replay.calls.length < 2) return null;
  const stack = replay.stackOf(replay.callAt(index));
  const places = [replay.steps[index], ...stack.map(({ from }) => replay.recording.sites[from!])];
  return (
    <section class="stack" style={{ '--rows': String(Math.min(deepest, 4)) }}>
      <h2>Call stack</h2>
      <ol role="group">
        {stack.slice(0, MAX_FRAMES).map((call, at) => (
          <li {...pressing(() => goTo(call.first), at === 0)} title={replay.callText(call, 400)}>
            <code>{replay.callText(call)}</code>
            <small>line {places[at].line}</small>
          </li>
        ))}
        {stack.length > MAX_FRAMES && <small>and {stack.length - MAX_FRAMES} more below</small>}
      </ol>
    </section>
  );
}

interface CallBranch {
  call: CallInfo;
  parent?: CallBranch;
  label: string;
  result: string;
  isRepeat: boolean;
  title: string;
  width: number;
}

/** The calls of recursive functions, in the order in which they began, and what their labels give. */
function branchesOf(replay: Replay): { all: CallBranch[]; key: string } {
  const calls = replay.calls.filter(({ site, name }) => replay.recursive.has(site) && name !== '');
  const texts = calls.map(({ args, first }) =>
    args.map(({ name, value }) => {
      const text = replay.argumentText(value, first, ROOM);
      // The start of a large collection says less than its name.
      return isRef(value) && text.endsWith('…') ? name : text;
    }),
  );
  // An argument that is handed down as it is would only make every label longer.
  const hasOneFunction = calls.every(({ site }) => site === calls[0].site);
  const varying = (texts[0] ?? []).flatMap((text, at) =>
    hasOneFunction && texts.some((it) => it[at] !== text) ? at : [],
  );
  const repeats = repeatedCalls(replay);
  const branches = new Map<CallInfo, CallBranch>();
  calls.forEach((call, at) => {
    const caller = replay.stackOf(call).find((it) => branches.has(it));
    const label =
      varying.map((it) => texts[at][it]).join(', ') || `${call.name}(${texts[at].join(', ')})`;
    const result =
      call.result === undefined
        ? ''
        : `→ ${replay.argumentText(call.result, call.returned!, ROOM)}`;
    const width = Math.max(label.length, result.length, 2) * CHARACTER * 0.9 + 12;
    const isRepeat = repeats.has(call);
    const title = replay.callText(call, 200) + (isRepeat ? ' was solved before' : '');
    branches.set(call, {
      call,
      parent: branches.get(caller!),
      label,
      result,
      width,
      isRepeat,
      title,
    });
  });
  const names = varying.map((at) => calls[0].args[at].name).join(', ');
  return { all: [...branches.values()], key: names && `${calls[0].name}: ${names} · ` };
}

export function CallTree({ replay, index, goTo }: PanelProps): JSX.Element | null {
  const { all, key } = useMemo(() => branchesOf(replay), [replay]);
  const begun = all.filter(({ call }) => call.first <= index);
  // The tree is laid out a page of calls at a time, so that it grows without moving.
  const page = Math.floor(Math.max(0, begun.length - 1) / MAX_CALLS);
  const placed = useMemo(() => {
    const chosen = new Set(all.slice(page * MAX_CALLS, (page + 1) * MAX_CALLS));
    for (const { parent } of chosen) if (parent) chosen.add(parent);
    const below = (parent?: CallBranch): CallBranch[] =>
      [...chosen].filter((it) => it.parent === parent);
    return sortBy(
      placeTrees(below(), below, (it) => it.width + 6, LEVEL),
      'data.call.id',
    );
  }, [all, page]);

  const open = new Set(replay.stackOf(replay.callAt(index)));
  const current = placed.findLast(({ data }) => open.has(data.call));
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(box.current, '.current rect'), [current]);
  if (all.length === 0) return null;

  const left = Math.min(...placed.map(({ x, data }) => x - data.width / 2)) - 4;
  const width = Math.max(...placed.map(({ x, data }) => x + data.width / 2)) + 4 - left;
  const height = Math.max(...placed.map(({ y }) => y)) - 8;
  const repeats = begun.filter(({ isRepeat }) => isRepeat).length;
  return (
    <section class="tree" style={{ '--height': `${all.length > MAX_CALLS ? 999 : height}px` }}>
      <h2>
        Recursion tree
        <small>
          {key}
          {begun.length} of {all.length} calls{page > 0 && ', the earlier ones hidden'}
          {repeats > 0 && <b class="repeats">{` · ${repeats} solved before`}</b>}
        </small>
      </h2>
      <div class="scroll" ref={box} role="group" aria-label="Calls">
        <svg width={width} height={height} viewBox={`${left} ${LEVEL - 4} ${width} ${height}`}>
          {placed.map((node) => {
            const { x, y, parent: above, data } = node;
            const { call, parent, label, result, width, isRepeat, title } = data;
            const later = call.first > index;
            const state = {
              current: node === current,
              open: open.has(call),
              repeat: isRepeat && !later,
            };
            const hasResult = result !== '' && call.returned! <= index;
            return (
              <g
                key={call.id}
                class={classes('branch', { later }, state)}
                transform={`translate(${x} ${y})`}
                {...pressing(() => goTo(call.first), node === (current ?? placed[0]))}
              >
                <title>{title}</title>
                {parent && <path d={`M${above!.x - x} ${BOX - LEVEL}L0 0`} />}
                <rect x={-width / 2} width={width} height={BOX} rx={6} />
                {!later && <text y={hasResult ? 11 : 18}>{label}</text>}
                {hasResult && (
                  <text y={26} class="result">
                    {result}
                  </text>
                )}
              </g>
            );
          })}
        </svg>
      </div>
    </section>
  );
}
