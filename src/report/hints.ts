import type { Hint, NextHint } from '../app/help';
import { renderMarkdown } from './markdown';
import type { Style } from './style';

export function renderHint({ title, text }: Hint, style: Style): string {
  return `${style.colors.bold(title)}\n${renderMarkdown(text, style)}`;
}

export function approachText({ approach }: NextHint): string | undefined {
  if (!approach) return undefined;
  const seen = `Your code looks like this approach: ${approach.name}.`;
  if (!approach.fallsShort) return seen;
  return `${seen} It cannot meet the target, so the hints lead to another. ${approach.cost}`.trim();
}
