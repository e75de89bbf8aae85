// State that outlives a component: in an object, in the browser's storage, or in the address.
import { useState } from 'preact/hooks';

/** Draws the page again. Whatever keeps state outside the components calls it after a change. */
export function redraw(): void {
  dispatchEvent(new Event('redraw'));
}

export function recall<T>(storage: Storage, key: string): T | undefined {
  return (JSON.parse(storage.getItem(key) ?? 'null') as T | null) ?? undefined;
}

/** False where the storage is full. */
export function remember(storage: Storage, key: string, value: unknown): boolean {
  try {
    storage.setItem(key, JSON.stringify(value ?? null));
    return true;
  } catch {
    return false;
  }
}

/** State that survives a reload. With `localStorage`, it is a preference for every tab. */
export function useStored<T>(storage: Storage, key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => recall<T>(storage, key) ?? initial);
  return [value, (next) => (remember(storage, key, next), setValue(next))];
}

export type Query = Record<string, string | undefined>;

/** `#/problem/52/trace?input=4` has the path `['problem', '52', 'trace']`. */
export function currentRoute(): { path: string[]; query: Query } {
  const [path, ...query] = location.hash.replace(/^#\/?/, '').split('?');
  return { path: path.split('/'), query: Object.fromEntries(new URLSearchParams(query.join('?'))) };
}

export function linkTo(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => !!entry[1]);
  return `#/${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
}

/** Changes the address without adding a step for Back. */
export function changeQuery(changes: Query): void {
  const { path, query } = currentRoute();
  history.replaceState(null, '', linkTo(path.join('/'), { ...query, ...changes }));
  redraw();
}
