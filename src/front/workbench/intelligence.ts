// Completion, hover and type errors, which the server's TypeScript answers.
import { autocompletion, type CompletionSource } from '@codemirror/autocomplete';
import { linter } from '@codemirror/lint';
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import type { TypeFact, TypeQuestion } from '../web/type-service';
import { call } from './api';
import type { WorkingCopy } from './working-copy';

const ICONS: Record<string, string> = { var: 'variable', let: 'variable', const: 'constant' };

export function intelligence(copy: WorkingCopy, { completes }: { completes: boolean }): Extension {
  const ask = (
    { doc }: EditorState,
    ask: TypeQuestion['ask'],
    offset = 0,
    name?: string,
  ): Promise<TypeFact[]> =>
    call('types', { ...copy.subject, text: String(doc), ask, offset, name }).catch(() => []);

  const errors = linter(async ({ state }) =>
    (await ask(state, 'errors')).map(({ from, to, text }) => ({
      from,
      to,
      message: text,
      severity: 'error',
    })),
  );
  const hover = hoverTooltip(async ({ state }, offset) => {
    const [fact] = await ask(state, 'hover', offset);
    if (!fact) return null;
    return { pos: fact.from, end: fact.to, create: () => ({ dom: describe(fact) }) };
  });
  const complete: CompletionSource = async (context) => {
    const { state, pos, explicit } = context;
    const word = context.matchBefore(/[\w$]*/)!;
    const isAfterDot = /[^\d.]\.$|[a-z_]\d+\.$/i.test(
      state.sliceDoc(state.doc.lineAt(pos).from, word.from),
    );
    if (!explicit && !isAfterDot && !/^\D/.test(word.text)) return null;
    const options = (await ask(state, 'completions', pos)).map(({ text, kind = '', rank = 0 }) => ({
      label: text,
      type: ICONS[kind] ?? kind,
      boost: Math.max(-99, -rank),
      info: async () => {
        const [fact] = await ask(state, 'hover', pos, text);
        return fact ? describe(fact) : null;
      },
    }));
    return { from: word.from, options, validFor: /^[\w$]*$/ };
  };
  // With no source, even the editor's own completion of words is off.
  if (!completes) return [errors, autocompletion({ override: [] })];
  return [errors, hover, autocompletion({ override: [complete] })];
}

function describe({ text, detail }: TypeFact): HTMLElement {
  const part = (tag: string, textContent = ''): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const box = Object.assign(part('div'), { className: 'type-fact' });
  box.append(part('code', text), detail ? part('p', detail) : '');
  return box;
}
