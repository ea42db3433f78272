import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import { markdownKeymap, markdownLanguage, pasteURLAsLink } from '@codemirror/lang-markdown';
import { Compartment, EditorSelection, Prec, type Extension } from '@codemirror/state';
import { EditorView, keymap, type Command } from '@codemirror/view';
import { looks, type PictureSource } from './looks';

type Attributes = Record<string, string | undefined>;

export interface EditorOptions {
  text: string;
  rows: number;
  pictures: PictureSource;
  /** It sees each key first, and keeps one from the editor by preventing its default. */
  onkeydown(event: KeyboardEvent): void;
  onchange(text: string): void;
  /** The text or the caret has moved, or the focus. */
  onmove(): void;
}

export interface Editor {
  view: EditorView;
  describe(attributes: Attributes): void;
  /** For a text that has changed elsewhere. */
  show(text: string): void;
  select(anchor: number, head?: number): void;
  insert(text: string): void;
}

/** Puts the mark round the selection, or takes it off again. */
function toggle(mark: string): Command {
  return (view) => {
    const { state } = view;
    const { length } = mark;
    const toggled = state.changeByRange(({ from, to }) => {
      const [before, after] = [
        { from: Math.max(0, from - length), to: from },
        { from: to, to: to + length },
      ];
      const marked = [before, after].every((it) => state.sliceDoc(it.from, it.to) === mark);
      const by = marked ? -length : length;
      return {
        changes: marked ? [before, after] : [from, to].map((at) => ({ from: at, insert: mark })),
        range: EditorSelection.range(from + by, to + by),
      };
    });
    view.dispatch(toggled, { userEvent: 'input' });
    return true;
  };
}

function described(attributes: Attributes): Extension {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return EditorView.contentAttributes.of(Object.fromEntries(given) as Record<string, string>);
}

/** The Markdown editor. This file is large, so it is only ever loaded with `import()`. */
export function openEditor(parent: HTMLElement, options: EditorOptions): Editor {
  const attributes = new Compartment();
  const nonce = document.querySelector<HTMLElement>('meta[property="csp-nonce"]')?.nonce ?? '';
  const view = new EditorView({
    parent,
    doc: options.text,
    extensions: [
      EditorView.cspNonce.of(nonce),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        dir: 'auto',
        tabindex: '0',
        style: `min-height: ${options.rows * 1.4 + 0.5}em`,
      }),
      attributes.of([]),
      markdownLanguage,
      pasteURLAsLink,
      looks(options.pictures),
      history(),
      Prec.highest(
        EditorView.domEventHandlers({
          keydown: (event) => (options.onkeydown(event), event.defaultPrevented),
        }),
      ),
      keymap.of([
        { key: 'Mod-b', run: toggle('**') },
        { key: 'Mod-i', run: toggle('_') },
        ...markdownKeymap,
        ...historyKeymap,
        ...standardKeymap,
      ]),
      EditorView.updateListener.of(({ docChanged, selectionSet, focusChanged, state }) => {
        if (docChanged) options.onchange(state.doc.toString());
        if (docChanged || selectionSet || focusChanged) options.onmove();
      }),
    ],
  });

  return {
    view,
    describe(now: Attributes): void {
      view.dispatch({ effects: attributes.reconfigure(described(now)) });
    },
    show(text: string): void {
      if (!view.state.toText(text).eq(view.state.doc))
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
    },
    select(anchor: number, head = anchor): void {
      view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
      view.focus();
    },
    insert(text: string): void {
      view.dispatch(view.state.replaceSelection(text), { scrollIntoView: true });
    },
  };
}
