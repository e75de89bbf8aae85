import { toPlain } from '../live/model';
import type { Drawing, Moment, Picture, TracedCall } from '../spec/picture';
import type { Replay } from './replay';

/** The picture that a spec declares, drawn for every step. Most steps repeat a drawing. */
export interface OwnPicture extends Pick<Picture, 'title' | 'legend'> {
  drawings: Drawing[];
  /** For each step, an index into `drawings`. */
  shown: number[];
}

export function drawOwnPicture(
  picture: Picture,
  replay: Replay,
  input: unknown,
): OwnPicture | undefined {
  const drawn = picture.draw(momentsOf(replay), input);
  if (!drawn) return undefined;
  const indexes = new Map<string, number>();
  const drawings: Drawing[] = [];
  const shown = drawn.map((drawing) => {
    const key = JSON.stringify(drawing);
    if (!indexes.has(key)) indexes.set(key, drawings.push(drawing) - 1);
    return indexes.get(key)!;
  });
  return { title: picture.title, legend: picture.legend, drawings, shown };
}

function momentsOf(replay: Replay): Moment[] {
  const calls: TracedCall[] = [];
  for (const call of replay.calls) {
    const parameters = replay.argumentsOf(call).map(({ name }) => name);
    calls.push({ name: call.name, parent: calls[call.parent ?? -1], parameters });
  }
  return replay.steps.map((step, index) => new ReplayMoment(calls[step.call], replay, index));
}

/** Copying the variables is dear, so it waits until a picture asks for them. */
class ReplayMoment implements Moment {
  constructor(
    readonly call: TracedCall,
    private readonly replay: Replay,
    private readonly index: number,
  ) {}

  get variables(): Moment['variables'] {
    const [heap, copies] = [this.replay.heapAt(this.index), new Map<number, unknown>()];
    const variables: Moment['variables'] = {};
    for (const { name, value } of this.replay.namedAt(this.index))
      variables[name] = toPlain(value, heap, copies);
    return variables;
  }
}
