import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { bundleFolder, packageRoot } from 'interview-kata/bundle';
import { readText } from '../support/decode';
import { tryToWrite } from '../support/files';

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
  const file = path.join(bundleFolder(), 'data', slot);
  const digestOf = (payload: Uint8Array): Buffer =>
    createHash('sha1')
      .update(JSON.stringify([process.versions.v8, sources]))
      .update(payload)
      .digest();

  try {
    const stored = readFileSync(file);
    const payload = stored.subarray(DIGEST_BYTES);
    if (digestOf(payload).equals(stored.subarray(0, DIGEST_BYTES)))
      return deserialize(payload) as T;
  } catch {
    // Absent or unreadable: the same as a miss.
  }
  const value = await compute();
  const payload = serialize(value);
  tryToWrite(file, Buffer.concat([digestOf(payload), payload]));
  return value;
}

/** The installed version of each package that we depend on. They are not part of the bundle. */
export function packageVersions(): string[] {
  const read = (folder: string): { version: string; dependencies: object } =>
    JSON.parse(readText(path.join(folder, 'package.json')));
  return Object.keys(read(packageRoot).dependencies).map((name) => {
    const folders = require.resolve.paths(name)!.map((parent) => path.join(parent, name));
    const folder = folders.find((it) => existsSync(it));
    return folder ? read(folder).version : '';
  });
}
