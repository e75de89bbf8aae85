// The workbench's frame. The address says which screen is in it, so Back and a reload keep the place.
import { type JSX, render } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { call, connection } from './api';
import { Drill } from './drill';
import { Lesson, Lessons } from './lessons';
import { Mock } from './mock';
import { Alert } from './parts';
import { ProblemScreen } from './problem';
import { ProblemList } from './problem-list';
import { address, currentRoute, linkTo, type Route, useStored, useWatched } from './state';
import { Today } from './today';

const SCREENS = { '': 'Today', problems: 'Problems', learn: 'Learn', drill: 'Drill', mock: 'Mock' };
const THEMES = { 'light dark': 'System theme', light: 'Light theme', dark: 'Dark theme' };
const STATUS_MS = 1000;

function Workbench(): JSX.Element {
  useWatched(address);
  const route = currentRoute();
  const { fault } = useWatched(connection);
  const logFault = useLogFault();
  const [theme, setTheme] = useStored(localStorage, 'theme', 'light dark');
  useLayoutEffect(() => void (document.documentElement.style.colorScheme = theme), [theme]);
  return (
    <>
      <header class="top">
        <b class="brand">kata</b>
        <nav aria-label="Screens">
          {Object.entries(SCREENS).map(([path, name]) => (
            <a href={linkTo(path)} aria-current={path === route.path[0] ? 'page' : undefined}>
              {name}
            </a>
          ))}
        </nav>
        <select
          aria-label="Theme"
          value={theme}
          onChange={(it) => setTheme(it.currentTarget.value)}
        >
          {Object.entries(THEMES).map(([value, name]) => (
            <option value={value}>{name}</option>
          ))}
        </select>
      </header>
      <main>
        <Alert text={fault ?? logFault} />
        <Screen key={route.path.slice(0, 2).join()} {...route} />
      </main>
    </>
  );
}

function Screen({ path: [screen, name, view], query }: Route): JSX.Element {
  switch (screen) {
    case 'problems':
      return <ProblemList query={query} />;
    case 'problem':
      return <ProblemScreen problem={Number(name) || 0} view={view} query={query} />;
    case 'learn':
      return name ? <Lesson name={name} /> : <Lessons />;
    case 'drill':
      return <Drill />;
    case 'mock':
      return <Mock query={query} isDebrief={name === 'debrief'} />;
    default:
      return <Today />;
  }
}

/** Asking also finds out when the server stops, and when it is back. */
function useLogFault(): string | undefined {
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    const ask = (): unknown =>
      document.hidden ||
      call('status', {}).then(
        ({ logFault }) => setFault(logFault),
        () => undefined,
      );
    const timer = setInterval(ask, STATUS_MS);
    return () => clearInterval(timer);
  }, []);
  return fault;
}

render(<Workbench />, document.getElementById('workbench')!);
