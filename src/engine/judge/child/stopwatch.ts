// Taken now, before an attempt can replace them.
const cpuUsage = process.cpuUsage.bind(process);
const now = performance.now.bind(performance);

/** To read the CPU clock costs more than a small case does, so a reading this recent is reused. */
const FRESH_MS = 5;
let reading = { at: now(), usage: cpuUsage() };

function recentCpuUsage(): NodeJS.CpuUsage {
  if (now() - reading.at > FRESH_MS) reading = { at: now(), usage: cpuUsage() };
  return reading.usage;
}

export class Stopwatch {
  private readonly cpuStart = recentCpuUsage();
  private readonly wallStart = now();

  /**
   * The lesser of CPU time and wall time. A busy machine stretches only the second, and a garbage
   * collector that runs on many cores swells only the first.
   */
  get elapsedMs(): number {
    const wallMs = now() - this.wallStart;
    // The CPU clock is too coarse for a short call.
    if (wallMs < 1) return wallMs;
    const { user, system } = cpuUsage(this.cpuStart);
    return Math.min((user + system) / 1000, wallMs);
  }
}

const TRIAL_MS = 300;

/** The share of one core that a busy thread of this process can get just now. */
export function availableShare(): number {
  const [stopwatch, end] = [new Stopwatch(), now() + TRIAL_MS];
  while (now() < end);
  return stopwatch.elapsedMs / TRIAL_MS;
}
