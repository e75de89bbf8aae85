// The attempt shares its realm with the harness and with other copies of itself. This keeps them apart.
const { get, defineProperty, deleteProperty, ownKeys, getOwnPropertyDescriptor } = Reflect;

interface Slot {
  owner: object;
  key: PropertyKey;
  /** `undefined` where the property must be absent. */
  original: unknown;
  patch?: unknown;
}

/** Lets an attempt replace built-ins, and puts the real ones back whenever the harness runs. */
export class BuiltIns {
  private readonly slots: Slot[] = [];
  private readonly patched: Slot[] = [];
  private readonly keyCounts: [owner: object, count: number][];
  private calls = 0;

  constructor() {
    const classes = [Object, Array, String, Number, Map, Set, Function, RegExp];
    const iterators = [[], new Map(), new Set()].map(
      (it) => Object.getPrototypeOf(it.values()) as object,
    );
    const owners = [
      ...classes,
      ...classes.map((it) => it.prototype as object),
      ...iterators,
      JSON,
      Math,
      Reflect,
      Atomics,
    ];
    for (const owner of owners) {
      for (const key of ownKeys(owner)) {
        const original: unknown = getOwnPropertyDescriptor(owner, key)!.value;
        if (typeof original === 'function') this.slots.push({ owner, key, original });
      }
    }
    this.keyCounts = owners.map((owner) => [owner, ownKeys(owner).length]);
    // The one addition that changes how an answer is written.
    for (const owner of [Object.prototype, Array.prototype]) {
      this.slots.push({ owner, key: 'toJSON', original: undefined });
    }
  }

  /** For a file that is about to be loaded. */
  watchClosely(): void {
    this.calls = 0;
  }

  /** Whether no file has replaced a built-in or added one. */
  areUntouched(): boolean {
    this.watchClosely();
    this.lend(() => undefined);
    const hasNoMore = this.keyCounts.every(([owner, count]) => ownKeys(owner).length === count);
    return hasNoMore && this.patched.length === 0;
  }

  // No array methods or iterators from here on: they may be the attempt's.
  lend<T>(call: () => T): T {
    for (let i = 0; i < this.patched.length; i++) put(this.patched[i], this.patched[i].patch);
    try {
      return call();
    } finally {
      this.takeBack();
    }
  }

  private takeBack(): void {
    const { slots, patched } = this;
    // Patches are nearly always made at once, so a full look gets rarer as the calls go on.
    const isPowerOfTwo = (++this.calls & (this.calls - 1)) === 0;
    if (!isPowerOfTwo && patched.length === 0 && !('toJSON' in slots)) return;
    patched.length = 0;
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i];
      slot.patch = get(slot.owner, slot.key);
      if (slot.patch === slot.original) continue;
      patched[patched.length] = slot;
      put(slot, slot.original);
    }
  }
}

function put({ owner, key }: Slot, value: unknown): void {
  if (value === undefined) return void deleteProperty(owner, key);
  defineProperty(owner, key, {
    __proto__: null,
    value,
    writable: true,
    configurable: true,
  } as object);
}

let builtInNames: Set<string> | undefined;
let active: GlobalScope | undefined;

/**
 * The globals that one copy of a file has made, such as a sloppy `count = 0`. They are put away
 * while another copy runs, so that two copies share no state.
 */
export class GlobalScope {
  private stored: PropertyDescriptorMap = {};

  enter(): void {
    if (active === this) return;
    builtInNames ??= new Set(Object.getOwnPropertyNames(globalThis));
    const leaving: PropertyDescriptorMap = {};
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      // Libraries keep their own state under names such as `__core-js_shared__`. So do probes.
      if (builtInNames.has(name) || /^__.+__$|^__kata|^Iterator$/.test(name)) continue;
      leaving[name] = Object.getOwnPropertyDescriptor(globalThis, name)!;
      Reflect.deleteProperty(globalThis, name);
    }
    if (active) active.stored = leaving;
    Object.defineProperties(globalThis, this.stored);
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- not an alias: the scope in use
    active = this;
  }
}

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
