// This folder is plain JavaScript, because it runs before anything has been compiled.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');

// Jest compares real paths, and on Windows only the native call corrects their letter case.
const packageRoot = fs.realpathSync.native(path.resolve(__dirname, '..', '..'));

/**
 * The files under `src/`, by their paths from the package's root, with forward slashes.
 * @returns {string[]}
 */
function sourceFiles(folder = 'src') {
  return fs
    .readdirSync(path.join(packageRoot, folder), { withFileTypes: true })
    .flatMap((entry) => {
      const name = `${folder}/${entry.name}`;
      if (entry.isDirectory()) return sourceFiles(name);
      return /^[\w.-]+\.([jt]sx?|css)$/.test(entry.name) ? name : [];
    });
}

/**
 * Changes whenever a source does. Every command takes it, so it reads no file.
 * @returns {string}
 */
function sourceStamp() {
  const stamps = ['package.json', ...sourceFiles()].map((name) => {
    const { size, mtimeMs, ctimeMs } = fs.statSync(`${packageRoot}/${name}`);
    return `${name} ${size} ${mtimeMs} ${ctimeMs}`;
  });
  return [packageRoot, ...stamps].join('\n');
}

/**
 * A hash of the content of each source folder, such as `src` and `src/engine`.
 * @returns {Record<string, string>}
 */
function sourceVersions() {
  const read = (/** @type {string} */ name) => fs.readFileSync(path.join(packageRoot, name));
  const start = createHash('sha1').update(packageRoot).update(read('package.json'));
  const hashes = new Map();
  for (const name of sourceFiles().sort()) {
    const content = read(name);
    for (let folder = name; (folder = path.posix.dirname(folder)) !== '.';) {
      hashes.set(folder, (hashes.get(folder) ?? start.copy()).update(name).update(content));
    }
  }
  return Object.fromEntries([...hashes].map(([name, it]) => [name, it.digest('hex').slice(0, 16)]));
}

module.exports = { packageRoot, sourceFiles, sourceStamp, sourceVersions };
