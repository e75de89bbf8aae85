// Moving through the steps: buttons, a slider and the keyboard.
import clamp from 'lodash/clamp';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Replay } from '../../engine/trace/replay';
import { pressItem } from './focus';

/** What every panel is given. */
export interface PanelProps {
  replay: Replay;
  index: number;
  goTo(index: number): void;
}

interface Player extends PanelProps {
  isPlaying: boolean;
  speed: number;
  setSpeed(stepsPerSecond: number): void;
  /** What each key does. The buttons do the same. */
  actions: Record<string, () => void>;
  onKey(event: KeyboardEvent): void;
}

const SPEEDS = [1, 3, 10, 30];
const KEY_NAMES: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ' ': 'Space' };
const PAUSE = { label: 'Pause', icon: 'M5 3v10M11 3v10' };
const BUTTONS = [
  { key: 'Home', label: 'First step', icon: 'M4 3v10M12 3 7 8l5 5' },
  { key: 'Shift+←', label: 'Back over calls', icon: 'M14 11C13 3 4 3 2 10m0-5v5h5' },
  { key: '←', label: 'Back', icon: 'M10 3 5 8l5 5' },
  { key: 'Space', label: 'Play', icon: 'M5 3v10l8-5z' },
  { key: '→', label: 'Forward', icon: 'm6 3 5 5-5 5' },
  { key: 'Shift+→', label: 'Step over calls', icon: 'M2 11C3 3 12 3 14 10m0-5v5H9' },
  { key: 'End', label: 'Last step', icon: 'M12 3v10M4 3l5 5-5 5' },
];

export function usePlayer(replay: Replay, start: number): Player {
  const last = Math.max(0, replay.steps.length - 1);
  const [chosen, setIndex] = useState(Math.min(start, last));
  const index = Math.min(chosen, last);
  useLayoutEffect(() => setIndex(Math.min(start, last)), [replay]);
  const [wantsPlay, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS[1]);
  const isPlaying = wantsPlay && index < last;
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setInterval(() => setIndex((from) => Math.min(last, from + 1)), 1000 / speed);
    return () => clearInterval(timer);
  }, [isPlaying, speed]);

  const goTo = (to: number): void => {
    setPlaying(false);
    setIndex(clamp(to, 0, last));
  };
  /** The nearest step in that direction of this call, of one that waits for it, or of an outermost one. */
  const over = (by: number): number => {
    const open = replay.stackOf(replay.callAt(index));
    const isInside = (to: number): boolean =>
      !open.includes(replay.callAt(to)) && replay.callAt(to).depth > 1;
    let to = index + by;
    while (to > 0 && to < last && isInside(to)) to += by;
    return to;
  };
  const actions: Player['actions'] = {
    Home: () => goTo(0),
    End: () => goTo(last),
    '←': () => goTo(index - 1),
    '→': () => goTo(index + 1),
    'Shift+←': () => goTo(over(-1)),
    'Shift+→': () => goTo(over(1)),
    Space: () => {
      if (index === last) setIndex(0);
      setPlaying(!isPlaying);
    },
  };
  const onKey = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    // A button that was reached with Tab keeps the key that presses it.
    const isOwn = event.key === ' ' && target.matches('button');
    if (event.altKey || event.ctrlKey || event.metaKey || isOwn || !replay.steps[0]) return;
    const action = actions[(event.shiftKey ? 'Shift+' : '') + (KEY_NAMES[event.key] ?? event.key)];
    action?.();
    if (action !== undefined || pressItem(target, event.key)) event.preventDefault();
  };
  return { replay, index, goTo, isPlaying, actions, speed, setSpeed, onKey };
}

export function Controls(props: Player & { children: ComponentChildren }): JSX.Element {
  const { replay, index, goTo, isPlaying, actions, speed, setSpeed, children } = props;
  const buttons = BUTTONS.map((it) => (it.key === 'Space' && isPlaying ? { ...it, ...PAUSE } : it));
  return (
    <nav>
      <div class="buttons">
        {buttons.map(({ key, label, icon }) => (
          <button
            class={key === 'Space' ? 'primary' : ''}
            aria-label={label}
            title={`${label} (${key})`}
            onClick={actions[key]}
            // After a click the keys are the trace's, so that the space bar still plays.
            onMouseDown={(event) => {
              event.preventDefault();
              event.currentTarget.closest<HTMLElement>('.trace')!.focus({ preventScroll: true });
            }}
          >
            <svg viewBox="0 0 16 16">
              <path d={icon} />
            </svg>
          </button>
        ))}
      </div>
      <select
        aria-label="Steps a second"
        value={speed}
        onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
      >
        {SPEEDS.map((it) => (
          <option value={it}>{it}/s</option>
        ))}
      </select>
      <input
        type="range"
        aria-label="Step"
        min={1}
        max={replay.steps.length}
        value={index + 1}
        onInput={(event) => goTo(Number(event.currentTarget.value) - 1)}
      />
      <span class="position">{`Step ${index + 1} of ${replay.steps.length}`}</span>
      {children}
    </nav>
  );
}
