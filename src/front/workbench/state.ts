// State that outlives a component: in an object, in the browser's storage, or in the address.
import { useLayoutEffect, useReducer, useState } from 'preact/hooks';

export class Notifier {
  private readonly listeners = new Set<() => void>();

  /** Gives what ends the listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  notify(): void {
    for (const listener of this.listeners) listener();
  }
}

/** Draws the component again whenever the object changes. */
export function useWatched<T extends Notifier>(watched: T): T {
  const [, redraw] = useReducer((count: number, _: void) => count + 1, 0);
  useLayoutEffect(() => watched.listen(() => redraw()), [watched]);
  return watched;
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

/** `#/problem/52/trace?input=4` has the path `['problem', '52', 'trace']`. */
export interface Route {
  path: string[];
  query: Record<string, string | undefined>;
}

export const address = new Notifier();
addEventListener('hashchange', () => address.notify());

export function currentRoute(): Route {
  const [path, ...query] = location.hash.replace(/^#\/?/, '').split('?');
  return { path: path.split('/'), query: Object.fromEntries(new URLSearchParams(query.join('?'))) };
}

export function linkTo(path: string, query: Route['query'] = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => !!entry[1]);
  return `#/${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
}

/** Changes the address without adding a step for Back. */
export function changeQuery(changes: Route['query']): void {
  const { path, query } = currentRoute();
  history.replaceState(null, '', linkTo(path.join('/'), { ...query, ...changes }));
  address.notify();
}
