// One server for each practice folder. It comes back on the same port with the same token, so that
// a page that was left open can save what it holds.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { getRequestListener } from '@hono/node-server';
import * as v from 'valibot';
import type { Kata } from '../../app/kata';
import { codeOf, UserError } from '../../support/errors';
import { withLock } from '../../support/files';
import { ADDRESS } from './gate';
import { routes } from './routes';
import { Runs } from './runs';
import { TypeService } from './type-service';

export interface Workbench {
  url: string;
  /** Absent where another process is the one that serves it. */
  close?(): Promise<void>;
}

const SAVED_LINK = v.object({
  port: v.number(),
  token: v.pipe(v.string(), v.regex(/^[0-9a-f]{48}$/)),
  pid: v.number(),
});
type SavedLink = v.InferOutput<typeof SAVED_LINK>;

const PATIENCE_MS = 3000;

export function openWorkbench(kata: Kata, port?: number): Promise<Workbench> {
  const file = path.join(kata.root, '.cache', 'web.json');
  return withLock(file, async () => {
    const last = readLink(file);
    if (last && (await isServing(last))) return { url: urlOf(last) };

    const server = await listen(port ?? last?.port ?? 0).catch((error: unknown) => {
      if (port === undefined) return listen(0);
      const why = codeOf(error) === 'EADDRINUSE' ? 'is in use' : `is closed (${codeOf(error)})`;
      throw new UserError(`Port ${port} ${why}. Choose another, or leave out --port.`);
    });
    const { port: own } = server.address() as AddressInfo;
    const token = own === last?.port ? last.token : randomBytes(24).toString('hex');
    const link = { port: own, token, pid: process.pid };
    try {
      fs.rmSync(file, { force: true });
      fs.writeFileSync(file, JSON.stringify(link), { mode: 0o600 });
    } catch (error) {
      server.close();
      throw error;
    }
    return { url: urlOf(link), close: await serve(server, kata, token) };
  });
}

/** Gives what stops it. */
async function serve(server: Server, kata: Kata, token: string): Promise<() => Promise<void>> {
  const [runs, types] = [new Runs(), new TypeService()];
  const app = routes({ kata, texts: await kata.texts(), runs, types }, token);
  server.on('request', getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  return async () => {
    server.close().closeAllConnections();
    types.close();
    await runs.close();
  };
}

async function listen(port: number): Promise<Server> {
  const server = createServer().listen(port, ADDRESS);
  await once(server, 'listening');
  return server;
}

function urlOf({ port, token }: SavedLink, route = ''): string {
  return `http://${ADDRESS}:${port}/${route}?token=${token}`;
}

function readLink(file: string): SavedLink | undefined {
  try {
    return v.parse(SAVED_LINK, JSON.parse(fs.readFileSync(file, 'utf8')));
  } catch {
    return undefined;
  }
}

async function isServing(link: SavedLink): Promise<boolean> {
  try {
    // This throws if the process has ended. Whatever has its port now is not shown the token.
    process.kill(link.pid, 0);
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const answer = await fetch(urlOf(link, 'api/status'), { method: 'POST', body: '{}', signal });
    return answer.ok;
  } catch {
    return false;
  }
}
