// Calls to the server, and whether it can be reached.
import type { Answers, CallName, Refusal, RequestOf, StreamLine } from './contract';
import { Notifier } from './state';

const TOKEN = new URLSearchParams(location.search).get('token');
const STOPPED =
  'The server has stopped. Your text is kept in this browser, and is saved when you run "npm run web" again.';

/** The server's own words for why it did not answer. */
export class Refused extends Error {
  readonly wouldSpoil?: boolean;

  constructor({ error, wouldSpoil }: Refusal) {
    super(error);
    this.wouldSpoil = wouldSpoil;
  }
}

class Connection extends Notifier {
  /** Why no call gets through. */
  fault?: string;

  set(fault?: string): void {
    if (fault === this.fault) return;
    this.fault = fault;
    this.notify();
  }
}

export const connection = new Connection();

interface CallOptions<Answer> {
  signal?: AbortSignal;
  /** For a stream: it is given the answer so far. */
  show?(sofar: Answer): void;
}

export async function call<Name extends CallName>(
  name: Name,
  request: RequestOf<Name>,
  { signal, show }: CallOptions<Answers[Name]> = {},
): Promise<Answers[Name]> {
  try {
    const body = JSON.stringify(request);
    const response = await fetch(`/api/${name}?token=${TOKEN}`, { method: 'POST', body, signal });
    const refusal = response.ok ? undefined : ((await response.json()) as Refusal);
    connection.set(response.status === 401 ? refusal!.error : undefined);
    if (refusal) throw new Refused(refusal);
    return await (show ? readStream(response, show) : response.json());
  } catch (error) {
    if (error instanceof Refused || signal?.aborted) throw error;
    connection.set(STOPPED);
    throw new Error('The server cannot be reached.', { cause: error });
  }
}

async function readStream<Answer>(
  response: Response,
  show: (sofar: Answer) => void,
): Promise<Answer> {
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let unfinished = ''; ;) {
    const { value, done } = await reader.read();
    if (done) throw new Error('The stream ended early.');
    const lines = (unfinished + value).split('\n');
    unfinished = lines.pop()!;
    for (const line of lines.map((text) => JSON.parse(text) as StreamLine<Answer>)) {
      if ('error' in line) throw new Refused(line);
      if ('answer' in line) return line.answer;
      show(line.sofar);
    }
  }
}
