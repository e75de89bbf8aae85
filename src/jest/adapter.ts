// Runs inside Jest's sandbox before each spec, and registers one test for each named case.
import { HANDOVER, type JudgedFile } from './handover';

declare const describe: (name: string, body: () => void) => void;
declare const test: typeof describe;

for (const { title, cases } of Reflect.get(globalThis, HANDOVER) as JudgedFile[]) {
  describe(title, () => {
    for (const { name, failure } of cases) {
      test(name, () => {
        // The stack would show only our own frames.
        if (failure) throw Object.assign(new Error(failure), { stack: failure });
      });
    }
  });
}
