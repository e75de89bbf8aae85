// The hooks that turn a run into steps.
import { isGeneratorObject, isMap, isNativeError, isSet } from 'node:util/types';
import { Camera } from '../live/camera';
import { type HookName, type Hooks, type Scope, type Site, UNSET, valueIn } from '../syntax/hooks';
import {
  type CallStart,
  type Cut,
  MAX_DEPTH,
  MAX_ITEMS,
  MAX_OBJECTS,
  MAX_STEPS,
  type Step,
  type Touch,
} from './recording';

export const TRACE_HOOKS: HookName[] = [
  'enter',
  'return',
  'turn',
  'statement',
  'done',
  'test',
  'head',
  'catch',
  'read',
  'field',
  'write',
  'call',
];

/** Large values make every step dear, so they end the recording sooner. Both count values. */
const MAX_LOOKED = 4_000_000;
const MAX_COPIED = 600_000;
const MAX_TOUCHES = 32;
const MAX_LOG = 20_000;
/** Statements that never reach a `done`, and have no step of another kind. */
const JUMP = /^(break|continue|switch)\b/;

interface OpenCall {
  call: number;
  /** Where it is now. */
  site: number;
  scope: Scope;
  /** What its variables held at its last step. These stay in sight during the calls that it makes. */
  objects: unknown[];
  touches: { on: unknown; site: number; key: unknown; isWrite?: boolean }[];
  /** The fields that it has found null since its last step or call. */
  nulls: [object: unknown, field: string][];
  /** It has had no step yet. */
  isUntold: boolean;
  hasReturned?: boolean;
}

export class Recorder implements Omit<
  Hooks<OpenCall | undefined>,
  'step' | 'create' | 'binary' | 'copy' | 'logging' | 'use'
