<script lang="ts">
  import type { Settings } from '../../../src/model/rulebook/settings';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Checkbox, FormDialog, keepDraft, Notice, Segmented } from '../../ui';

  let { onclose }: { onclose: () => void } = $props();

  const SWITCHES: Record<Exclude<keyof Settings, 'edition'>, [label: string, hint: string]> = {
    stackAdvantage: [
      'Advantage stacks',
      'Each helper, map or inspiration adds a die. Off: two dice at most, and any disadvantage cancels all advantage, as in core 5e.',
    ],
    dailySave: [
      'A Fortitude save after each day’s travel',
      'Day by day. Off: a day at a normal pace needs no save.',
    ],
    roadRestRecovers: [
      'A long rest on the road eases exhaustion',
      'Day by day: one level, for whoever ate. Off: only rest somewhere safe does.',
    ],
    roundChecksUp: [
      'Leftover days earn a last round of checks',
      'Long journey. Off: days after the last full round pass without dice.',
    ],
    naturalOneAlwaysFails: [
      'A natural 1 is always a critical failure',
      'Long journey. Off: it is critical only when the total fails too.',
    ],
    water: [
      'Water is counted',
      'A gallon a day for each character, and two in the heat. Whoever goes without gains a level of exhaustion.',
    ],
  };

  const campaign = currentCampaign();
  const settings = keepDraft('rule-settings', () => ({ water: false, ...campaign.state.settings }));
</script>

<FormDialog
  draft={settings}
  title="Rule settings"
  action="Save"
  size="medium"
  onsubmit={() => campaign.give({ type: 'ChangeSettings', settings })}
  {onclose}
>
  <Segmented
    label="Edition"
    hint={settings.edition === '2014'
      ? 'Each level of exhaustion has its own effect, from disadvantage on checks upwards. A long rest returns half the Hit Dice.'
      : 'Each level of exhaustion takes 2 from checks and saves, and 5 ft from speed. A long rest returns all Hit Dice.'}
    options={[
      { value: '2014', label: '2014 rules' },
      { value: '2024', label: '2024 rules' },
    ]}
    bind:value={settings.edition}
  />
  {#each Object.keys(SWITCHES) as (keyof typeof SWITCHES)[] as key (key)}
    <Checkbox label={SWITCHES[key][0]} hint={SWITCHES[key][1]} bind:checked={settings[key]} />
  {/each}
  {#if campaign.state.journey}
    <Notice>
      The journey under way keeps the settings that it started with. These are for the next.
    </Notice>
  {/if}
</FormDialog>
