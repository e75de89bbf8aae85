// What a call of the page is made of. A request names a problem by its number, and never a path.
import * as v from 'valibot';
import type { AttemptTexts } from '../../app/attempt-text';
import type { Kata } from '../../app/kata';
import type { Problem } from '../../engine/library/problem';
import { UserError } from '../../support/errors';
import type { Runs, RunControl } from './runs';
import type { TypeService } from './type-service';

/** What the server keeps for as long as it runs. */
export interface Services {
  kata: Kata;
  texts: AttemptTexts;
  runs: Runs;
  types: TypeService;
}

export interface Caller {
  /** It aborts when the page stops listening. */
  signal: AbortSignal;
  /** Sends the answer so far. */
  show(sofar: unknown): void;
}

export const problem = v.pipe(v.number(), v.integer());
export const text = v.string();
export const maybeText = v.optional(text);
export const flag = v.optional(v.boolean());

type Sent<Fields extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Fields, undefined>>;
type Found<Request> = { [Key in keyof Request]: Key extends 'problem' ? Problem : Request[Key] };
type Endpoint<Request, Answer, Extra = unknown> = (
  request: Request,
  services: Services,
  caller: Caller & Extra,
) => Promise<Answer>;

/** A request must have these fields and no others. `answer` gets the problem that it names. */
export function call<Fields extends v.ObjectEntries, Answer>(
  fields: Fields,
  answer: Endpoint<Found<Sent<Fields>>, Answer>,
): Endpoint<Sent<Fields>, Answer> {
  return async (body, services, caller) => {
    const { success, output, issues } = v.safeParse(v.strictObject(fields), body);
    if (!success) throw new UserError(`This is not a valid request. ${v.summarize(issues)}`);
    const found = 'problem' in output && { problem: services.kata.problem(String(output.problem)) };
    return answer({ ...output, ...found } as Found<Sent<Fields>>, services, caller);
  };
}

/** A call that runs code, and so cancels the run before it. */
export function running<Fields extends v.ObjectEntries, Answer>(
  fields: Fields,
  answer: Endpoint<Found<Sent<Fields>>, Answer, RunControl>,
): Endpoint<Sent<Fields>, Answer> {
  return call(fields, (request, services, { signal, show }) =>
    services.runs.start(signal, (turn) => answer(request, services, { ...turn, show })),
  );
}

/** A call that may change an attempt, and so waits until no verdict depends on it. */
export function writing<Fields extends v.ObjectEntries, Answer>(
  fields: Fields,
  answer: Endpoint<Found<Sent<Fields>>, Answer>,
): Endpoint<Sent<Fields>, Answer> {
  return call(fields, async (request, services, caller) => {
    await services.runs.whenFileIsFree();
    return answer(request, services, caller);
  });
}
