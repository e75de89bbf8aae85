// What makes a part of the page pressable, and what brings it into sight.
import pickBy from 'lodash/pickBy';
import type { Origin } from '../../engine/live/figure';

interface Press {
  role?: 'button';
  tabindex?: number;
  onClick?(): void;
}

export interface FigureProps<T> {
  figure: T;
  /** Gives the properties of a value that can be pressed, to go to the step that wrote it. */
  press(origin: Origin | undefined, isTabStop: boolean): Press;
}

/** Tab stops at one item of a group, and ↑ and ↓ go to the others. */
export function pressing(onClick: () => void, isTabStop: boolean): Press {
  return { role: 'button', tabindex: isTabStop ? 0 : -1, onClick };
}

/** Works the focused item of a group. Says whether the key was for it. */
export function pressItem(item: Element, key: string): boolean {
  if (!item.matches('[role=button]')) return false;
  if (key === 'Enter') return item.dispatchEvent(new MouseEvent('click'));
  const by = { ArrowUp: -1, ArrowDown: 1 }[key];
  const items = [...item.closest('[role=group]')!.querySelectorAll<HTMLElement>('[role=button]')];
  if (by) items[items.indexOf(item as HTMLElement) + by]?.focus();
  return by !== undefined;
}

/** Not `scrollIntoView`, which would also move whatever is around the trace. */
export function reveal(box: Element | null, ...selectors: string[]): void {
  if (!box || (box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight)) return;
  const target = selectors.map((it) => box.querySelector(it)).find(Boolean);
  if (!target) return;
  const [outer, inner] = [box, target].map((it) => it.getBoundingClientRect());
  const shift = (start: 'left' | 'top', size: 'width' | 'height'): number => {
    const [before, spare] = [inner[start] - outer[start], outer[size] - inner[size]];
    const margin = Math.min(24, spare / 2);
    return spare < 0 || (before >= margin && before <= spare - margin) ? 0 : before - spare / 2;
  };
  box.scrollBy(shift('left', 'width'), shift('top', 'height'));
}

export function classes(...parts: (string | undefined | Record<string, unknown>)[]): string {
  const names = parts.flatMap((it = {}) => (typeof it === 'string' ? it : Object.keys(pickBy(it))));
  return names.join(' ');
}
