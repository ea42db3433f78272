<!-- @component A roll of real dice that keeps its faces, and needs the rest. -->
<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import { edgeWords } from '../../../src/campaign/words/roll-words';
  import type { OpenRoll } from '../../../src/model/dice/roll';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { sendAnswers } from '../../parts/question/answering.svelte';
  import QuestionCard from '../../parts/question/QuestionCard.svelte';
  import { rollCommandFor } from '../../parts/roll/entry';
  import { Die, keepDraft, TextField } from '../../ui';

  let { roll, kept }: { roll: OpenRoll; kept: number[] } = $props();

  const campaign = currentCampaign();
  const draft = keepDraft('more-dice', () => ({ text: '' }), { about: () => roll.key });
  const { text } = $derived(draft);

  function send(onward: boolean): Promise<void> {
    const { faces = [] } = rollCommandFor(roll, { text, naturalOne: false }, 'faces');
    const { key } = roll;
    return sendAnswers(
      campaign,
      [{ type: 'Roll', key, faces: [...kept, ...faces], fill: !text.trim() }],
      onward,
    );
  }
</script>

<QuestionCard
  {draft}
  title={roll.check.title}
  rule={roll.check.rule}
  section={roll.check.section}
  onanswer={send}
>
  <p><bdi>{[roll.who ? campaign.name(roll.who) : 'The DM', ...edgeWords(roll)].join(', ')}</bdi></p>
  <div class="row">
    {#each { length: roll.count }, index (index)}<Die
        sides={roll.sides}
        face={kept[index]}
      />{/each}
  </div>
  <TextField
    label={counted(roll.count - kept.length, 'more face')}
    name="faces"
    hint="Leave it empty and the app rolls."
    data-dice
    bind:value={draft.text}
  />
</QuestionCard>
