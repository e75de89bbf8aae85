// Moving through the steps: buttons, a slider and the keyboard.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Replay } from '../../engine/trace/replay';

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
}

const SPEEDS = [1, 3, 10, 30];

export function usePlayer(replay: Replay): Player {
  const last = Math.max(0, replay.steps.length - 1);
  const [index, setIndex] = useState(0);
  const [wantsPlay, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS[1]);
  const isPlaying = wantsPlay && index < last;
  const move = (to: (from: number) => number): void => {
    setPlaying(false);
    setIndex((from) => Math.max(0, Math.min(last, to(from))));
  };
  /** The nearest step in that direction which is not inside a deeper call. */
  const over = (by: number) => (): void =>
    move((from) => {
      let to = from + by;
      while (to > 0 && to < last && replay.callAt(to).depth > replay.callAt(from).depth) to += by;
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

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      // A control that was reached with Tab keeps the keys that work it.
      const isOwn = target.matches(event.key === ' ' ? 'select, button' : 'select');
      if (event.altKey || event.ctrlKey || event.metaKey || isOwn) return;
      const pressed = actions.find(
        ({ key }) => key === (event.shiftKey ? 'Shift+' : '') + event.key,
      );
      if (!pressed || replay.steps.length === 0) return;
      event.preventDefault();
      pressed.run();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return { replay, index, goTo: (to) => move(() => to), isPlaying, actions, speed, setSpeed };
}

export function Controls({ player }: { player: Player }): JSX.Element {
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
            // A click leaves the focus alone, so that the space bar still plays.
            onMouseDown={(event) => event.preventDefault()}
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
        onChange={({ currentTarget }) => {
          setSpeed(Number(currentTarget.value));
          currentTarget.blur();
        }}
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
    </nav>
  );
}
