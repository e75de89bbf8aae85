// The page, its script and style, and one route for each call: a POST to /api/<name>.
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { NONCE, secureHeaders } from 'hono/secure-headers';
import { WouldSpoil } from '../../app/kata';
import { bundlePage } from '../../report/trace-page';
import { errorText, UserError } from '../../support/errors';
import type { Services } from './call';
import { gate, type ServerEnv } from './gate';
import { PROBLEM_CALLS } from './problem-calls';
import { withoutCommand } from './result-views';
import { STUDY_CALLS } from './study-calls';

/** The page takes the types of its requests and answers from here. */
export const CALLS = { ...STUDY_CALLS, ...PROBLEM_CALLS };

export interface Refusal {
  error: string;
  /** The error is a question. Ask it, and call again with `spoil` if the learner agrees. */
  wouldSpoil?: boolean;
}

const MAX_BODY_MB = 4;

const HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    // CodeMirror writes its own style sheet.
    styleSrc: ["'self'", NONCE],
    // The browser styles text itself when a selection is typed over.
    styleSrcAttr: ["'unsafe-inline'"],
    imgSrc: ['data:'],
    connectSrc: ["'self'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
  referrerPolicy: 'same-origin',
  strictTransportSecurity: false,
});

export function routes(services: Services, token: string): Hono<ServerEnv> {
  // Begun now, so that it is ready when the browser is. A failure shows when it is asked for.
  const assets = bundlePage('workbench');
  assets.catch(() => undefined);

  const app = new Hono<ServerEnv>();
  const tooLarge = { error: `This is too large: the workbench takes up to ${MAX_BODY_MB} MB.` };
  app.use(
    HEADERS,
    gate(token),
    bodyLimit({ maxSize: MAX_BODY_MB * 2 ** 20, onError: (c) => c.json(tooLarge, 413) }),
  );
  app.onError((error, c) => finish(c, refusalOf(error), error instanceof UserError ? 400 : 500));

  app.get('/', (c) => {
    // The plan needs every problem, so they are read while the browser waits for the script.
    c.env.outgoing.once('finish', () => services.kata.overview().catch(() => undefined));
    return c.body(page(token, c.get('secureHeadersNonce')!), 200, headersOf('html'));
  });
  app.get('/main.js', async (c) => c.body((await assets).script, 200, headersOf('javascript')));
  app.get('/style.css', async (c) => c.body((await assets).style, 200, headersOf('css')));

  for (const [name, call] of Object.entries(CALLS)) {
    app.post(`/api/${name}`, async (c) => {
      const request = await c.req.json().catch(() => undefined);
      const show = (sofar: unknown): void => sendLine(c, sofar);
      return finish(c, await call(request, services, { signal: c.req.raw.signal, show }), 200);
    });
  }
  return app;
}

function headersOf(type: string): Record<string, string> {
  return { 'Cache-Control': 'no-store', 'Content-Type': `text/${type}; charset=utf-8` };
}

/** An answer is lines of JSON. Each is the answer so far, and the last is the whole of it. */
function sendLine({ env: { outgoing } }: Context<ServerEnv>, sofar: unknown): void {
  if (!outgoing.headersSent) outgoing.writeHead(200, { 'Content-Type': 'application/x-ndjson' });
  // Left to itself, Node would hold a verdict back until the explanations next wait for something.
  outgoing.cork();
  outgoing.write(`${JSON.stringify(sofar)}\n`);
  outgoing.uncork();
}

function finish(c: Context<ServerEnv>, answer: unknown, status: 200 | 400 | 500): Response {
  if (!c.env.outgoing.headersSent) return c.json(answer ?? null, status);
  c.env.outgoing.end(JSON.stringify(answer));
  return RESPONSE_ALREADY_SENT;
}

function refusalOf(error: unknown): Refusal {
  if (error instanceof WouldSpoil) return { error: error.message, wouldSpoil: true };
  return { error: withoutCommand(errorText(error)) };
}

function page(token: string, nonce: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>interview-kata</title>
<link rel="icon" href="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'><rect width='16' height='16' rx='4' fill='%236039c9'/><path d='m4 8.5 3 3 5-7' fill='none' stroke='white' stroke-width='2'/></svg>">
<link rel="stylesheet" href="/style.css?token=${token}">
<script type="module" src="/main.js?token=${token}" nonce="${nonce}"></script>
<div id="workbench"></div>
</html>
`;
}
