import { acceptCompletion } from '@codemirror/autocomplete';
import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { syntaxHighlighting } from '@codemirror/language';
import { type ChangeSpec, Compartment } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { vim } from '@replit/codemirror-vim';
import { basicSetup } from 'codemirror';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Draft } from './draft';
import { intelligence } from './intelligence';
import type { Judged } from './judging';
import { margin, showJudged } from './margin';
import { recall, remember } from './state';

const options = new Compartment();

const BASICS = [
  margin,
  basicSetup,
  syntaxHighlighting(classHighlighter),
  EditorView.lineWrapping,
  EditorView.cspNonce.of(document.querySelector('script')!.nonce!),
  EditorView.contentAttributes.of({ 'aria-label': 'Your code', tabindex: '0' }),
  keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab]),
];

/** The page has one editor at a time. */
let editor: EditorView;

export function Editor(props: {
  draft: Draft;
  judged: Judged;
  usesVim: boolean;
  completes: boolean;
}): JSX.Element {
  const { draft, judged, usesVim, completes } = props;
  const { language } = draft.file;
  const parent = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const key = `cursor:${draft.problem}`;
    const anchor = Math.min(recall(sessionStorage, key) ?? 0, draft.text.length);
    const onUpdate = EditorView.updateListener.of(({ docChanged, state }) => {
      remember(sessionStorage, key, state.selection.main.head);
      if (docChanged && String(state.doc) !== draft.text) draft.edit(String(state.doc));
    });
    const own = (editor = new EditorView({
      parent: parent.current!,
      doc: draft.text,
      selection: { anchor },
      scrollTo: EditorView.scrollIntoView(anchor, { y: 'center' }),
      // Vim's keys must come before the others.
      extensions: [options.of([]), BASICS, onUpdate],
    }));
    own.focus();
    draft.show = (text) => {
      const shown = String(own.state.doc);
      if (shown !== text) own.dispatch({ changes: changeBetween(shown, text) });
    };
    return () => {
      draft.show = undefined;
      own.destroy();
    };
  }, [draft]);

  useLayoutEffect(() => {
    const effects = options.reconfigure([
      usesVim ? vim({ status: true }) : [],
      javascript({ typescript: language === 'ts' }),
      intelligence(draft, { completes }),
    ]);
    editor.dispatch({ effects });
  }, [draft, usesVim, completes, language]);

  useLayoutEffect(() => editor.dispatch({ effects: showJudged.of(judged) }), [judged]);

  return <div class="editor" ref={parent} />;
}

export function goToLine(line: number): void {
  const { doc } = editor.state;
  const { from, text } = doc.line(Math.min(line, doc.lines));
  editor.dispatch({ selection: { anchor: from + text.search(/\S|$/) }, scrollIntoView: true });
  editor.focus();
}

/** Only the part that differs, so that the cursor stays where it is. */
function changeBetween(old: string, text: string): ChangeSpec {
  const shared = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < shared && old[from] === text[from]) from++;
  while (tail < shared - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}
