// The first look at growth. Most attempts are on target, and for them it is also the last.
import type { Sample } from '../judge/result';
import { type Form, otherForms } from '../spec/forms';
import type { Growth, Spec } from '../spec/spec';
import { cached } from '../../support/cache';
import type { Evidence } from '../judge/evidence';
import type { GlanceRequest } from '../judge/protocol';
import { inputOfSize, sizesOf } from './sizes';
import { FITTED_SIZES, MIN_SIZES } from './slopes';

export interface Glance {
  /** Empty where the runs did not finish. */
  samples: Sample[];
  /** The forms of the input that cost far more than the input itself, the worst first. */
  costlyForms: Form[];
}

const MAX_SIZE = 512;
/** A size may count the side of a grid, so the inputs' text is bounded too. */
const MAX_TEXT = 8000;
const MAX_FORM_TEXT = 1500;
const ENOUGH_STEPS = 5e4;
const LIMIT_MS = 500;
const COSTLY_FORM = 3;

export async function glanceAt({ suite, runner }: Evidence, growth: Growth): Promise<Glance> {
  const { problem, spec, specProgram } = suite;
  const { payload, sizes, forms } = await cached(
    `${problem.folderName}.glance`,
    [specProgram.code],
    async () => prepare(spec, growth),
  );
  const { answer: reply } = await runner.ask('glance', payload, LIMIT_MS);
  if (!reply) return { samples: [], costlyForms: [] };

  const costs = new Map(reply.forms.map((steps, index) => [forms[index], steps]));
  return {
    samples: reply.ladder.map((steps, index) => ({ n: sizes[index], steps })),
    costlyForms: costliest(costs, reply.ladder[payload.formsOf] * COSTLY_FORM),
  };
}

/** The inputs to count on, with the size or the form of each. */
function prepare(
  spec: Spec,
  growth: Growth,
): { payload: GlanceRequest; sizes: number[]; forms: Form[] } {
  const all = sizesOf(growth, MAX_SIZE);
  const inputs: string[] = [];
  for (const n of all) {
    const length = inputs.push(inputOfSize(growth, n));
    if (length >= FITTED_SIZES.steps && inputs[length - 1].length > MAX_TEXT / 2) break;
  }
  const ladder = inputs.slice(-FITTED_SIZES.steps);
  const formsOf = Math.max(
    0,
    ladder.findLastIndex((input) => input.length <= MAX_FORM_TEXT),
  );
  const forms = [...otherForms(spec, JSON.parse(ladder[formsOf]), { pastBounds: true })];
  return {
    payload: {
      ladder,
      forms: forms.map(([, input]) => JSON.stringify(input)),
      formsOf,
      enough: ENOUGH_STEPS,
      least: MIN_SIZES,
    },
    sizes: all.slice(inputs.length - ladder.length),
    forms: forms.map(([form]) => form),
  };
}

/** The forms that cost more than `least`, the worst first. */
export function costliest(costs: Map<Form, number>, least: number): Form[] {
  return [...costs]
    .filter(([, cost]) => cost > least)
    .sort(([, a], [, b]) => b - a)
    .map(([form]) => form);
}
