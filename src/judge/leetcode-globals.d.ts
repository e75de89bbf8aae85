// Practice folders name this path in their tsconfig.json. Unlike an import, a reference to types
// makes the compiler follow pnpm's link, so it finds our dependencies beside the real folder.
/// <reference types="../../entries/globals.d.ts" />
/// <reference types="../../entries/jest-globals.d.ts" />
