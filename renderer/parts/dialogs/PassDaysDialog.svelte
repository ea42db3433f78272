<script lang="ts">
  import { z } from 'zod';
  import { checked, wholeField } from '../../../src/base/fields';
  import { LIMITS } from '../../../src/base/limits';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { goTo } from '../../navigation/router.svelte';
  import { FormDialog, keepDraft, NumberField } from '../../ui';

  let {
    resting,
    suggested = 1,
    onclose,
  }: { resting: boolean; suggested?: number; onclose: () => void } = $props();

  const campaign = currentCampaign();
  const schema = z.object({ days: wholeField(1, LIMITS.journeyDays) });
  const { today, reckoning } = campaign.state;
  const draft = keepDraft('pass-days', () => ({ days: suggested as number | undefined }), {
    about: () => resting,
  });
  const { days } = $derived(draft);

  const span = $derived(schema.safeParse({ days }).data?.days);

  async function pass(): Promise<void> {
    const nights = checked(schema, { days }).days;
    await campaign.give(
      resting ? { type: 'RestSafely', nights } : { type: 'PassDays', until: today + nights },
    );
    // A prepared event has stopped them.
    if (campaign.question) goTo('play');
  }
</script>

<FormDialog
  {draft}
  title={resting ? 'Rest somewhere safe' : 'Let days pass'}
  action={resting ? 'Rest' : 'Let them pass'}
  onsubmit={pass}
  {onclose}
>
  <p>
    {#if resting}
      Each night is a full long rest, with supper provided: every hit point comes back, with Hit
      Dice, and one level of exhaustion goes.
    {:else}
      Only the date moves. Nobody eats from the pool, and nobody recovers.
    {/if}
  </p>
  <NumberField
    label={resting ? 'Nights' : 'Days'}
    name="days"
    hint={span ? `It will then be ${dateText(reckoning, today + span)}.` : undefined}
    bind:value={draft.days}
  />
</FormDialog>
