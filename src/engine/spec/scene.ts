import { inspect } from 'node:util';
import { clip } from '../../support/words';

/** What one call works on: its input, the live arguments built from it, and their nodes. */
export class Scene {
  /** The live argument for each parameter built so far. */
  readonly args: Record<string, unknown> = {};
  /** Each parameter's nodes, in the order of its notation. */
  readonly nodes: Record<string, { val: unknown }[]> = {};
  /** The nodes met while reading the answer. */
  readonly answerNodes = new Set<object>();

  constructor(
    readonly input: Record<string, unknown>,
    /** The attempt is written as on NeetCode, in a class such as `Solution`. */
    readonly isWrapped = false,
  ) {}

  /** Records nodes that were built for a parameter, and returns the first: the head or the root. */
  addNodes<Node extends { val: unknown }>(name: string, built: Node[]): Node | null {
    const nodes = (this.nodes[name] ??= []);
    for (const node of built) nodes.push(node);
    return built[0] ?? null;
  }
}

export interface Drawable {
  value: unknown;
  /** For a list: the index that its tail points back to. */
  cycleAt?: number;
}

/** The attempt's answer is wrong whatever was expected: of the wrong type, or against a rule. */
export class BadAnswer extends Error {
  /** Set where the answer, or a part of it, is one of these. */
  nonValue?: 'NaN' | 'undefined';
  /** Set where the answer, or a part of it, is a value of another type than the one `wanted`. */
  misfit?: { value: unknown; wanted: string; returned: string };

  constructor(
    message: string,
    /** What came back, ready to print. */
    public shown?: string,
    /** The same in the notation, where it has the answer's type and so can be drawn. */
    readonly drawable?: Drawable,
  ) {
    super(message);
  }
}

export function wrongType(wanted: string, value: unknown): BadAnswer {
  const returned = describe(value);
  const error = new BadAnswer(`Expected ${wanted}, but got ${returned}.`);
  if (value === undefined) error.nonValue = 'undefined';
  else if (Number.isNaN(value)) error.nonValue = 'NaN';
  else error.misfit = { value, wanted, returned };
  return error;
}

/** Prints anything that an attempt can produce, without running its getters. */
export function show(value: unknown): string {
  if (typeof value === 'string') return clip(JSON.stringify(value), 200);
  const options = { depth: 2, breakLength: Infinity, compact: true, maxArrayLength: 20 };
  return clip(inspect(value, { ...options, maxStringLength: 40, customInspect: false }), 200);
}

function describe(value: unknown): string {
  if (value === undefined || value === null || Number.isNaN(value)) return String(value);
  if (value instanceof Promise) return 'a promise: the function must not be async';
  const type = Array.isArray(value) ? 'array' : typeof value;
  return `${clip(show(value), 60)} (${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type})`;
}

/** In JavaScript, LeetCode takes 1 and 0 for true and false, and "12" or "2.50" for a number. */
export type Looseness = 'loose-boolean' | 'loose-number';

/** The judge turns this on for a JavaScript file. */
export const leniency = { isOn: false, used: new Set<Looseness>() };
