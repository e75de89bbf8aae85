// Nearly every test file parses code. One copy of the parser serves them all, and stays compiled.
module.exports = globalThis.requireOutsideSandbox('@babel/parser');
