import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { bundleFolder } from 'interview-kata/bundle';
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
