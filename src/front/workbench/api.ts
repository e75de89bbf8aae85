// Calls to the server, whether it can be reached, and its answers as a component's state.
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { CALLS, Refusal } from '../web/routes';
import { redraw } from './state';

type Calls = typeof CALLS;
export type RequestOf<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type ReplyTo<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;

const TOKEN = new URLSearchParams(location.search).get('token');
const STOPPED =
  'The server has stopped. Your text is kept in this browser, and is saved when you run "npm run web" again.';

/** The server's own words for why it did not answer. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.error);
  }
}

/** Why no call gets through. */
export let connectionFault: string | undefined;

function setFault(fault?: string): void {
  if (fault === connectionFault) return;
  connectionFault = fault;
  redraw();
}

/** `show` is given the answer so far, each time there is more of it. */
export async function call<Name extends keyof Calls>(
  name: Name,
  request: RequestOf<Name>,
  signal?: AbortSignal,
  show?: (sofar: ReplyTo<Name>) => void,
): Promise<ReplyTo<Name>> {
  try {
    const body = JSON.stringify(request);
    const response = await fetch(`/api/${name}?token=${TOKEN}`, { method: 'POST', body, signal });
    let answer;
    for await (const line of linesOf(response)) {
      answer = JSON.parse(line);
      setFault(response.status === 401 ? answer.error : undefined);
      if (answer?.error) throw new Refused(answer);
      show?.(answer);
    }
    return answer;
  } catch (error) {
    if (error instanceof Refused || signal?.aborted) throw error;
    setFault(STOPPED);
    throw new Error('The server cannot be reached.', { cause: error });
  }
}

async function* linesOf(response: Response): AsyncGenerator<string> {
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = part.value.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    yield* lines;
  }
  yield unfinished;
}

export interface Loaded<T> {
  data?: T;
  error?: Error;
}

/**
 * Loads again when `key` changes, and after a failure once the server is back. For a new `revision`
 * it does so too, and keeps the old data meanwhile.
 */
export function useLoaded<T>(
  key: string,
  load: (signal: AbortSignal) => Promise<T>,
  revision = 0,
): Loaded<T> {
  const [state, setState] = useState<Loaded<T> & { key?: string }>({});
  const [retries, setRetries] = useState(0);
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    load(signal).then(
      (data) => signal.aborted || setState({ key, data }),
      (error: Error) =>
        signal.aborted || setState((old) => ({ ...(old.key === key && old), key, error })),
    );
    return () => controller.abort();
  }, [key, revision, retries]);
  const isOnline = !connectionFault;
  useEffect(() => void (isOnline && state.error && setRetries(retries + 1)), [isOnline]);
  return state.key === key ? state : {};
}

let refreshes = 0;

/** After a change on the server: makes each `useAnswer` on the screen ask again. */
export function refresh(): void {
  refreshes++;
  redraw();
}

export function useAnswer<Name extends keyof Calls>(
  name: Name,
  request: RequestOf<Name>,
): Loaded<ReplyTo<Name>> {
  return useLoaded(JSON.stringify(request), (signal) => call(name, request, signal), refreshes);
}
