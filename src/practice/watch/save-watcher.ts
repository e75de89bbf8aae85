import { statSync } from 'node:fs';
import { type FSWatcher, watch } from 'chokidar';

/** A save is often several writes, or a rename and a write. */
const SETTLE_MS = 15;
const POLL_MS = 150;
/** File events can fail without a word, as they do on a Windows drive under WSL. */
const SAFETY_POLL_MS = 1000;

export interface SaveWatcherOptions {
  /** The folders and files to ask for events on. */
  roots: string[];
  /** The files that matter now. */
  files(): string[];
  onChange(changed: string[]): void;
  /** Use no file events, and look often. */
  poll?: boolean;
}

/**
 * Reports files that were saved, created or deleted. An event only says when to look: the files'
 * own stamps say what changed, so a lost or doubled event does no harm.
 */
export class SaveWatcher {
  private stamps: Map<string, string>;
  private readonly events?: FSWatcher;
  private readonly poller: NodeJS.Timeout;
  private settling?: NodeJS.Timeout;

  constructor(private readonly options: SaveWatcherOptions) {
    this.stamps = stampsOf(options.files());
    this.poller = setInterval(() => this.lookSoon(), options.poll ? POLL_MS : SAFETY_POLL_MS);
    if (options.poll) return;
    const ignored = /[\\/]solutions[\\/](?:\.archive|\.git|node_modules)$/;
    this.events = watch(options.roots, { ignoreInitial: true, ignored })
      // Raw events, because chokidar drops a change that follows another within 50 ms.
      .on('raw', () => this.lookSoon())
      // The safety poll carries on.
      .on('error', () => undefined);
  }

  async close(): Promise<void> {
    clearInterval(this.poller);
    clearTimeout(this.settling);
    await this.events?.close();
  }

  private lookSoon(): void {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.look(), SETTLE_MS);
  }

  private look(): void {
    const before = this.stamps;
    try {
      this.stamps = stampsOf(this.options.files());
    } catch {
      // A folder went away while it was being read. The next look will find out.
      return;
    }
    const all = new Set([...before.keys(), ...this.stamps.keys()]);
    const changed = [...all].filter((file) => before.get(file) !== this.stamps.get(file));
    if (changed.length > 0) this.options.onChange(changed);
  }
}

function stampsOf(files: string[]): Map<string, string> {
  const stamps = new Map<string, string>();
  for (const file of files) {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats) stamps.set(file, [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join());
  }
  return stamps;
}
