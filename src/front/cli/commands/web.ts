import type { Kata } from '../../../app/kata';
import { UserError } from '../../../support/errors';
import { openWorkbench } from '../../web/server';
import { print, printJson } from '../output';
import { openPage } from '../trace-page';

const MAX_PORT = 65_535;

export async function web(
  kata: Kata,
  options: { port?: string; open: boolean; json?: boolean },
): Promise<void> {
  const port = options.port === undefined ? undefined : parsePort(options.port);
  const { url, close } = await openWorkbench(kata, port);
  if (options.json) printJson({ url });
  else if (close) print(`The workbench is at ${url}\nLeave this running. Press Ctrl-C to stop it.`);
  else print(`The workbench is already running at ${url}`);
  if (options.open && !options.json) await openPage(url);
  if (!close) return;

  await new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  await close();
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new UserError(
    `--port takes a whole number up to ${MAX_PORT}, such as 4000, not "${text}".`,
  );
}
