// Practice folders name this file in their tsconfig.json. Unlike an import, a reference to types
// makes the compiler follow pnpm's link, so it finds our dependencies beside the real folder.
/// <reference types="./globals.d.ts" />
/// <reference types="./jest-globals.d.ts" />
