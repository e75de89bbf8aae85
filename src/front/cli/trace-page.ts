// Saves and opens a trace's page, for `kata trace` and for watch.
import path from 'node:path';
import type { Kata } from '../../app/kata';
import type { Traced } from '../../app/one-input';
import { renderTracePage } from '../../report/trace-page';
import { writeAtomically } from '../../support/files';

/** Returns where the page is. */
export async function writePage(
  { root }: Kata,
  name: string,
  { trace, result }: Pick<Traced, 'trace' | 'result'>,
  target?: string,
): Promise<string> {
  const file = target ?? path.join(root, '.cache', 'traces', `${name}.html`);
  writeAtomically(file, await renderTracePage(trace, root, result));
  return file;
}

export async function openPage(file: string): Promise<void> {
  const { default: open } = await import('open');
  // Where there is no browser, the path has been printed.
  (await open(file)).on('error', () => undefined);
}
