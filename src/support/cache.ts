import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { manifest } from '#bootstrap/bundle';
import { packageRoot } from '#bootstrap/sources';
import { readEntry, writeEntry } from '#bootstrap/store';
import { readText } from './decode';
import { isFile } from './files';

/** Remembers one value for each slot, for as long as the `sources` that it came from are the same. */
export interface Cache {
  cached<T>(slot: string, sources: string[], compute: () => Promise<T>): Promise<T>;
  recall<T>(slot: string, sources: string[]): T | undefined;
  store(slot: string, sources: string[], value: unknown): void;
  forget(slot: string): void;
}

/** For values that are made by the code in these folders. A change to any other code keeps them. */
export function cacheFor(...folders: string[]): Cache {
  const fileOf = (slot: string): string => path.join(manifest().cache, 'data', slot);
  const keyOf = (sources: string[]): string =>
    JSON.stringify([process.versions.v8, folders.map((it) => manifest().versions[it]), sources]);

  const cache: Cache = {
    async cached<T>(slot: string, sources: string[], compute: () => Promise<T>) {
      const stored = cache.recall<T>(slot, sources);
      if (stored !== undefined) return stored;
      const value = await compute();
      cache.store(slot, sources, value);
      return value;
    },
    recall(slot, sources) {
      const content = readEntry(fileOf(slot), keyOf(sources));
      return content && deserialize(content);
    },
    store: (slot, sources, value) => writeEntry(fileOf(slot), keyOf(sources), serialize(value)),
    forget(slot) {
      if (isFile(fileOf(slot))) cache.store(slot, [], undefined);
    },
  };
  return cache;
}

export const ENGINE_FOLDERS = ['src/engine', 'src/support', 'src/bootstrap'];

/** For the engine's own work, such as a problem's cases. */
export const engineCache = cacheFor(...ENGINE_FOLDERS);

export const { cached, recall, store, forget } = cacheFor('src');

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
