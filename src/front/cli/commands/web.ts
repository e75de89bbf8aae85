import { Kata } from '../../../app/kata';
import { UserError } from '../../../support/errors';
import { openWorkbench } from '../../web/server';
import { print, printJson } from '../output';
import { openPage } from '../trace-page';

const MAX_PORT = 65_535;

export async function web(options: {
  port?: string;
  open: boolean;
  json?: boolean;
}): Promise<number> {
  const port = options.port === undefined ? undefined : parsePort(options.port);
  const { url, close } = await openWorkbench(new Kata(), port);
  if (options.json) printJson({ url });
  else if (close) print(`The workbench is at ${url}\nLeave this running. Press Ctrl-C to stop it.`);
  else print(`The workbench is already running at ${url}`);
  if (options.open && !options.json) await openPage(url);
  if (!close) return 0;

  await new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  await close();
  return 0;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new UserError(
    `--port takes a whole number up to ${MAX_PORT}, such as 4000, not "${text}".`,
  );
}
