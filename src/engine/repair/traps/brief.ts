// Values and code, short enough to stand in a sentence.
import { clip } from '../../../support/words';
import { tidy } from '../profile';

export function isNode(value: unknown): value is { val: unknown } {
  return typeof value === 'object' && value !== null && 'val' in value;
}

/** A run makes many of these and reports few, so they have to be cheap. */
export function brief(value: unknown): string {
  return clip(textOf(value, 2), 30);
}

function textOf(value: unknown, depth: number): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 30));
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (depth === 0) return '…';
  if (isNode(value)) return `node ${textOf(value.val, 1)}`;
  if (!Array.isArray(value)) return '{…}';
  return `[${Array.from(value.slice(0, 16), (it) => textOf(it, depth - 1)).join(',')}]`;
}

export function codeOf(code: string): string {
  return clip(tidy(code), 60);
}
