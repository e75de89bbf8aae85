// One copy serves every test file, so that their references share the same few processes.
module.exports = globalThis.requireOutsideSandbox('#bootstrap/judge-process');
