import memoize from 'lodash/memoize';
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
  const drawings: Drawing[] = [];
  const indexOf = memoize((drawing: Drawing) => drawings.push(drawing) - 1, JSON.stringify);
  const shown = picture.draw(momentsOf(replay), input)?.map((it) => indexOf(it));
  return shown && { title: picture.title, legend: picture.legend, drawings, shown };
}

function momentsOf(replay: Replay): Moment[] {
  const calls: TracedCall[] = [];
  for (const { name, parent, args } of replay.calls)
    calls.push({ name, parent: calls[parent ?? -1], parameters: args.map((it) => it.name) });
  return replay.steps.map(({ call }, index) => ({
    call: calls[call],
    // Copying the variables is dear, so it waits until a picture asks for them.
    get variables() {
      const [heap, copies] = [replay.heapAt(index), new Map<number, unknown>()];
      const named = replay.namedAt(index);
      return Object.fromEntries(named.map((it) => [it.name, toPlain(it.value, heap, copies)]));
    },
  }));
}
