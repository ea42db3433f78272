<script lang="ts">
  import { attempt, Refusal, refuse } from '../../../src/base/refusal';
  import { campaignName } from '../../../src/log/copies/names';
  import type { LogRecord } from '../../../src/log/format/records';
  import { beginCampaign } from '../../../src/log/ledger/begin';
  import type { CalendarDate } from '../../../src/model/calendar/calendar';
  import { dayOf } from '../../../src/model/calendar/dates';
  import { PRESETS } from '../../../src/model/calendar/presets';
  import { DEFAULT_SETTINGS, settingsSchema } from '../../../src/model/rulebook/settings';
  import DateParts from '../../parts/date/DateParts.svelte';
  import { storage } from '../../storage/storage.svelte';
  import { FormDialog, Segmented, Select, TextField } from '../../ui';

  interface Props {
    onbegin: (records: readonly LogRecord[]) => Promise<void>;
    onclose: () => void;
  }

  let { onbegin, onclose }: Props = $props();

  const calendars = PRESETS.map((value) => ({ value, label: value.calendar.name }));
  const editions = settingsSchema.shape.edition
    .unwrap()
    .options.map((value) => ({ value, label: value }));

  let name = $state('');
  let preset = $state.raw<(typeof PRESETS)[number]>(PRESETS[0]);
  let edition = $state(DEFAULT_SETTINGS.edition);
  const { calendar } = $derived(preset);
  let today: CalendarDate = $derived(preset.today);

  async function begin(): Promise<void> {
    const identity = { id: crypto.randomUUID(), seed: crypto.randomUUID(), at: Date.now() };
    const campaign = { ...identity, name: campaignName(name, storage.summaries), calendar, today };
    const day = attempt(() => dayOf(calendar, today));
    if (day instanceof Refusal) refuse(day.message, 'today');
    await onbegin(beginCampaign({ ...campaign, settings: { edition } }));
  }
</script>

<FormDialog title="New campaign" action="Begin" onsubmit={begin} {onclose}>
  <TextField label="Name" name="name" bind:value={name} />
  <Select
    label="Calendar"
    hint="You can import or write your own later, on the Calendar screen."
    options={calendars}
    bind:value={preset}
  />
  <DateParts label="Start date" name="today" {calendar} bind:value={today} />
  <Segmented
    label="Edition"
    hint="It decides how exhaustion and Hit Dice work."
    options={editions}
    bind:value={edition}
  />
</FormDialog>
