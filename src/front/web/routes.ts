// The page, its script and style, and one route for each call of the contract.
import type { ServerResponse } from 'node:http';
import path from 'node:path';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { build } from 'esbuild';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { NONCE, secureHeaders } from 'hono/secure-headers';
import { packageRoot } from '#bootstrap/sources';
import * as v from 'valibot';
import { WouldSpoil } from '../../app/kata';
import { cached } from '../../support/cache';
import { codeOf, messageOf, UserError } from '../../support/errors';
import {
  type CallName,
  type Refusal,
  REQUESTS,
  type StreamLine,
  STREAMS,
} from '../workbench/contract';
import type { Calls, Caller } from './calls';
import { gate, type ServerEnv } from './gate';
import { withoutCommand } from './result-views';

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

export function routes(calls: Calls, token: string): Hono<ServerEnv> {
  // Begun now, so that it is ready when the browser is. A failure shows when it is asked for.
  const assets = cached('workbench', [], buildAssets);
  assets.catch(() => undefined);

  const app = new Hono<ServerEnv>();
  const tooLarge = { error: `This is too large: the workbench takes up to ${MAX_BODY_MB} MB.` };
  app.use(
    HEADERS,
    gate(token),
    bodyLimit({ maxSize: MAX_BODY_MB * 2 ** 20, onError: (c) => c.json(tooLarge, 413) }),
  );
  app.onError((error, c) => c.json(refusalOf(error), error instanceof UserError ? 400 : 500));

  app.get('/', (c) => c.html(page(token, c.get('secureHeadersNonce')!), 200, UNCACHED));
  for (const [name, type] of Object.entries({ 'main.js': 'javascript', 'style.css': 'css' })) {
    const headers = { ...UNCACHED, 'Content-Type': `text/${type}; charset=utf-8` };
    app.get(`/${name}`, async (c) => c.body((await assets)[name], 200, headers));
  }

  for (const name of Object.keys(REQUESTS) as CallName[]) {
    const call = calls[name] as (request: unknown, caller: Caller<unknown>) => Promise<object>;
    app.post(`/api/${name}`, async (c) => {
      const request = checked(name, await c.req.json().catch(() => undefined));
      const { signal } = c.req.raw;
      if (!STREAMS.some((it) => it === name)) return c.json(await call(request, { signal }));
      const { outgoing } = c.env;
      outgoing.writeHead(200, { 'Content-Type': 'application/x-ndjson' });
      const show = (sofar: unknown): void => sendNow(outgoing, { sofar });
      sendNow(
        outgoing,
        await call(request, { signal, show }).then((answer) => ({ answer }), refusalOf),
      );
      outgoing.end();
      return RESPONSE_ALREADY_SENT;
    });
  }
  return app;
}

const UNCACHED = { 'Cache-Control': 'no-store' };

/** Left to itself, Node would hold a verdict back until the explanations next wait for something. */
function sendNow(outgoing: ServerResponse, line: StreamLine<unknown>): void {
  outgoing.cork();
  outgoing.write(`${JSON.stringify(line)}\n`);
  outgoing.uncork();
}

function checked(name: CallName, body: unknown): unknown {
  const { success, output, issues } = v.safeParse(REQUESTS[name], body);
  if (success) return output;
  throw new UserError(`This is not a valid "${name}" request. ${v.summarize(issues)}`);
}

function refusalOf(error: unknown): Refusal {
  if (error instanceof WouldSpoil) return { error: error.message, wouldSpoil: true };
  if (error instanceof UserError) return { error: withoutCommand(error.message) };
  if (codeOf(error)) return { error: `${messageOf(error)}. Check the permissions and free space.` };
  return { error: `This is a bug in interview-kata: ${(error as Error).stack ?? error}` };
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

async function buildAssets(): Promise<Record<string, string>> {
  const { outputFiles } = await build({
    absWorkingDir: path.join(packageRoot, 'src', 'front', 'workbench'),
    entryPoints: ['main.tsx', 'style.css'],
    outdir: 'unused',
    write: false,
    bundle: true,
    minify: true,
    format: 'esm',
    tsconfigRaw: { compilerOptions: { jsx: 'react-jsx', jsxImportSource: 'preact' } },
    logLevel: 'silent',
  });
  return Object.fromEntries(outputFiles.map((it) => [path.basename(it.path), it.text]));
}
