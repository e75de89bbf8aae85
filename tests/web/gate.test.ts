import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:http';
import { CALLS, routes } from '../../src/front/web/routes';
import { openWorkbench } from '../../src/front/web/server';
import { KATA } from '../support/practice-folder';
import { Served } from './served';

describe('the gate', () => {
  test('every route refuses a wrong token, Host or Origin, and none sends a CORS header', async () => {
    const served = await Served.with();
    const { search, port, origin } = served.url;
    const all = routes({} as never, 'unused').routes.filter(({ method }) => method !== 'ALL');
    expect(all.length).toBe(Object.keys(CALLS).length + 3);

    const others = [
      { method: 'OPTIONS', path: '/api/save' },
      { method: 'GET', path: '/nothing' },
    ];
    const intruders: [string, object, number][] = [
      ['', {}, 401],
      ['?token=', {}, 401],
      [`${search.slice(0, -1)}x`, { origin }, 401],
      [search, { host: `rebound.example:${port}` }, 403],
      [search, { host: '127.0.0.1:1' }, 403],
      [search, { origin: 'https://other.example' }, 403],
      [search, { origin: 'http://127.0.0.1:1' }, 403],
      [search, { origin: 'null' }, 403],
    ];
    for (const { method, path } of [...all, ...others]) {
      for (const [query, headers, status] of intruders) {
        const answer = await served.send(method, path + query, { headers });
        expect([path, headers, answer.status]).toEqual([path, headers, status]);
        expect(Object.keys(answer.headers).join()).not.toContain('access-control');
      }
    }
    for (const { method, path } of all) {
      // With no body, a call is let in and then refused as malformed.
      const { status } = await served.send(method, path + search, { headers: { origin } });
      expect([path, status]).toEqual([path, method === 'GET' ? 200 : 400]);
    }
    expect(served.has('solutions')).toBe(false);
  });

  test('the page may load only its own script, and may not be framed', async () => {
    const served = await Served.with();
    const { headers } = await served.send('GET', `/${served.url.search}`);
    const policy = String(headers['content-security-policy']);
    expect(policy.split('; ')).toEqual(
      expect.arrayContaining(["default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"]),
    );
    expect(policy.split('; ').filter((it) => it.includes('unsafe'))).toEqual([
      "style-src-attr 'unsafe-inline'",
    ]);
    expect(headers['set-cookie']).toBeUndefined();
  });

  test.each([
    ['read', { problem: '../package.json', language: 'ts' }, 'problem'],
    ['read', { problem: 52, language: 'ts', file: 'package.json' }, 'file'],
    ['open', { problem: 52, language: '/../x' }, 'language'],
    ['save', { problem: 52, language: 'ts', base: '' }, 'text'],
    ['problem', { problem: 99_999 }, '99999'],
    ['lesson', { name: '../README' }, 'not one of these'],
  ])('%s refuses %j', async (name, request, named) => {
    const served = await Served.with();
    expect((await served.call(name, request)).error).toContain(named);
    expect(served.has('solutions')).toBe(false);
  });

  test('a body past the limit is refused before it is read', async () => {
    const served = await Served.with();
    const headers = { 'content-length': String(5 * 2 ** 20) };
    const { status, body } = await served.send('POST', `/api/save${served.url.search}`, {
      headers,
    });
    expect([status, body]).toEqual([413, expect.stringContaining('up to 4 MB')]);
  });
});

describe('starting', () => {
  test('a second start gives the link of the first, and a restart keeps it', async () => {
    const served = await Served.with();
    const { href } = served.url;
    expect(href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{48}$/);
    expect(await openWorkbench(served.api)).toEqual({ url: href });
    await served.stop();
    expect((await served.start()).url.href).toBe(href);
    expect((await Served.with()).url.search).not.toBe(served.url.search);
    if (process.platform !== 'win32') {
      expect(statSync(served.path('.cache/web.json')).mode & 0o77).toBe(0);
    }
  });

  test('a port in use is named if it was asked for, and otherwise left alone', async () => {
    const served = await Served.with();
    const { port, search } = served.url;
    await served.stop();
    const other = createServer((_, answer) => answer.writeHead(404).end());
    await once(other.listen(Number(port), '127.0.0.1'), 'listening');
    try {
      await expect(openWorkbench(served.api, Number(port))).rejects.toThrow(
        `Port ${port} is in use`,
      );
      await served.start();
      expect(served.url.port).not.toBe(port);
      expect(served.url.search).not.toBe(search);
    } finally {
      other.close().closeAllConnections();
    }
  });

  test('kata web --json prints the link and goes on serving', async () => {
    const folder = new Served();
    const child = spawn(process.execPath, [KATA, 'web', '--json'], { env: folder.env });
    try {
      const { url } = JSON.parse(String((await once(child.stdout, 'data'))[0]));
      expect((await fetch(url)).status).toBe(200);
      const again = await folder.kata(['web', '--no-open']);
      expect([again.status, again.stdout]).toEqual([
        0,
        `The workbench is already running at ${url}\n`,
      ]);
    } finally {
      child.kill();
      await once(child, 'close');
    }
  });
});
