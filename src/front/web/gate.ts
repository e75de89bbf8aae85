// The workbench runs code, so it lets in only its own page. Every request passes here first.
import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';

export type ServerEnv = { Bindings: HttpBindings };

export const ADDRESS = '127.0.0.1';

/**
 * The token stops other programs and sites, the Host a name that was pointed at this computer, and
 * the Origin a page that has somehow learned the token. There is no cookie, because a browser would
 * send it to every other port too.
 */
export function gate(token: string): MiddlewareHandler<ServerEnv> {
  return async ({ req, env, json }, next) => {
    const port = env.incoming.socket.localPort;
    const ownHosts = [ADDRESS, 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
    const [host = '', origin] = [req.header('host'), req.header('origin')];
    if (!ownHosts.includes(host) || (origin !== undefined && origin !== `http://${host}`)) {
      return json({ error: 'The workbench answers only its own page.' }, 403);
    }
    if (!(await timingSafeEqual(req.query('token') ?? '', token))) {
      return json(
        { error: 'This link is not valid. Open the one that "npm run web" prints.' },
        401,
      );
    }
    return next();
  };
}
