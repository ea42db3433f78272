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
  import { FormDialog, keepDraft, Segmented, Select, TextField } from '../../ui';

  interface Props {
    onbegin: (records: readonly LogRecord[]) => Promise<void>;
    onclose: () => void;
  }

  let { onbegin, onclose }: Props = $props();

  const calendars = PRESETS.map(({ calendar }, value) => ({ value, label: calendar.name }));
  const editions = settingsSchema.shape.edition
    .unwrap()
    .options.map((value) => ({ value, label: value }));

  const draft = keepDraft(
    'new-campaign',
    () => ({
      name: '',
      preset: 0,
      edition: DEFAULT_SETTINGS.edition,
      today: undefined as CalendarDate | undefined,
    }),
    { anyCampaign: true },
  );
  const { name, edition } = $derived(draft);
  const preset = $derived(PRESETS[draft.preset] ?? PRESETS[0]);
  const { calendar } = $derived(preset);
  const today = $derived($state.snapshot(draft.today) ?? preset.today);

  async function begin(): Promise<void> {
    const identity = { id: crypto.randomUUID(), seed: crypto.randomUUID(), at: Date.now() };
    const campaign = { ...identity, name: campaignName(name, storage.summaries), calendar, today };
    const day = attempt(() => dayOf(calendar, today));
    if (day instanceof Refusal) refuse(day.message, 'today');
    await onbegin(beginCampaign({ ...campaign, settings: { edition } }));
  }
</script>

<FormDialog {draft} title="New campaign" action="Begin" onsubmit={begin} {onclose}>
  <TextField label="Name" name="name" bind:value={draft.name} />
  <Select
    label="Calendar"
    hint="You can import or write your own later, on the Calendar screen."
    options={calendars}
    bind:value={draft.preset}
    onchange={() => (draft.today = undefined)}
  />
  <DateParts
    label="Start date"
    name="today"
    {calendar}
    bind:value={() => today, (typed) => (draft.today = typed)}
  />
  <Segmented
    label="Edition"
    hint="It decides how exhaustion and Hit Dice work."
    options={editions}
    bind:value={draft.edition}
  />
</FormDialog>
