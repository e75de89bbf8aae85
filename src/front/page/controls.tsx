// Moving through the steps: buttons, a slider and the keyboard.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Replay } from '../../engine/trace/replay';
import { pressItem } from './focus';

/** What every panel is given. */
export interface View {
  replay: Replay;
  index: number;
  goTo(index: number): void;
}

interface Action {
  label: string;
  icon: string;
  /** As `KeyboardEvent.key` names it, and as people do. */
  key: string;
  keyName: string;
  run(): void;
}

interface Player extends View {
  isPlaying: boolean;
  actions: Action[];
  speed: number;
  setSpeed(stepsPerSecond: number): void;
  onKey(event: KeyboardEvent): void;
}

const SPEEDS = [1, 3, 10, 30];

export function usePlayer(replay: Replay, start: number): Player {
  const last = Math.max(0, replay.steps.length - 1);
  const [chosen, setIndex] = useState(Math.min(start, last));
  const index = Math.min(chosen, last);
  useLayoutEffect(() => setIndex(Math.min(start, last)), [replay]);
  const [wantsPlay, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS[1]);
  const isPlaying = wantsPlay && index < last;
  const move = (to: (from: number) => number): void => {
    setPlaying(false);
    setIndex((from) => Math.max(0, Math.min(last, to(from))));
  };
  /** The nearest step in that direction of this call, of one that waits for it, or of an outermost one. */
  const over = (by: number) => (): void =>
    move((from) => {
      let to = from + by;
      const open = new Set(replay.stackOf(replay.callAt(from)));
      const isInside = (): boolean => !open.has(replay.callAt(to)) && replay.callAt(to).depth > 1;
      while (to > 0 && to < last && isInside()) to += by;
      return to;
    });
  const play = (): void => {
    if (index === last) setIndex(0);
    setPlaying(!isPlaying);
  };
  const action = (
    label: string,
    key: string,
    keyName: string,
    icon: string,
    run: () => void,
  ): Action => ({ label, key, keyName, icon, run });
  const actions = [
    action('First step', 'Home', 'Home', 'M4 3v10M12 3 7 8l5 5', () => move(() => 0)),
    action(
      'Back over calls',
      'Shift+ArrowLeft',
      'Shift+←',
      'M14 11C13 3 4 3 2 10m0-5v5h5',
      over(-1),
    ),
    action('Back', 'ArrowLeft', '←', 'M10 3 5 8l5 5', () => move((from) => from - 1)),
    action(
      isPlaying ? 'Pause' : 'Play',
      ' ',
      'Space',
      isPlaying ? 'M5 3v10M11 3v10' : 'M5 3v10l8-5z',
      play,
    ),
    action('Forward', 'ArrowRight', '→', 'm6 3 5 5-5 5', () => move((from) => from + 1)),
    action(
      'Step over calls',
      'Shift+ArrowRight',
      'Shift+→',
      'M2 11C3 3 12 3 14 10m0-5v5H9',
      over(1),
    ),
    action('Last step', 'End', 'End', 'M12 3v10M4 3l5 5-5 5', () => move(() => last)),
  ];

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setInterval(() => setIndex((from) => Math.min(last, from + 1)), 1000 / speed);
    return () => clearInterval(timer);
  }, [isPlaying, speed]);

  const onKey = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    // A button that was reached with Tab keeps the key that presses it.
    const isOwn = event.key === ' ' && target.matches('button');
    if (event.altKey || event.ctrlKey || event.metaKey || isOwn || replay.steps.length === 0)
      return;
    const pressed = actions.find(({ key }) => key === (event.shiftKey ? 'Shift+' : '') + event.key);
    pressed?.run();
    if (pressed || pressItem(target, event.key)) event.preventDefault();
  };

  return {
    replay,
    index,
    goTo: (to) => move(() => to),
    isPlaying,
    actions,
    speed,
    setSpeed,
    onKey,
  };
}

export function Controls({
  player,
  children,
}: {
  player: Player;
  children: ComponentChildren;
}): JSX.Element {
  const { replay, index, actions, goTo, speed, setSpeed } = player;
  return (
    <nav>
      <div class="buttons">
        {actions.map(({ label, icon, key, keyName, run }) => (
          <button
            class={key === ' ' ? 'play' : ''}
            aria-label={label}
            title={`${label} (${keyName})`}
            onClick={run}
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
