// The one cache. An entry is a file that begins with a checksum of its key and its content, so a
// stale or damaged one reads as absent, and deleting any of them is safe.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');

const CHECKSUM_BYTES = 20;

/**
 * @param {string} key
 * @param {Uint8Array} content
 */
function checksumOf(key, content) {
  return createHash('sha1').update(key).update(content).digest();
}

/**
 * @param {string} file
 * @param {string} key
 * @returns {Buffer | undefined}
 */
function readEntry(file, key) {
  try {
    const stored = fs.readFileSync(file);
    const content = stored.subarray(CHECKSUM_BYTES);
    return checksumOf(key, content).equals(stored.subarray(0, CHECKSUM_BYTES))
      ? content
      : undefined;
  } catch {
    return undefined;
  }
}

/**
 * An entry only saves time, so a full or read-only disk is no error.
 * @param {string} file
 * @param {string} key
 * @param {Uint8Array} content
 */
function writeEntry(file, key, content) {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, Buffer.concat([checksumOf(key, content), content]));
  } catch {
    // The next command does the work again.
  }
}

module.exports = { checksumOf, readEntry, writeEntry };
