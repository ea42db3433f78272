<!-- @component The party has stopped among hexes: at something, at its goal, or at a barrier. -->
<script lang="ts">
  import { capitalised, counted } from '../../../src/base/phrases';
  import { placesIn } from '../../../src/engine/explore/contents';
  import { exploringNow } from '../../../src/engine/explore/moving';
  import type { PauseChoice } from '../../../src/engine/prep/cues';
  import { believedHex, isLost, trueHex } from '../../../src/model/hex/exploration';
  import { keyedAt } from '../../../src/model/hex/grid';
  import { hexName } from '../../../src/model/hex/hex';
  import { toTenths } from '../../../src/model/route/leg';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { keepDraft, Notice } from '../../ui';
  import Aloud from '../prep/Aloud.svelte';
  import ForTheDm from '../prep/ForTheDm.svelte';
  import ChoiceForm from '../question/ChoiceForm.svelte';
  import Options from '../question/Options.svelte';
  import { courseText, landText } from './course';

  let { choice }: { choice: PauseChoice } = $props();

  const campaign = currentCampaign();
  const now = $derived(exploringNow(campaign.state));
  const hex = $derived(trueHex(now));
  const barrier = $derived(now.pause?.barrier);
  const places = $derived(barrier ? [] : placesIn(campaign.state, now.on, hex));
  const note = $derived(barrier ? undefined : keyedAt(now.on, hex)?.note);
  const course = $derived(courseText(campaign.state));
  const draft = keepDraft('pause', () => ({ halt: choice.suggested.halt }), {
    about: () => choice.key,
    outlivesSubmit: true,
  });
</script>

<ChoiceForm
  {draft}
  {choice}
  title={barrier ? 'The way is barred' : (places[0]?.name ?? capitalised(hexName(hex)))}
  moment={places[0] || barrier ? capitalised(hexName(hex)) : 'Exploring'}
  rule="The party stops in a hex that holds something, in the hex that it made for, and at the edge of one that is impassable. It may turn there, and the miles that are left follow the new heading."
  section="moving-among-hexes"
  answer={() => ({ topic: 'pause', halt: draft.halt })}
>
  {#if barrier}
    <p>
      The party has come to the edge of {hexName(hex)}. Ahead: {landText(
        now.on,
        barrier,
      ).toLowerCase()}.
    </p>
  {:else if choice.why === 'goal' && !isLost(now)}
    <p>This is the hex that the party made for.</p>
  {/if}
  {#if isLost(now)}
    <Notice tone="warn">The party takes this for {hexName(believedHex(now))}.</Notice>
  {/if}
  {#each places as place, index (place.id)}
    {#if index > 0}<h3 dir="auto">{place.name}</h3>{/if}
    <Aloud writing={place.about} />
    <ForTheDm writing={place.secrets} />
  {/each}
  {#if note}<ForTheDm writing={{ text: note }} />{/if}
  <Options
    label="What now"
    options={[
      {
        value: false,
        label: 'Go on',
        outcome: `${course.going}${now.into > 0 ? `, with ${counted(toTenths(now.into), 'mile')} in hand` : ''}. Turn first, if you like.`,
      },
      { value: true, label: 'Go no further today', outcome: 'The rest of the march is given up.' },
    ]}
    bind:value={draft.halt}
  />
</ChoiceForm>
