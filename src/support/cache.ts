import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { bundleFolder, packageRoot } from 'interview-kata/bundle';
import { readText } from './decode';
import { isFile, tryToWrite } from './files';

const DIGEST_BYTES = 20;

/**
 * Remembers one value for each slot. A value is used only if it was computed from the same
 * `sources` by the same build of the tool, and is undamaged; deleting any of it is safe.
 */
export async function cached<T>(
  slot: string,
  sources: string[],
  compute: () => Promise<T>,
): Promise<T> {
  const stored = recall<T>(slot, sources);
  if (stored !== undefined) return stored;
  const value = await compute();
  store(slot, sources, value);
  return value;
}

export function recall<T>(slot: string, sources: string[]): T | undefined {
  try {
    const stored = readFileSync(slotFile(slot));
    const payload = stored.subarray(DIGEST_BYTES);
    if (digestOf(sources, payload).equals(stored.subarray(0, DIGEST_BYTES)))
      return deserialize(payload) as T;
  } catch {
    // Absent or unreadable: the same as a miss.
  }
  return undefined;
}

export function store(slot: string, sources: string[], value: unknown): void {
  const payload = serialize(value);
  tryToWrite(slotFile(slot), Buffer.concat([digestOf(sources, payload), payload]));
}

export function forget(slot: string): void {
  if (isFile(slotFile(slot))) store(slot, [], undefined);
}

function slotFile(slot: string): string {
  return path.join(bundleFolder(), 'data', slot);
}

function digestOf(sources: string[], payload: Uint8Array): Buffer {
  return createHash('sha1')
    .update(JSON.stringify([process.versions.v8, sources]))
    .update(payload)
    .digest();
}

/** A hash of these files and values, and of Node's and our packages' versions. */
export function fingerprint(files: string[], ...values: unknown[]): string {
  const setting = [process.version, (versions ??= packageVersions())];
  const hash = createHash('sha256').update(JSON.stringify([setting, values]));
  for (const file of files) {
    const content = readFileSync(file);
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}

let versions: string[] | undefined;

/** The installed version of each package that we depend on. They are not part of the bundle. */
function packageVersions(): string[] {
  const read = (folder: string): { version: string; dependencies: object } =>
    JSON.parse(readText(path.join(folder, 'package.json')));
  return Object.keys(read(packageRoot).dependencies).map((name) => {
    const folders = require.resolve.paths(name)!.map((parent) => path.join(parent, name));
    const folder = folders.find((it) => existsSync(it));
    return folder ? read(folder).version : '';
  });
}
