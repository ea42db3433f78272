<script lang="ts">
  import { refuse } from '../../../src/base/refusal';
  import type { Previews } from '../../../src/formats/read-files';
  import type { CalendarDraft } from '../../../src/model/calendar/edit';
  import { dateOn, dateText } from '../../../src/model/calendar/reckoning';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { importReader } from '../../parts/imports/reader.svelte';
  import Reading from '../../parts/imports/Reading.svelte';
  import { FilePicker, Page, toast } from '../../ui';
  import CalendarEditor from './CalendarEditor.svelte';
  import ImportDialog from './ImportDialog.svelte';

  const campaign = currentCampaign();
  const reckoning = $derived(campaign.state.reckoning);
  const today = $derived(campaign.state.today);
  const saved = $derived({ calendar: reckoning.calendar, today: dateOn(reckoning, today) });
  const reader = importReader<'calendars'>();
  let picked = $state.raw<Previews['calendars']>();

  async function pick(file: File): Promise<void> {
    const { preview, refusal } = await reader.read({ kind: 'calendars' }, [file]);
    picked = refusal ? refuse(refusal) : preview;
  }

  async function save(draft: CalendarDraft): Promise<void> {
    await campaign.give({ type: 'SetCalendar', ...draft });
    toast(`Today is ${dateText(reckoning, today)}.`);
  }
</script>

<Page
  title="Calendar"
  lede="A new calendar renames the days, and changes nothing that happened on them."
>
  {#snippet actions()}
    <FilePicker label="Import a calendar" accept=".json,.txt" onpick={pick} />
  {/snippet}
  <Reading {reader} />
  <CalendarEditor {saved} onsave={save} />
  <p class="muted">
    <small>
      Waylog imports the JSON files of Fantasy-Calendar, Simple Calendar, Calendarium, Calendaria,
      Seasons & Stars and donjon.
    </small>
  </p>
</Page>

{#if picked}
  <ImportDialog calendars={picked} onsave={save} onclose={() => (picked = undefined)} />
{/if}
