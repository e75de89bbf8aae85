import { statSync } from 'node:fs';

const TICK_MS = 10;
/** The whole folder costs more to read than the few files of one attempt. */
const TICKS_PER_SURVEY = 30;

export interface SaveWatcherOptions {
  /** The files whose saves must be seen at once. */
  urgent(): string[];
  /** Every other file that matters. */
  others(): string[];
  onChange(changed: string[]): void;
}

/**
 * Reports files that were saved, created or deleted. It compares their stamps, because file events
 * can fail without a word, as they do on a Windows drive under WSL.
 */
export class SaveWatcher {
  private readonly stamps = new Map<string, string | undefined>();
  private readonly unsettled = new Set<string>();
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private ticks = 0;

  constructor(private readonly options: SaveWatcherOptions) {
    this.changedAmong(options.others());
  }

  /** For when the urgent files have just been written or read, and are no news. */
  ignoreEarlier(): void {
    this.changedAmong([]);
  }

  close(): void {
    clearInterval(this.timer);
  }

  private tick(): void {
    const isSurvey = ++this.ticks % TICKS_PER_SURVEY === 0;
    let changed: string[];
    try {
      changed = this.changedAmong(
        isSurvey ? [...this.stamps.keys(), ...this.options.others()] : [],
      );
    } catch {
      // A folder went away while it was being read. The next tick will find out.
      return;
    }
    for (const file of changed) this.unsettled.add(file);
    // A save is often several writes, so it is reported after one quiet tick.
    if (changed.length > 0 || this.unsettled.size === 0) return;
    const settled = [...this.unsettled];
    this.unsettled.clear();
    this.options.onChange(settled);
  }

  private changedAmong(files: string[]): string[] {
    const all = new Set([...this.options.urgent(), ...this.unsettled, ...files]);
    const now = [...all].map((file) => [file, stampOf(file)] as const);
    const changed = now.filter(([file, stamp]) => stamp !== this.stamps.get(file));
    for (const [file, stamp] of changed) this.stamps.set(file, stamp);
    return changed.map(([file]) => file);
  }
}

/** It changes whenever the file is written. */
export function stampOf(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats && [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
}
