// Judges attempts against `problems/*/spec.ts`. The tool's own tests have `tests/jest.config.js`.
const { bundleFile } = require('./src/bootstrap/bundle.js');

module.exports = () => require(bundleFile('jest-config')).createConfig();
