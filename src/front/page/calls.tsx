// The call stack and the recursion tree.
import { hierarchy, tree } from 'd3-hierarchy';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isRef, isSame, UNDEFINED, type LiveValue } from '../../engine/live/model';
import { repeatedCalls } from '../../engine/trace/repeats';
import type { Binding, CallInfo, Replay } from '../../engine/trace/replay';
import type { View } from './controls';
import { classes, pressing, reveal } from './focus';
import { CHARACTER } from './layout';

const MAX_FRAMES = 30;
/** Beyond this, the tree shows the latest calls and those that wait for them. */
const MAX_CALLS = 200;
const LEVEL = 48;

export function CallStack({ replay, index, goTo }: View): JSX.Element | null {
  const deepest = useMemo(
    () => replay.calls.reduce((most, { depth }) => Math.max(most, depth), 0),
    [replay],
  );
  if (replay.calls.length < 2) return null;
  const stack = replay.stackOf(replay.callAt(index));
  return (
    <section class="stack" style={{ '--rows': String(Math.min(deepest, 4)) }}>
      <h2>Call stack</h2>
      <ol role="group">
        {stack.slice(0, MAX_FRAMES).map((call, at) => (
          <li {...pressing(() => goTo(call.first), at === 0)} title={replay.callText(call, 400)}>
            <code>{replay.callText(call)}</code>
            <small>
              line{' '}
              {at === 0
                ? replay.steps[index].line
                : replay.recording.sites[stack[at - 1].from!].line}
            </small>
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
  children: CallBranch[];
  label: string;
  result: string;
  isRepeat: boolean;
  title: string;
  width: number;
}

/** The calls of recursive functions, in the order in which they began, and what their labels give. */
function branchesOf(replay: Replay): { all: CallBranch[]; key: string } {
  const calls = new Set(
    replay.calls.filter(({ site, name }) => replay.recursive.has(site) && name !== ''),
  );
  const text = (value: LiveValue, index: number): string =>
    replay.argumentText(value, replay.heapAt(index), 32);
  // The start of a large collection says less than its name.
  const briefly = ({ name, value }: Binding, index: number): string =>
    isRef(value) && text(value, index).endsWith('…') ? name : text(value, index);
  const args = new Map(
    [...calls].map((it) => [
      it,
      replay.argumentsOf(it).map((argument) => briefly(argument, it.first)),
    ]),
  );
  const [first] = calls;
  const hasOneFunction = first && [...calls].every(({ site }) => site === first.site);
  // An argument that is handed down as it is would only make every label longer.
  const varies = (_: unknown, at: number): boolean =>
    !hasOneFunction || [...args.values()].some((it) => it[at] !== args.get(first)![at]);

  const repeats = repeatedCalls(replay);
  const nearest: (CallBranch | undefined)[] = [];
  const kept = first ? args.get(first)!.map(varies) : [];
  const all = replay.calls.flatMap((call) => {
    const parent = (nearest[call.id] = nearest[call.parent ?? -1]);
    if (!calls.has(call)) return [];
    const texts = args
      .get(call)!
      .filter((_, at) => kept[at] ?? true)
      .join(', ');
    const label = hasOneFunction && texts ? texts : `${call.name}(${args.get(call)!.join(', ')})`;
    const value = replay.steps[call.returned ?? -1]?.result;
    const result =
      value === undefined || isSame(value, UNDEFINED) ? '' : `→ ${text(value, call.returned!)}`;
    const width = Math.max(label.length, result.length, 2) * CHARACTER * 0.9 + 12;
    const isRepeat = repeats.has(call);
    const title = replay.callText(call, 200) + (isRepeat ? ' was solved before' : '');
    return (nearest[call.id] = {
      call,
      parent,
      children: [],
      label,
      result,
      width,
      isRepeat,
      title,
    });
  });
  const names = hasOneFunction ? replay.argumentsOf(first).filter((_, at) => kept[at]) : [];
  return {
    all,
    key: names.length > 0 ? `${first.name}: ${names.map(({ name }) => name).join(', ')} · ` : '',
  };
}

/** Places the branches under an unseen root, since a loop may start many recursions. */
function place(branches: CallBranch[]): {
  at: Map<CallBranch, [x: number, y: number]>;
  width: number;
  height: number;
} {
  const root = { children: [] as CallBranch[], width: 0 } as CallBranch;
  for (const branch of branches) branch.children = [];
  for (const branch of branches) (branch.parent ?? root).children.push(branch);
  const layout = tree<CallBranch>()
    .nodeSize([1, LEVEL])
    .separation((a, b) => (a.data.width + b.data.width) / 2 + 6);
  const nodes = layout(hierarchy(root)).descendants().slice(1);
  const left = Math.min(...nodes.map(({ x, data }) => x - data.width / 2)) - 4;
  return {
    at: new Map(nodes.map(({ x, y, data }) => [data, [x - left, y - LEVEL + 4]])),
    width: Math.max(0, ...nodes.map(({ x, data }) => x - left + data.width / 2 + 4)),
    height: Math.max(0, ...nodes.map(({ y }) => y - 8)),
  };
}

export function CallTree({ replay, index, goTo }: View): JSX.Element | null {
  const { all, key } = useMemo(() => branchesOf(replay), [replay]);
  const begun = all.findLastIndex(({ call }) => call.first <= index);
  // The tree is laid out a page of calls at a time, so that it grows without moving.
  const page = Math.floor(Math.max(0, begun) / MAX_CALLS);
  const { branches, at, width, height } = useMemo(() => {
    const chosen = new Set(all.slice(page * MAX_CALLS, (page + 1) * MAX_CALLS));
    for (const { parent } of chosen) if (parent) chosen.add(parent);
    const branches = all.filter((it) => chosen.has(it));
    return { branches, ...place(branches) };
  }, [all, page]);

  const open = new Set(replay.stackOf(replay.callAt(index)));
  const current = branches.findLast(({ call }) => open.has(call));
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(box.current, '.current rect'), [current, at]);

  if (all.length === 0) return null;
  const repeats = all.slice(0, begun + 1).filter(({ isRepeat }) => isRepeat).length;
  return (
    <section class="tree" style={{ '--height': `${all.length > MAX_CALLS ? 999 : height}px` }}>
      <h2>
        Recursion tree
        <small>
          {key}
          {begun + 1} of {all.length} calls{page > 0 && ', the earlier ones hidden'}
          {repeats > 0 && <b class="repeats">{` · ${repeats} solved before`}</b>}
        </small>
      </h2>
      <div class="scroll" ref={box} role="group" aria-label="Calls">
        <svg width={width} height={height}>
          {branches.map((branch) => {
            const { call, parent, label, result, width, isRepeat, title } = branch;
            const [x, y] = at.get(branch)!;
            const [parentX, parentY] = at.get(parent!) ?? [x, y];
            const state =
              branch === current
                ? 'current'
                : open.has(call)
                  ? 'open'
                  : call.first > index
                    ? 'later'
                    : 'done';
            const hasResult = result !== '' && call.returned! <= index;
            return (
              <g
                key={call.id}
                class={classes('branch', state, { repeat: isRepeat && state !== 'later' })}
                transform={`translate(${x} ${y})`}
                {...pressing(() => goTo(call.first), branch === (current ?? branches[0]))}
              >
                <title>{title}</title>
                {parent && <path d={`M${parentX - x} ${parentY - y + 36}L0 0`} />}
                <rect x={-width / 2} width={width} height={36} rx={6} />
                {state !== 'later' && <text y={hasResult ? 11 : 18}>{label}</text>}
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
