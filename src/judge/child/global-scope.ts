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
      // Libraries keep their own state under names such as `__core-js_shared__`.
      if (builtInNames.has(name) || /^__.+__$|^Iterator$/.test(name)) continue;
      leaving[name] = Object.getOwnPropertyDescriptor(globalThis, name)!;
      Reflect.deleteProperty(globalThis, name);
    }
    if (active) active.stored = leaving;
    Object.defineProperties(globalThis, this.stored);
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- not an alias: the scope in use
    active = this;
  }
}
