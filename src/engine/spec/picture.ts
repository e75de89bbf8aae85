// How a problem draws its own picture of a traced run.

export interface TracedCall {
  /** Empty for a callback. */
  name: string;
  parent?: TracedCall;
  parameters: string[];
}

/** One step of the run. */
export interface Moment {
  call: TracedCall;
  /** Copies of the variables that the code can see. */
  readonly variables: Record<string, unknown>;
}

/** A grid with one character for each square. The legend says what the characters mean. */
export interface Drawing {
  rows: string[];
  caption: string;
}

export interface LegendEntry {
  /** What the square shows. */
  text: string;
  tone: 'plain' | 'active' | 'bad' | 'faded' | 'shaded';
  meaning: string;
}

export interface Picture<Input = unknown> {
  title: string;
  /** A character that is not here is an empty square. */
  legend: Record<string, LegendEntry>;
  /**
   * One drawing for each moment. It sees the whole run, of any code at all, and gives nothing
   * where it cannot be sure what that code is doing.
   */
  draw(moments: Moment[], input: Input): Drawing[] | undefined;
}

/** Stands for the picture of a shipped problem, by that problem's folder. */
export interface BorrowedPicture {
  sameAs: string;
}

export const queensBoard: BorrowedPicture = { sameAs: '0052-n-queens-ii' };
