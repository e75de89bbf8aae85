// What the judge found, beside the lines that it is about. The marks move with the text.
import { type Extension, RangeSet, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, EditorView, gutter, GutterMarker } from '@codemirror/view';
import { COUNT } from './growth';
import type { LastRun } from './judging';

export const showLastRun = StateEffect.define<LastRun>();

class MarginMark extends GutterMarker {
  constructor(private readonly looks: Record<string, string>) {
    super();
  }

  override toDOM(): Node {
    return Object.assign(document.createElement('div'), this.looks);
  }
}

type MarginMarks = Record<'flags' | 'bars', RangeSet<GutterMarker>> & {
  tints: RangeSet<Decoration>;
};

function marksOf(lastRun: LastRun, doc: Text): MarginMarks {
  // Lines mean nothing in other code than that which was judged.
  const { run = [], submit }: LastRun = lastRun.text === String(doc) ? lastRun : {};
  const start = (line: number): number => doc.line(Math.min(line, doc.lines)).from;
  const error = [...run, submit?.failure].find((it) => it?.line);
  const notes = [
    ...(error ? [{ kind: 'error', lines: [error.line!], text: error.message }] : []),
    ...(submit?.notes ?? []),
  ];
  // One mark for a line, however many notes it has: a second would slip to the line below.
  const placed = [...new Set(notes.flatMap(({ lines }) => lines))].map((line) => {
    const own = notes.filter(({ lines }) => lines.includes(line));
    return { kind: own[0].kind, title: own.map(({ text }) => text).join('\n\n'), at: start(line) };
  });
  const flags = placed.map(({ kind, title, at }) =>
    new MarginMark({ className: `flag ${kind}`, textContent: '●', title }).range(at),
  );
  const tints = placed.map(({ kind, at }) => Decoration.line({ class: `noted ${kind}` }).range(at));

  const costs = submit?.growth?.lines ?? [];
  const most = Math.max(...costs.map(({ steps }) => steps));
  const bars = costs.map(({ line, steps }) => {
    const [textContent, title] = [COUNT.format(steps), `${steps.toLocaleString('en')} steps`];
    const style = `--share: ${(100 * steps) / most}%`;
    return new MarginMark({ className: 'cost', textContent, title, style }).range(start(line));
  });
  return {
    flags: RangeSet.of(flags, true),
    bars: RangeSet.of(bars, true),
    tints: RangeSet.of(tints, true),
  };
}

const marks = StateField.define({
  create: ({ doc }) => marksOf({}, doc),
  update({ flags, bars, tints }, { effects, changes, newDoc }) {
    const shown = effects.find((it) => it.is(showLastRun));
    if (shown) return marksOf(shown.value, newDoc);
    return { flags: flags.map(changes), bars: bars.map(changes), tints: tints.map(changes) };
  },
  provide: (field) => EditorView.decorations.from(field, ({ tints }) => tints),
});

export const margin: Extension = [
  marks,
  gutter({ markers: ({ state }) => state.field(marks).bars }),
  gutter({ class: 'flags', markers: ({ state }) => state.field(marks).flags }),
];
