import { clip } from '../../support/words';
import { formatValue, NotationError } from './notation';

/** The least and the greatest value allowed, both included. */
export type Bounds = readonly [min: number, max: number];

/** The extreme values that the audited inputs gave one bounded quantity. */
export interface Extent {
  bounds: Bounds;
  least: number;
  greatest: number;
}

/** Checks inputs against the constraints, and remembers how near each bound they came. */
export class Audit {
  /** The first constraint broken. An input of the wrong type throws instead: it cannot be run. */
  broken: string | undefined;
  /** The named inputs of the case, for a shape whose bounds depend on another input. */
  input: Record<string, unknown> = {};

  constructor(
    readonly extents = new Map<string, Extent>(),
    /** Gives the bounds to hold a quantity to, where they are not the spec's own. */
    private readonly adjusted = (bounds: Bounds, _label: string): Bounds => bounds,
  ) {}

  expectType(holds: boolean, label: string, type: string, value: unknown): void {
    if (holds) return;
    const shown = value === undefined ? 'missing' : clip(formatValue(value), 40);
    throw new NotationError(`${label} must be ${type}, but it is ${shown}.`);
  }

  require(holds: boolean, constraint: string): void {
    if (!holds) this.broken ??= constraint;
  }

  within(label: string, value: number, bounds: Bounds): void {
    const [min, max] = this.adjusted(bounds, label);
    if (value < min || value > max) {
      const lower = Number.isFinite(min) ? `${min} <= ` : '';
      const upper = Number.isFinite(max) ? ` <= ${max}` : '';
      this.broken ??= `${lower}${label}${upper}, but it is ${value}`;
    }
    const extent = this.extents.get(label);
    if (!extent) this.extents.set(label, { bounds, least: value, greatest: value });
    else if (value < extent.least) extent.least = value;
    else if (value > extent.greatest) extent.greatest = value;
  }

  /** Rules may assume that every shape holds, so they are skipped once anything is broken. */
  rules<Input>(rules: Record<string, (input: Input) => boolean>, input: Input): void {
    for (const [constraint, holds] of Object.entries(rules)) {
      if (this.broken === undefined) this.require(holds(input), constraint);
    }
  }
}
