// An edit is data: which parts of a text to replace, and with what.
import type { Node } from '@babel/types';
import type { Trap, TrapName } from '../../judge/trap';

export interface Span {
  start: number;
  end: number;
  /** Where the statement starts, if the span is only the end of one. */
  statementStart?: number;
}

/** New text, or a part of the old text to keep. */
export type Piece = string | Span;

/** Its span is never empty: to insert text, it keeps what was there as one of its pieces. */
export interface Splice extends Span {
  pieces: Piece[];
}

/** What a rule makes. */
export interface Change {
  splices: Splice[];
  /** The lines that a note about it may name, the best one first. */
  lines: number[];
  /** Changes that undo the same slip in different places have the same key. */
  key: string;
  /** What it costs on top of its rule, where it is one of the rule's rarer forms. */
  extra?: number;
  /** These two stand in place of its rule's. */
  isNudge?: boolean;
  isBlind?: boolean;
  /** In place of whether the first failing case gets to its spot. */
  isAside?: boolean;
  /** The statement that it adds, if it adds one. */
  added?: string;
  /** The variable whose declaration it moves, if it moves one. */
  moved?: string;
}

export interface Edit extends Change {
  file: string;
  /** The name of the rule that made it. */
  rule: string;
  cost: number;
  cures?: readonly TrapName[];
  isBorrowed?: boolean;
  /** The first failing case never gets to it, so it can only be the twin of another edit. */
  isAside: boolean;
}

/** Whether the edit is the usual cure for this trap, on its line. */
export function cures(edit: Edit, { trap, file, line }: Trap): boolean {
  return !!edit.cures?.includes(trap) && edit.file === file && edit.lines.includes(line);
}

export function rarer(extra: number, change: Change): Change {
  return { ...change, extra };
}

export function splice(target: Node | Span, ...parts: (Piece | Node)[]): Splice {
  const spanOf = (it: Node | Span): Span =>
    'type' in it ? { start: it.start!, end: it.end! } : it;
  return {
    ...spanOf(target),
    pieces: parts.map((it) => (typeof it === 'string' ? it : spanOf(it))),
  };
}

export function covers(outer: Splice[], inner: Splice[]): boolean {
  return inner.every((a) => outer.some((b) => b.start <= a.start && a.end <= b.end));
}

export function overlap(first: Splice[], second: Splice[]): boolean {
  return first.some((a) => second.some((b) => a.start < b.end && b.start < a.end));
}

export function applySplices(text: string, splices: Splice[]): string {
  let result = '';
  let done = 0;
  for (const { start, end, pieces } of splices.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, start);
    for (const it of pieces) result += typeof it === 'string' ? it : text.slice(it.start, it.end);
    done = end;
  }
  return result + text.slice(done);
}
