import { syntaxHighlighting, syntaxTree, HighlightStyle } from '@codemirror/language';
import type { Extension, Range } from '@codemirror/state';
import { Decoration, EditorView, MatchDecorator, ViewPlugin, WidgetType } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** What an `<img>` can show for an address, if the campaign has that picture. */
export type PictureSource = (address: string) => Promise<string | undefined>;

const FAINT = { color: 'var(--ink-soft)', fontWeight: '400', fontStyle: 'normal' };

const type = HighlightStyle.define([
  { tag: tags.heading, fontWeight: '700' },
  { tag: tags.strong, fontWeight: '700' },
  { tag: [tags.emphasis, tags.quote], fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: [tags.link, tags.url], color: 'var(--accent)' },
  { tag: tags.monospace, font: '0.8em var(--mono)' },
  { tag: [tags.processingInstruction, tags.contentSeparator], ...FAINT },
]);

const theme = EditorView.theme({
  '&': {
    maxHeight: '45dvh',
    border: '1px solid var(--line-strong)',
    borderRadius: 'var(--radius)',
    background: 'var(--paper-raised)',
  },
  '&.cm-focused': { outline: '2px solid var(--accent)' },
  '&:has([aria-invalid])': { borderColor: 'var(--bad)' },
  '.cm-scroller': { font: '1.0625rem / 1.4 var(--serif)' },
  '.cm-content': { padding: 'var(--space-1) 0', caretColor: 'var(--ink)', boxShadow: 'none' },
  '.cm-line': { paddingInline: 'var(--space-2)' },
  '.cm-mention': { color: 'var(--accent)', textDecoration: 'underline dotted' },
  '.cm-hashtag': { borderRadius: '1em', background: 'var(--accent-wash)', color: 'var(--accent)' },
  '.cm-Table': { font: '0.8em / 1.7 var(--mono)' },
  '.cm-Blockquote': { boxShadow: 'inset 3px 0 var(--line-strong)' },
  img: { maxWidth: '60%', maxHeight: '7rem', verticalAlign: 'middle' },
});

class Picture extends WidgetType {
  constructor(
    readonly address: string,
    readonly source: PictureSource,
  ) {
    super();
  }

  override eq({ address }: Picture): boolean {
    return address === this.address;
  }

  toDOM(view: EditorView): HTMLElement {
    const image = Object.assign(new Image(), { alt: 'A picture' });
    image.onload = () => view.requestMeasure();
    void this.source(this.address).then((src) => src && (image.src = src));
    return image;
  }
}

function matching(
  regexp: RegExp,
  decoration: (found: string) => Decoration,
  whole = false,
): Extension {
  const matcher = new MatchDecorator({ regexp, decoration: ([found]) => decoration(found) });
  return ViewPlugin.define(
    (view) => ({
      found: matcher.createDeco(view),
      update(update) {
        this.found = matcher.updateDeco(update, this.found);
      },
    }),
    {
      decorations: ({ found }) => found,
      provide: (plugin) =>
        whole
          ? EditorView.atomicRanges.of((view) => view.plugin(plugin)?.found ?? Decoration.none)
          : [],
    },
  );
}

const blocks = EditorView.decorations.of(({ state }) => {
  const lines: Range<Decoration>[] = [];
  syntaxTree(state).iterate({
    enter({ name, from, to }) {
      if (name !== 'Table' && name !== 'Blockquote') return;
      for (let at = from; at <= to; at = state.doc.lineAt(at).to + 1)
        lines.push(Decoration.line({ class: `cm-${name}` }).range(state.doc.lineAt(at).from));
    },
  });
  return Decoration.set(lines, true);
});

/** Formats the text as it is typed. Its marks stay in sight, so that it is stored just as it shows. */
export function looks(source: PictureSource): Extension {
  return [
    theme,
    syntaxHighlighting(type),
    blocks,
    matching(/\[\[[^[\]]+\]\]/g, () => Decoration.mark({ class: 'cm-mention' })),
    matching(/(?<!\S)#\p{L}[\p{L}\p{N}_/-]*/gu, () => Decoration.mark({ class: 'cm-hashtag' })),
    matching(
      /\(attachments\/\w{64}\.\w+\)/g,
      (found) => Decoration.replace({ widget: new Picture(found.slice(1, -1), source) }),
      true,
    ),
  ];
}
