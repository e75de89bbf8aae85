// What the judge found, beside the lines that it is about. The marks move with the text.
import { type Extension, RangeSet, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, EditorView, gutter, GutterMarker } from '@codemirror/view';
import type { GrowthView, NoteView } from './contract';

export interface Findings {
  notes: NoteView[];
  costs: GrowthView['lines'];
}

export const showFindings = StateEffect.define<Findings>();

class Mark extends GutterMarker {
  constructor(
    private readonly looks: Pick<HTMLElement, 'className' | 'textContent' | 'title'>,
    private readonly share?: number,
  ) {
    super();
  }

  override toDOM(): Node {
    const element = Object.assign(document.createElement('div'), this.looks);
    if (this.share) element.style.setProperty('--share', `${100 * this.share}%`);
    return element;
  }
}

const COUNT = new Intl.NumberFormat('en', { notation: 'compact' });

interface Marks {
  flags: RangeSet<GutterMarker>;
  bars: RangeSet<GutterMarker>;
  tints: RangeSet<Decoration>;
}

function marksOf({ notes, costs }: Findings, doc: Text): Marks {
  const start = (line: number): number => doc.line(Math.min(line, doc.lines)).from;
  // One mark for a line, however many notes it has: a second would slip to the line below.
  const placed = [...new Set(notes.flatMap(({ lines }) => lines))].map((line) => {
    const own = notes.filter(({ lines }) => lines.includes(line));
    return { kind: own[0].kind, text: own.map(({ text }) => text).join('\n\n'), at: start(line) };
  });
  const most = Math.max(...costs.map(({ steps }) => steps));
  const flags = placed.map(({ kind, text, at }) =>
    new Mark({ className: `flag ${kind}`, textContent: '●', title: text }).range(at),
  );
  const bars = costs.map(({ line, steps }) => {
    const title = `${steps.toLocaleString('en')} steps`;
    const looks = { className: 'cost', textContent: COUNT.format(steps), title };
    return new Mark(looks, steps / most).range(start(line));
  });
  const tints = placed.map(({ kind, at }) => Decoration.line({ class: `noted ${kind}` }).range(at));
  return {
    flags: RangeSet.of<GutterMarker>(flags, true),
    bars: RangeSet.of<GutterMarker>(bars, true),
    tints: Decoration.set(tints, true),
  };
}

const marks = StateField.define({
  create: ({ doc }) => marksOf({ notes: [], costs: [] }, doc),
  update({ flags, bars, tints }, { effects, changes, newDoc }) {
    const shown = effects.find((it) => it.is(showFindings));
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
