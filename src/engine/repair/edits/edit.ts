// An edit is data: which parts of a text to replace, and with what.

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

export type Rule =
  | 'operator'
  | 'constant'
  | 'word'
  | 'offset'
  | 'brackets'
  | 'operand'
  | 'variable'
  | 'swap'
  | 'trap'
  | 'condition'
  | 'keyword'
  | 'remove'
  | 'move'
  | 'add';

export interface Edit {
  rule: Rule;
  /** How unusual the slip is that it undoes: 1 for `<` in place of `<=`, and up to about 5. */
  cost: number;
  /** The lines that a pointer to it may name, the best one first. */
  lines: number[];
  splices: Splice[];
  /** Edits that undo the same slip in different places have the same key. */
  key: string;
  /** The statement that it adds, if it adds one. */
  added?: string;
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
