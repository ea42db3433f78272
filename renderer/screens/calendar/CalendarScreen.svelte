<script lang="ts">
  import { calendarNames, readCalendar } from '../../../src/formats/calendar/read';
  import { readJson } from '../../../src/formats/source/json';
  import type { CalendarDraft } from '../../../src/model/calendar/edit';
  import { dateOn, dateText } from '../../../src/model/calendar/reckoning';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FilePicker, Page, toast } from '../../ui';
  import { bytesOf } from '../../ui/forms/file-bytes';
  import CalendarEditor from './CalendarEditor.svelte';
  import ImportDialog from './ImportDialog.svelte';

  const campaign = currentCampaign();
  const reckoning = $derived(campaign.state.reckoning);
  const today = $derived(campaign.state.today);
  const saved = $derived({ calendar: reckoning.calendar, today: dateOn(reckoning, today) });
  let picked = $state.raw<unknown>();

  async function pick(file: File): Promise<void> {
    const json = readJson(await bytesOf(file));
    // One calendar is refused here; among several, the dialog lets the DM try another.
    if (calendarNames(json).length <= 1) readCalendar(json);
    picked = json;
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
  <CalendarEditor {saved} onsave={save} />
  <p class="muted">
    <small>
      Waylog imports the JSON files of Fantasy-Calendar, Simple Calendar, Calendarium and donjon.
    </small>
  </p>
</Page>

{#if picked}
  <ImportDialog json={picked} onsave={save} onclose={() => (picked = undefined)} />
{/if}
