<script lang="ts">
  import type { CommandInput } from '../../../../src/campaign/vocabulary';
  import {
    CLIMATE_NAMES,
    climateSchema,
    isFoul,
    WEATHER_NAMES,
    weatherSchema,
  } from '../../../../src/model/weather/weather';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { FormDialog, keepDraft, Select } from '../../../ui';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const before = campaign.state;
  const draft = keepDraft('weather', () => ({ weather: before.weather, climate: before.climate }), {
    about: () => before.today,
  });
  const { weather, climate } = $derived(draft);

  async function save(): Promise<void> {
    const commands: CommandInput[] = [];
    if (weather !== before.weather) commands.push({ type: 'SetWeather', weather });
    if (climate !== before.climate) commands.push({ type: 'SetClimate', climate });
    if (commands.length > 0) await campaign.give(...commands);
  }
</script>

<FormDialog {draft} title="Weather" action="Save" onsubmit={save} {onclose}>
  <Select
    label="Today"
    hint="At dawn, foul weather proposes a difficult day. You decide."
    options={[
      { value: null, label: 'Not noted' },
      ...weatherSchema.options.map((value) => ({
        value,
        label: WEATHER_NAMES[value] + (isFoul(value) ? ' (foul)' : ''),
      })),
    ]}
    bind:value={draft.weather}
  />
  <Select
    label="Roll it each day for this climate"
    hint="The roll follows the season, and leans towards yesterday’s weather."
    options={[
      { value: null, label: 'Do not roll' },
      ...climateSchema.options.map((value) => ({ value, label: CLIMATE_NAMES[value] })),
    ]}
    bind:value={draft.climate}
  />
</FormDialog>
