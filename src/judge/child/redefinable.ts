/**
 * Runs `load` with every property that it defines left configurable. A file is evaluated more than
 * once in this realm, and a getter that it adds to `Array.prototype` could not be defined twice.
 */
export function withRedefinableProperties<T>(load: () => T): T {
  const { defineProperty, defineProperties } = Object;
  Object.defineProperty = (target, key, descriptor) =>
    defineProperty(target, key, { ...descriptor, configurable: true });
  Object.defineProperties = (target, descriptors) => {
    for (const key of Reflect.ownKeys(descriptors)) {
      defineProperty(target, key, { ...descriptors[key], configurable: true });
    }
    return target;
  };
  try {
    return load();
  } finally {
    Object.assign(Object, { defineProperty, defineProperties });
  }
}
