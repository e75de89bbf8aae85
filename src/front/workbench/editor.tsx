import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { lintKeymap } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { type ChangeSpec, Compartment, EditorState } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { vim } from '@replit/codemirror-vim';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Draft } from './draft';
import { intelligence } from './intelligence';
import { type Findings, margin, showFindings } from './margin';
import { recall, remember } from './state';

const options = new Compartment();

const BASICS = [
  margin,
  lineNumbers(),
  history(),
  drawSelection(),
  highlightActiveLine(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  syntaxHighlighting(classHighlighter),
  EditorState.allowMultipleSelections.of(true),
  EditorView.lineWrapping,
  EditorView.cspNonce.of(document.querySelector('script')!.nonce!),
  EditorView.contentAttributes.of({ 'aria-label': 'Your code', tabindex: '0' }),
  keymap.of([
    { key: 'Tab', run: acceptCompletion },
    indentWithTab,
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
    ...lintKeymap,
  ]),
];

export function Editor(props: {
  draft: Draft;
  findings: Findings;
  usesVim: boolean;
  completes: boolean;
  view: RefObject<EditorView | null>;
}): JSX.Element {
  const { draft, findings, usesVim, completes, view } = props;
  const { language } = draft.file;
  const parent = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const key = `cursor:${draft.problem}`;
    const anchor = Math.min(recall(sessionStorage, key) ?? 0, draft.text.length);
    const onUpdate = EditorView.updateListener.of(({ docChanged, state }) => {
      remember(sessionStorage, key, state.selection.main.head);
      if (docChanged && String(state.doc) !== draft.text) draft.edit(String(state.doc));
    });
    const editor = (view.current = new EditorView({
      parent: parent.current!,
      doc: draft.text,
      selection: { anchor },
      scrollTo: EditorView.scrollIntoView(anchor, { y: 'center' }),
      // Vim's keys must come before the others.
      extensions: [options.of([]), BASICS, onUpdate],
    }));
    const stop = draft.listen(() => {
      const shown = String(editor.state.doc);
      if (shown !== draft.text) editor.dispatch({ changes: changeBetween(shown, draft.text) });
    });
    draft.isShown = true;
    return () => {
      draft.isShown = false;
      stop();
      editor.destroy();
    };
  }, [draft]);

  useLayoutEffect(() => {
    const effects = options.reconfigure([
      usesVim ? vim({ status: true }) : [],
      javascript({ typescript: language === 'ts' }),
      intelligence(draft, { completes }),
    ]);
    view.current!.dispatch({ effects });
  }, [draft, usesVim, completes, language]);

  useLayoutEffect(() => view.current!.dispatch({ effects: showFindings.of(findings) }), [findings]);

  return <div class="editor" ref={parent} />;
}

export function goToLine(view: EditorView, line: number): void {
  const { doc } = view.state;
  const { from, text } = doc.line(Math.min(line, doc.lines));
  view.dispatch({ selection: { anchor: from + text.search(/\S|$/) }, scrollIntoView: true });
  view.focus();
}

/** Only the part that differs, so that the cursor stays where it is. */
function changeBetween(old: string, text: string): ChangeSpec {
  const shared = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < shared && old[from] === text[from]) from++;
  while (tail < shared - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}
