import { randomInputs } from '../../src/engine/spec/inputs';
import { BadAnswer } from '../../src/engine/spec/scene';

/** Runs one input in this process. `solution` is the entry, or an object of entries by name. */
export function answerOf(spec, solution, input) {
  Object.assign(globalThis, spec.globals);
  const subject = { entry: (name) => solution[name] ?? solution, timed: (call) => call() };
  return JSON.parse(JSON.stringify(spec.run(subject, input)));
}

/** What the judge would say is wrong, or `undefined`. */
export function complaintOf(spec, solution, input, expected) {
  try {
    return spec.check(answerOf(spec, solution, input), expected, input);
  } catch (error) {
    if (error instanceof BadAnswer) return error.message;
    throw error;
  }
}

/** The first complaint on the spec's random inputs, with the answers of `reference` expected. */
export function firstComplaint(spec, solution, reference) {
  return randomInputs(spec, 1, 60)
    .map((input) => complaintOf(spec, solution, input, answerOf(spec, reference, input)))
    .find(Boolean);
}
