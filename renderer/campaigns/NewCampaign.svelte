<script lang="ts">
  import type { CalendarDate } from '../../src/calendar/calendar';
  import { dayOf } from '../../src/calendar/dates';
  import { PRESETS } from '../../src/calendar/presets';
  import { beginCampaign } from '../../src/campaign/begin';
  import { DEFAULT_SETTINGS, settingsSchema } from '../../src/campaign/settings';
  import { campaignName } from '../../src/log/names';
  import type { LogRecord } from '../../src/log/records';
  import { attempt, Refusal, refuse } from '../../src/refusal';
  import DateParts from '../calendar/DateParts.svelte';
  import { FormDialog, Segmented, Select, TextField } from '../ui';
  import { desk } from './desk.svelte';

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
    const campaign = { ...identity, name: campaignName(name, desk.covers), calendar, today };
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
