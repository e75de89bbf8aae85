import stringWidth from 'string-width';
import type { Style } from '../style';
import { labelOf } from './drawing';

const MAX_NODES = 30;
const ARROW = ' → ';

/** `cycleAt` is the index that the tail points back to, or -1. */
export function drawList(
  values: number[],
  style: Style,
  marked?: number,
  cycleAt = -1,
): string[] | undefined {
  if (values.length > MAX_NODES) return undefined;
  const length = marked === values.length ? marked + 1 : values.length;
  if (length === 0) return ['(empty)'];
  const labels = Array.from({ length }, (_, i) => labelOf(values[i], i === marked, style));
  const chain = labels.join(ARROW);
  if (!(cycleAt in labels)) return [chain];

  const entry = stringWidth(labels.slice(0, cycleAt).concat('').join(ARROW));
  const span = stringWidth(chain) + 1 - entry;
  const margin = ' '.repeat(entry);
  return [`${chain} ─┐`, `${margin}↑${' '.repeat(span)}│`, `${margin}└${'─'.repeat(span)}┘`];
}
