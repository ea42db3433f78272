<!-- @component Prints the journal as a book. The book is in the page only while it is printed. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { flushSync, getAllContexts, mount, unmount } from 'svelte';
  import { finished } from '../../../../src/base/work';
  import type { Entry } from '../../../../src/campaign/entry';
  import type { ImageRecord } from '../../../../src/log/format/records';
  import { writeBook, type Book } from '../../../../src/projections/book/book';
  import type { ChronicleOptions } from '../../../../src/projections/journal/chronicle/chronicle';
  import { mapUnder } from '../../../../src/projections/route/picture';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { Button, formState, toast } from '../../../ui';
  import { sliceBySlice } from '../../../ui/browser/slices';
  import BookPages from './BookPages.svelte';

  let { entries, options }: { entries: readonly Entry[] | null; options: ChronicleOptions } =
    $props();

  const campaign = currentCampaign();
  const context = getAllContexts();
  const form = formState();
  let outdated = new AbortController();
  let pages: ReturnType<typeof mount> | undefined;

  function lay(book: Book, maps: ImageRecord[]): void {
    clear();
    pages = mount(BookPages, { target: document.body, props: { book, maps }, context });
    flushSync();
  }

  function clear(): void {
    if (pages) void unmount(pages);
    pages = undefined;
  }

  async function print(signal: AbortSignal): Promise<void> {
    if (!entries) return;
    const book = await sliceBySlice(writeBook(campaign.summary, entries, options), { signal });
    const sketches = book.chapters.flatMap((chapter) => chapter.sketches);
    const onePerMap = new Map(sketches.map((sketch) => [sketch.map?.hash, sketch]));
    const maps = await Promise.all([...onePerMap.values()].map((it) => mapUnder(it, campaign.log)));
    signal.throwIfAborted();
    lay(
      book,
      maps.filter((map) => map !== undefined),
    );
    await Promise.allSettled([...document.images].map((image) => image.decode()));
    signal.throwIfAborted();
    window.print();
  }

  async function start(): Promise<void> {
    const { signal } = outdated;
    const done = await form.run(() =>
      print(signal).catch((error) => {
        if (!signal.aborted) throw error;
      }),
    );
    if (!done && form.message) toast(`Not printed: ${form.message}`);
  }

  /** The browser's own Print waits for nothing, so its routes are drawn without their maps. */
  function layAtOnce(): void {
    if (entries && !pages) lay(finished(writeBook(campaign.summary, entries, options)), []);
  }

  // One audience's book must never be printed for the other's.
  $effect(() => {
    void [entries, options];
    outdated = new AbortController();
    return () => {
      outdated.abort();
      clear();
    };
  });
</script>

<svelte:window onbeforeprint={layAtOnce} onafterprint={clear} />

<Button icon={Printer} disabled={!entries} onclick={start}>Print</Button>
