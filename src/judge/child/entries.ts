import type { Evaluated } from '../../compile/evaluate';
import type { Callable } from '../../spec/spec';

/** Classes that other sites wrap a solution in. */
export const WRAPPER_CLASSES = ['Solution', 'Codec'];

/** Its message is the name that was not found. */
export class MissingEntry extends Error {}

/**
 * Finds `name` in any of the forms that people write, and returns a way to get it for one case.
 * A default export stands in only where the problem has a single entry.
 */
export function findEntry(
  { exports, exposed }: Evaluated,
  name: string,
  isOnlyEntry: boolean,
): () => Callable {
  const defaultExport = member(exports, 'default') ?? exports;
  const named = [member(exports, name), exposed[name], member(defaultExport, name)].find(
    isCallable,
  );
  if (named) return () => named;

  const wrappers = WRAPPER_CLASSES.flatMap((it) => [member(exports, it), exposed[it]]);
  for (const Wrapper of [...wrappers, defaultExport].filter(isCallable)) {
    const staticMethod = member(Wrapper, name);
    if (isCallable(staticMethod)) return () => staticMethod.bind(Wrapper);
    const hasMethod = isCallable(member(Wrapper.prototype, name));
    // An arrow function in a field exists only on instances.
    if (!hasMethod && !new RegExp(`^class[^]*^  ${name} = `, 'm').test(String(Wrapper))) continue;
    return () => {
      const instance = Reflect.construct(Wrapper, []) as Record<string, Callable>;
      return instance[name].bind(instance);
    };
  }
  if (isOnlyEntry && isCallable(defaultExport)) return () => defaultExport;
  throw new MissingEntry(name);
}

function isCallable(value: unknown): value is Callable {
  return typeof value === 'function';
}

function member(holder: unknown, name: string): unknown {
  return holder && Object.hasOwn(holder, name) ? Reflect.get(Object(holder), name) : undefined;
}
