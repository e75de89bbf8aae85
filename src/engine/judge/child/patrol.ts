import type { Limits } from '../limits';
import { type BadEnding, memoryEnding, timeEnding } from '../protocol';
import type { SharedState } from './shared-state';
import { availableShare, Stopwatch } from './stopwatch';

export const TICK_MS = 20;
/** While the attempt waits, ticks get this rare, or their own CPU time would pass for its work. */
const SLOW_TICK_MS = 320;
const BUSY_SHARE = 0.25;

/** Building a large input and reading its answer are not the attempt's time, but must end too. */
const HARNESS_MS = 4000;
/** Filling 512 MB with small objects outlasts the time limit; such a run gets this much longer. */
const FILLING_GRACE = 4;
/** Below this share of one core, the CPU time is the watchdog's own. */
const IDLE_SHARE = 0.03;
/** With less than this to be had, an attempt that seems idle may only be waiting for its turn. */
const STARVED_SHARE = 0.15;

/** Decides, tick by tick, whether one request has broken a limit. */
export class Patrol {
  /** How long to wait before the next tick. */
  pauseMs = TICK_MS;
  private sinceTick = new Stopwatch();
  private phase = -1;
  private readonly inRequest = new Stopwatch();
  private inPhase = new Stopwatch();
  private sinceProgress = new Stopwatch();
  private idleMs = 0;
  private highMemoryMb = 0;
  private sinceMemoryGrew = new Stopwatch();

  constructor(
    private readonly limits: Limits,
    private readonly shared: SharedState,
  ) {}

  get elapsedMs(): number {
    return this.inPhase.elapsedMs;
  }

  tick(memoryMb: number): BadEnding | undefined {
    if (memoryMb > this.limits.memoryMb) return memoryEnding(this.limits);
    if (this.isOutOfTime(memoryMb)) return timeEnding(this.limits, 'caseMs');
    // Whatever the worker does to the shared phase, no request goes on for ever.
    const mostMs = Math.max(this.limits.runMs, HARNESS_MS, this.limits.caseMs * FILLING_GRACE) * 3;
    if (this.inRequest.elapsedMs > mostMs) return timeEnding(this.limits, 'runMs');
    return this.isStalled() ? timeEnding(this.limits, 'stallMs') : undefined;
  }

  private isOutOfTime(memoryMb: number): boolean {
    if (this.shared.phase !== this.phase) {
      this.phase = this.shared.phase;
      this.inPhase = new Stopwatch();
    }
    const { caseMs } = this.limits;
    const allowedMs = this.phase % 2 === 1 ? caseMs : Math.max(caseMs, HARNESS_MS);
    const grace = this.isFilling(memoryMb) ? FILLING_GRACE : 1;
    return this.inPhase.elapsedMs > allowedMs * grace;
  }

  private isFilling(memoryMb: number): boolean {
    if (memoryMb > this.highMemoryMb * 1.1) {
      this.highMemoryMb = memoryMb;
      this.sinceMemoryGrew = new Stopwatch();
    }
    // In a heap this large, one collection or rehash can halt all growth for seconds.
    if (this.highMemoryMb > this.limits.memoryMb / 2) return true;
    const isGrowing = this.sinceMemoryGrew.elapsedMs < this.limits.caseMs;
    return isGrowing && memoryMb > this.limits.memoryMb / 4;
  }

  /** Counts ticks rather than wall time, so that a suspended process is not a stalled one. */
  private isStalled(): boolean {
    if (this.sinceProgress.elapsedMs > this.limits.stallMs * IDLE_SHARE) {
      this.sinceProgress = new Stopwatch();
      this.idleMs = 0;
    }
    this.idleMs += this.pauseMs;
    const isBusy = this.sinceTick.elapsedMs > TICK_MS * BUSY_SHARE;
    this.pauseMs = isBusy ? TICK_MS : Math.min(this.pauseMs * 2, SLOW_TICK_MS);
    this.sinceTick = new Stopwatch();
    if (this.idleMs <= this.limits.stallMs) return false;
    this.idleMs = 0;
    return availableShare() > STARVED_SHARE;
  }
}
