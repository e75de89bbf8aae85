import type { Host } from '../judge/child/host';

/**
 * Answers many small inputs at once, since an outcome for each costs far more than running it. Inputs
 * and answers are lines of JSON text, and an input that gets no answer gets an empty line.
 */
export default function answers(host: Host, inputs: string): string {
  return inputs
    .split('\n')
    .map((input) => host.attempt(() => host.run(JSON.parse(input))))
    .map((ending) => (ending.kind === 'done' ? ending.answer : ''))
    .join('\n');
}
