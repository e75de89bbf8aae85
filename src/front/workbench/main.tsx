// The workbench's frame. The address says which screen is in it, so Back and a reload keep the place.
import { type JSX, render } from 'preact';
import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { call, connectionFault } from './api';
import { Drill } from './drill';
import { Lesson, Lessons } from './lessons';
import { Mock } from './mock';
import { Alert, Links, Select, useInterval } from './parts';
import { ProblemScreen } from './problem';
import { ProblemList } from './problem-list';
import { currentRoute, useStored } from './state';
import { Today } from './today';

const SCREENS = { '': 'Today', problems: 'Problems', learn: 'Learn', drill: 'Drill', mock: 'Mock' };
const THEMES = { 'light dark': 'System theme', light: 'Light theme', dark: 'Dark theme' };
const STATUS_MS = 1000;

function Workbench(): JSX.Element {
  const [, draw] = useReducer((count: number, _: Event) => count + 1, 0);
  useLayoutEffect(() => ['redraw', 'hashchange'].forEach((it) => addEventListener(it, draw)), []);

  const [logFault, setLogFault] = useState<string>();
  // Asking also finds out when the server stops, and when it is back.
  const askStatus = async (): Promise<void> => setLogFault((await call('status', {})).logFault);
  useInterval(() => askStatus().catch(() => undefined), STATUS_MS, []);

  const [theme, setTheme] = useStored<keyof typeof THEMES>(localStorage, 'theme', 'light dark');
  useLayoutEffect(() => void (document.documentElement.style.colorScheme = theme), [theme]);
  const { path } = currentRoute();
  return (
    <>
      <header class="top toolbar">
        <b class="brand">kata</b>
        <Links label="Screens" names={SCREENS} current={path[0]} />
        <Select label="Theme" choices={THEMES} value={theme} onChange={setTheme} />
      </header>
      <main>
        <Alert text={connectionFault ?? logFault} />
        <Screen key={path.slice(0, 2).join()} path={path} />
      </main>
    </>
  );
}

function Screen({ path: [screen, name, view = ''] }: { path: string[] }): JSX.Element {
  if (screen === 'problems') return <ProblemList />;
  if (screen === 'problem') return <ProblemScreen problem={Number(name) || 0} shown={view} />;
  if (screen === 'learn') return name ? <Lesson name={name} /> : <Lessons />;
  if (screen === 'mock') return <Mock isDebrief={name === 'debrief'} />;
  return screen === 'drill' ? <Drill /> : <Today />;
}

render(<Workbench />, document.getElementById('workbench')!);
