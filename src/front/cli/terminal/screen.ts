import { constants } from 'node:os';
import { emitKeypressEvents, type Key } from 'node:readline';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { joined, type Style, styleFor, wrap } from '../../../report/style';

/** What a full screen shows. */
export interface ScreenContent {
  /** From the top down, by name. Empty ones are left out. */
  sections: Record<string, string | undefined>;
  status: string;
  /** Each key, and what it does. */
  keys: string[][];
}

const DOT = ' · ';

/** A rule that says how many lines are out of sight, then the status, then the keys. */
function footerOf(view: ScreenContent, { colors, width }: Style, above = 0, below = 0): string[] {
  const more = joined([above > 0 && `↑ ${above}`, below > 0 && `↓ ${below}`], '  ');
  const rule = (more ? ` ${more} more ──` : '').padStart(width, '─');
  const keys = view.keys.map(([key, does]) => `${colors.bold(key)} ${does}`);
  return [colors.dim(rule), ...wrap(view.status, width), ...inRows(keys, width)];
}

/** Joins the parts of a heading or of the keys, and breaks the line only between two of them. */
function inRows(parts: string[], width: number): string[] {
  const rows: string[] = [];
  for (const part of parts) {
    const longer = rows.at(-1) + DOT + part;
    if (rows.length > 0 && stringWidth(longer) <= width) rows[rows.length - 1] = longer;
    else rows.push(part);
  }
  return rows;
}

/** To the alternate screen, with no cursor and no wrapping at the edge; and back. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[2J';
const LEAVE = '\x1b[?7h\x1b[?25h\x1b[?1049l';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The whole terminal: a page that scrolls, above a footer that stays. */
export class Screen {
  private top = 0;
  private bodyHeight = 1;
  private drawn: string[] = [];
  private isOpen = false;

  constructor(
    private readonly content: (style: Style) => ScreenContent,
    /** Gets a letter, or a name such as `escape`. Ctrl-C and Ctrl-D arrive as `interrupt`. */
    private readonly press: (key: string) => void,
  ) {}

  open(): void {
    this.isOpen = true;
    this.drawn = [];
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true).on('keypress', this.onKey).on('end', this.onHangUp).resume();
    process.stdout.on('resize', this.onResize).write(ENTER);
    process.on('exit', this.close);
    for (const signal of SIGNALS) process.on(signal, this.onSignal);
  }

  readonly close = (): void => {
    if (!this.isOpen) return;
    this.isOpen = false;
    process.off('exit', this.close);
    for (const signal of SIGNALS) process.off(signal, this.onSignal);
    process.stdout.off('resize', this.onResize).write(LEAVE);
    // A terminal that has been closed refuses this, and then has no mode to restore.
    process.stdin.once('error', () => undefined).setRawMode(false);
    process.stdin.off('keypress', this.onKey).off('end', this.onHangUp).pause();
  };

  /** `focus` names a section to scroll into view, from its first line. */
  draw(focus?: string): void {
    if (!this.isOpen) return;
    const style = styleFor(process.stdout);
    const view = this.content(style);
    const { lines, starts } = layOut(view, process.stdout.columns || style.width);
    const rows = process.stdout.rows || 24;

    this.bodyHeight = Math.max(1, rows - footerOf(view, style).length);
    const lowest = Math.max(0, lines.length - this.bodyHeight);
    this.top = Math.max(0, Math.min(starts.get(focus) ?? this.top, lowest));
    const body = Array.from({ length: this.bodyHeight }, (_, row) => lines[this.top + row] ?? '');
    this.paint([...body, ...footerOf(view, style, this.top, lowest - this.top)].slice(0, rows));
  }

  /** Only rows that differ, so that nothing flickers and a selection survives the clock's tick. */
  private paint(rows: string[]): void {
    const updates = rows.map((row, index) =>
      row === this.drawn[index] ? '' : `\x1b[${index + 1};1H\x1b[2K${row}\x1b[0m`,
    );
    this.drawn = rows;
    process.stdout.write(updates.join(''));
  }

  private readonly onKey = (_text: string | undefined, { name = '', ctrl }: Key): void => {
    const page = Math.max(1, this.bodyHeight - 1);
    const steps: Record<string, number> = {
      up: -1,
      k: -1,
      down: 1,
      j: 1,
      pageup: -page,
      b: -page,
      pagedown: page,
      space: page,
      home: -Infinity,
      end: Infinity,
    };
    if (ctrl) {
      if (name === 'c' || name === 'd') this.press('interrupt');
    } else if (name in steps) {
      this.top += steps[name];
      this.draw();
    } else {
      this.press(name);
    }
  };

  private readonly onResize = (): void => {
    this.drawn = [];
    this.draw();
  };

  private readonly onSignal = (signal: (typeof SIGNALS)[number]): void =>
    process.exit(128 + constants.signals[signal]);

  private readonly onHangUp = (): void => this.onSignal('SIGHUP');
}

function layOut(
  view: ScreenContent,
  width: number,
): { lines: string[]; starts: Map<unknown, number> } {
  const lines: string[] = [];
  const starts = new Map<unknown, number>();
  for (const [name, text] of Object.entries(view.sections)) {
    if (!text) continue;
    if (lines.length > 0) lines.push('');
    starts.set(name, lines.length);
    const options = { hard: true, trim: false, wordWrap: false };
    const rows = text
      .trimEnd()
      .split('\n')
      .flatMap((line) => inRows(line.split(DOT), width));
    lines.push(...wrapAnsi(rows.join('\n'), width, options).split('\n'));
  }
  return { lines, starts };
}