> {
  /** Off while the file loads, so that a demo at its top level leaves no steps. */
  isOn = false;
  cut?: Cut;
  readonly camera = new Camera({ items: MAX_ITEMS, objects: MAX_OBJECTS });
  private readonly frames: OpenCall[] = [];
  private opens: CallStart[] = [];
  private calls = 0;
  private steps = 0;
  private log = '';
  private logged = 0;
  private isUnwinding = false;
  /** A generator that has just handed over to another one with `yield*`, and so is its caller. */
  private delegator?: OpenCall;

  constructor(
    private readonly sites: Site[],
    private readonly emit: (step: Step) => void,
  ) {}

  print(text: string): void {
    if (!this.isOn || this.logged > MAX_LOG) return;
    this.log += text.slice(0, MAX_LOG - this.logged);
    this.logged += text.length;
    if (this.logged > MAX_LOG) this.log += '\n… (the rest is cut)\n';
  }

  enter(site: number, scope: Scope): OpenCall | undefined {
    if (!this.isOn) return undefined;
    if (this.frames.length >= MAX_DEPTH) this.cut ??= 'depth';
    this.stopIfCut();
    const caller = this.delegator ?? this.frames.at(-1);
    if (caller?.isUntold) this.record('call', caller.site, caller.scope);
    const call = this.calls++;
    const frame = { call, site, scope, objects: [], touches: [], nulls: [], isUntold: true };
    const nulls = caller?.nulls.splice(0).flatMap(([object, field]): [number, string][] => {
      const id = this.camera.idOf(object);
      return id === undefined ? [] : [[id, field]];
    });
    this.opens.push({ site, parent: caller?.call, from: caller?.site, nulls: nulls?.[0] && nulls });
    this.frames.push(frame);
    // A callback of one line, such as a comparator, gets no step for its start, unless it
    // goes on to make a call.
    const { name, line, endLine } = this.sites[site];
    if (name !== '' || endLine > line) this.record('call', site, scope);
    return frame;
  }

  exit(_site: number, frame: OpenCall | undefined): void {
    if (!frame || frame !== this.frames.at(-1)) return;
    if (!frame.hasReturned && !this.cut && !this.isUnwinding) {
      this.record('throw', frame.site, frame.scope);
      this.isUnwinding = true;
    }
    this.frames.pop();
  }

  suspend<T>(frame: OpenCall | undefined, value: T): T {
    if (!frame || frame !== this.frames.at(-1)) return value;
    this.frames.pop();
    if (isGeneratorObject(value)) this.delegator = frame;
    return value;
  }

  resume<T>(frame: OpenCall | undefined, value: T): T {
    if (frame && this.isOn) this.frames.push(frame);
    return value;
  }

  return<T>(site: number, value: T, scope: Scope): T {
    const frame = this.record('return', site, scope, [value]);
    if (frame) frame.hasReturned = true;
    return value;
  }

  turn(site: number, scope: Scope): void {
    this.record('turn', site, scope);
  }

  statement(site: number, scope: Scope): void {
    if (JUMP.test(this.sites[site].text)) this.record('statement', site, scope);
    else this.moveTo(site, scope);
  }

  done(site: number, scope: Scope): void {
    this.record('statement', site, scope);
  }

  test<T>(site: number, value: T, scope: Scope): T {
    // A loop's condition that holds is told by the turn which follows.
    if (!value || this.sites[site].name === 'if')
      this.record('test', site, scope, [Boolean(value)]);
    return value;
  }

  head(site: number, scope: Scope): void {
    this.moveTo(site, scope);
  }

  catch(site: number, error: unknown, scope: Scope): void {
    const frame = this.frames.at(-1);
    if (frame && !this.isUnwinding) this.record('throw', frame.site, frame.scope);
    const message = isNativeError(error) && Object.getOwnPropertyDescriptor(error, 'message');
    this.record('catch', site, scope, [message ? message.value : error]);
  }

  field<T>(_site: number, value: T, on: unknown, key: string): T {
    const nulls = value === null ? this.frames.at(-1)?.nulls : undefined;
    if (nulls && nulls.length < MAX_TOUCHES) nulls.push([on, key]);
    return value;
  }

  read<T>(site: number, value: T, on: unknown, key: unknown): T {
    this.touch({ site, on, key });
    return value;
  }

  write<T>(site: number, value: T, on: unknown, key: unknown): T {
    this.touch({ site, on, key, isWrite: true });
    return value;
  }

  call<T>(site: number, value: T, on: unknown, [key]: unknown[]): T {
    const { name } = this.sites[site];
    if (isMap(on) || isSet(on)) {
      if (/^(get|has|set|add)$/.test(name))
        this.touch({ site, on, key, isWrite: /set|add/.test(name) });
    } else if (/^(at|charAt|charCodeAt|codePointAt)$/.test(name) && typeof key === 'number') {
      const length = typeof on === 'string' || Array.isArray(on) ? on.length : 0;
      this.touch({ site, on, key: name === 'at' && key < 0 ? length + key : key });
    }
    return value;
  }

  private touch(touch: OpenCall['touches'][number]): void {
    const touches = this.frames.at(-1)?.touches;
    if (touches && touches.length < MAX_TOUCHES) touches.push(touch);
  }

  private moveTo(site: number, scope: Scope): OpenCall | undefined {
    this.stopIfCut();
    const frame = this.frames.at(-1);
    if (!frame) return undefined;
    frame.site = site;
    frame.scope = scope;
    return frame;
  }

  /** Every later hook throws too, so the attempt's own `catch` cannot keep the run going. */
  private stopIfCut(): void {
    if (this.cut && this.isOn) throw new Error('The trace is cut here.');
  }

  private record(
    event: Step['event'],
    site: number,
    scope: Scope,
    result: unknown[] = [],
  ): OpenCall | undefined {
    const { camera } = this;
    if (this.steps >= MAX_STEPS) this.cut ??= 'steps';
    if (camera.looked > MAX_LOOKED || camera.copied > MAX_COPIED) this.cut ??= 'size';
    const frame = this.moveTo(site, scope);
    if (!frame || !this.isOn) return undefined;
    this.steps++;
    frame.isUntold = false;
    frame.nulls.length = 0;
    this.isUnwinding = false;
    this.delegator = undefined;

    const { variables, line } = this.sites[site];
    const shown: number[] = [];
    const roots: unknown[] = [];
    frame.objects = [];
    for (let at = 0; at < variables.length; at++) {
      const value = valueIn(scope, at);
      if (value === UNSET || typeof value === 'function') continue;
      shown.push(at);
      roots.push(value);
      if (typeof value === 'object') frame.objects.push(value);
    }
    if (result.length > 0) roots.push(result[0]);
    const inCallers = this.frames.map(({ objects }) => objects);
    const { values, changes } = camera.shoot(roots, inCallers);

    const step: Step = { event, site, line, call: frame.call, values: {} };
    for (let index = 0; index < shown.length; index++) step.values[shown[index]] = values[index];
    if (result.length > 0) step.result = values[shown.length];
    if (changes.length > 0) step.changes = changes;
    if (this.opens.length > 0) step.opens = this.opens.splice(0);
    if (frame.touches.length > 0) step.touches = this.takeTouches(frame);
    if (this.log !== '') [step.log, this.log] = [this.log, ''];
    this.emit(step);
    return frame;
  }

  private takeTouches({ touches }: OpenCall): Touch[] {
    return touches.splice(0).flatMap(({ site, on, key, isWrite }): Touch[] => {
      const known = this.camera.known(key);
      const target = typeof on === 'string' ? this.sites[site].parts[0] : this.camera.idOf(on);
      if (target === undefined || known === undefined) return [];
      return [{ on: target, key: known, isWrite }];
    });
  }
}
