<script lang="ts">
  import { EDITION_HINTS, SWITCHES } from '../../../src/model/rulebook/setting-words';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { hrefTo } from '../../navigation/router.svelte';
  import { Checkbox, FormDialog, keepDraft, Notice, Segmented } from '../../ui';

  let { onclose }: { onclose: () => void } = $props();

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
    hint={EDITION_HINTS[settings.edition]}
    options={[
      { value: '2014', label: '2014 rules' },
      { value: '2024', label: '2024 rules' },
    ]}
    bind:value={settings.edition}
  />
  {#each Object.keys(SWITCHES) as (keyof typeof SWITCHES)[] as key (key)}
    <Checkbox label={SWITCHES[key][0]} hint={SWITCHES[key][1]} bind:checked={settings[key]} />
  {/each}
  <small class="muted">
    These hold wherever <a href={hrefTo('rulebooks')}>a rulebook</a> has no setting of its own.
  </small>
  {#if campaign.state.journey}
    <Notice>
      The journey under way keeps the settings that it started with. These are for the next.
    </Notice>
  {/if}
</FormDialog>
