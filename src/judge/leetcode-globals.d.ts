// Practice folders name this path in their tsconfig.json. The import goes through the package's
// name so that the compiler follows pnpm's link, and finds our dependencies beside the real folder.
import 'interview-kata/globals';
