<!-- @component The journal as it prints. It takes the place of the whole window on paper. -->
<script lang="ts">
  import type { ImageRecord } from '../../../../src/log/format/records';
  import type { Book } from '../../../../src/projections/book/book';
  import { routePicture } from '../../../../src/projections/route/picture';
  import type { RouteSketch } from '../../../../src/projections/route/routes';
  import Typeset from '../../../parts/prose/Typeset.svelte';
  import compass from './rose.svg';

  let { book, maps }: { book: Book; maps: ImageRecord[] } = $props();

  const mapOf = ({ map }: RouteSketch): ImageRecord | undefined =>
    maps.find(({ hash }) => hash === map?.hash);
</script>

<div class="book daylight">
  <header>
    <img src={compass} alt="" />
    <Typeset blocks={book.front} />
  </header>
  <nav aria-label="Contents">
    <h2>Contents</h2>
    <ol>
      {#each book.chapters as { title, dates }, index (index)}
        <li>
          <a href="#chapter-{index}">{title}</a>{#if dates}<span>{dates}</span>{/if}
        </li>
      {/each}
    </ol>
  </nav>
  {#each book.chapters as { heading, title, apart, sketches, blocks }, index (index)}
    <section id="chapter-{index}" class={{ apart }}>
      {#if heading}<Typeset blocks={[heading]} />{/if}
      {#each sketches as sketch (sketch)}
        <img
          src="data:image/svg+xml;base64,{routePicture(sketch, mapOf(sketch))}"
          alt="The route of {title}"
        />
      {/each}
      <Typeset {blocks} />
    </section>
  {/each}
</div>

<style>
  .book {
    display: none;
    color: var(--ink);
    font-family: var(--serif);
  }

  @page book {
    margin: 22mm 28mm 24mm;

    @bottom-center {
      content: counter(page);
      color: #63563f;
      font:
        10pt Georgia,
        serif;
    }
  }

  @page title {
    margin: 22mm 28mm 24mm;
  }

  @media print {
    :global(html:has(.book), html:has(.book) body) {
      height: auto;
      overflow: visible;
      background: none;
      color-scheme: light !important;
    }

    :global(body:has(> .book) > :not(.book)) {
      display: none !important;
    }

    .book {
      display: block;
      page: book;
    }
  }

  .book :global(.prose) {
    max-width: none;
    font-size: 11.5pt;
  }

  .book :global(:is(h2, h3, h4, h5)) {
    break-after: avoid;
  }

  .book :global(:is(tr, img)) {
    break-inside: avoid;
  }

  header {
    padding-top: 55mm;
    page: title;
    text-align: center;
  }

  header img {
    width: 30mm;
    margin-bottom: 12mm;
  }

  header :global(.prose .title) {
    font-size: 34pt;
  }

  nav,
  .apart {
    break-before: page;
  }

  h2 {
    margin-block: 20mm 10mm;
    font-size: 20pt;
    font-style: italic;
    font-weight: 500;
    text-align: center;
  }

  ol {
    padding: 0;
  }

  li {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-4);
    padding-block: var(--space-2);
    border-bottom: 1px dotted var(--line-strong);
    font-size: 13pt;
    break-inside: avoid;
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  span {
    color: var(--ink-soft);
    font-size: 10.5pt;
    font-style: italic;
    text-align: end;
  }

  section > :global(* + *) {
    margin-top: 7mm;
  }

  section:not(.apart) {
    margin-top: 10mm;
    break-inside: avoid;
  }

  section > img {
    display: block;
    width: 100%;
  }
</style>
