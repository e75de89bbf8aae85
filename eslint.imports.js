// Holds the shape of src/. The usual plugin for import circles leaves out imports of types.
const fs = require('node:fs');
const path = require('node:path');
const { memoize } = require('lodash');
const { preProcessFile } = require('typescript');

const SOURCE = path.join(__dirname, 'src');

/** The parts of `src/`, top first. A part may import only from itself and from later rows. */
const LAYERS = [
  ['front/cli'],
  ['front/workbench'],
  ['front/jest', 'front/web'],
  ['front/page'],
  ['authoring/verify', 'authoring/importer'],
  ['report'],
  ['app'],
  ['engine/pipeline.ts'],
  ['engine/trace', 'engine/approach'],
  ['engine/repair'],
  ['engine/feedback'],
  ['engine/second-round'],
  ['engine/cost'],
  ['engine/judge'],
  ['engine/library'],
  ['engine/compile', 'engine/live'],
  ['engine/spec', 'engine/syntax'],
  ['support'],
  ['bootstrap'],
];

const nameOf = (file) => path.relative(SOURCE, file).split(path.sep).join('/');

const layerOf = memoize((file) => {
  const holds = (part) => `${nameOf(file)}/`.startsWith(`${part}/`);
  return { row: LAYERS.findIndex((row) => row.some(holds)), part: LAYERS.flat().find(holds) };
});

/** The file's imports of other source files, each with its offset in the text. */
function importsIn(file, text = fs.readFileSync(file, 'utf8')) {
  return preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    const target = ['.ts', '.tsx', '/index.ts']
      .map((ending) => path.resolve(path.dirname(file), fileName + ending))
      .find((it) => fileName.startsWith('.') && fs.existsSync(it));
    return target ? [{ target, pos }] : [];
  });
}

const known = new Map();

/** It stays in one part, since a circle through two parts has an import that points up. */
function routeBetween(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from) || layerOf(from).part !== layerOf(to).part) return undefined;
  seen.add(from);
  const savedAt = fs.statSync(from).mtimeMs;
  if (known.get(from)?.savedAt !== savedAt) known.set(from, { savedAt, imports: importsIn(from) });
  for (const { target } of known.get(from).imports) {
    const rest = routeBetween(target, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

/** Makes a rule from a function that says what is wrong with one import, if anything. */
function importRule(faultOf) {
  return {
    create: ({ filename, sourceCode, report }) => ({
      Program() {
        for (const { target, pos } of importsIn(filename, sourceCode.text)) {
          const message = faultOf(filename, target);
          if (message) report({ message, loc: sourceCode.getLocFromIndex(pos) });
        }
      },
    }),
  };
}

exports.rules = {
  'point-down': importRule((file, target) => {
    const [own, other] = [file, target].map(layerOf);
    if (!own.part) return 'Add this folder to LAYERS in eslint.imports.js.';
    if (own.part === other.part || own.row < other.row) return undefined;
    return `${own.part} may not import from ${other.part}. Move the shared code down.`;
  }),
  'no-circles': importRule((file, target) => {
    const route = routeBetween(target, file);
    return route && `This import closes a circle: ${route.map(nameOf).join(' → ')}`;
  }),
};
