import { UserError } from '../../support/errors';

export interface Limits {
  /** CPU time for one case, and for loading the file. */
  caseMs: number;
  /** CPU time for all cases together. */
  runMs: number;
  memoryMb: number;
  /** How long an attempt may use no CPU at all. */
  stallMs: number;
}

/** `KATA_TIME_SCALE=2` doubles every time limit, for a slow machine. */
export function currentLimits(): Limits {
  const setting = process.env.KATA_TIME_SCALE;
  const scale = setting ? Number(setting) : 1;
  if (!(scale > 0 && Number.isFinite(scale))) {
    throw new UserError(`KATA_TIME_SCALE is "${setting}". Set it to a number above 0, such as 2.`);
  }
  return { caseMs: 2000 * scale, runMs: 20_000 * scale, memoryMb: 512, stallMs: 8000 * scale };
}
