<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import { findNamed } from '../../../../src/base/fields';
  import { purseOf } from '../../../../src/engine/stores/supplies';
  import type { Follower } from '../../../../src/model/party/stores';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import {
    Button,
    Checkbox,
    FormDialog,
    isTouched,
    keepDraft,
    NumberField,
    TextField,
  } from '../../../ui';

  let { onclose }: { onclose: () => void } = $props();

  type Typed = Partial<Follower> & Pick<Follower, 'name'>;

  const USUAL: Typed[] = [
    { name: 'Mule', food: 0, water: 4, animal: true },
    { name: 'Horse', food: 2, water: 4, animal: true },
    { name: 'Camel', food: 1, water: 1, animal: true },
    { name: 'Dog', food: 1, water: 1, animal: true },
    { name: 'Cart', food: 0, water: 0 },
    { name: 'Porter', food: 1, water: 1 },
  ];
  const FIGURES = [
    ['food', 'Rations a day'],
    ['water', 'Gallons a day'],
    ['wage', 'Wage a day'],
  ] as const;

  const campaign = currentCampaign();
  const draft = keepDraft('followers', () => ({
    followers: (campaign.state.followers ?? []) as Typed[],
  }));
  const { followers } = $derived(draft);

  function add(usual: Typed): void {
    let { name } = usual;
    for (let count = 2; findNamed(followers, name); count++) name = `${usual.name} ${count}`;
    followers.push({ ...usual, name });
  }

  async function save(): Promise<void> {
    if (isTouched(draft))
      await campaign.give({ type: 'SetFollowers', followers: $state.snapshot(followers) });
  }
</script>

<FormDialog {draft} title="Followers" action="Save" size="medium" onsubmit={save} {onclose}>
  <p class="muted">
    They hold no role and never roll. They are served after the characters, in this order. Under
    day-by-day rules, an animal may bolt when the party is surprised.
  </p>
  <div class="row" role="group" aria-label="Add a follower">
    <span class="eyebrow">Add</span>
    {#each USUAL as usual (usual.name)}
      <Button small repeats onclick={() => add(usual)}>{usual.name}</Button>
    {/each}
  </div>
  {#if followers.length > 0}
    <table>
      <thead>
        <tr>
          <th scope="col">Name</th>
          {#each FIGURES as [field, title] (field)}<th scope="col" class="figure">
              {title}
            </th>{/each}
          <th scope="col">Animal</th>
          <td></td>
        </tr>
      </thead>
      <tbody>
        {#each followers as follower, index (follower)}
          {const label = $derived(`Follower ${index + 1}`)}
          <tr>
            <td>
              <TextField
                label="{label}: name"
                hideLabel
                name="followers.{index}.name"
                bind:value={follower.name}
              />
            </td>
            {#each FIGURES as [field, title] (field)}
              <td>
                <NumberField
                  label="{label}: {title.toLowerCase()}"
                  hideLabel
                  name="followers.{index}.{field}"
                  placeholder="0"
                  bind:value={follower[field]}
                />
              </td>
            {/each}
            <td class="tick">
              <Checkbox
                label="{label}: an animal"
                hideLabel
                bind:checked={
                  () => follower.animal === true, (animal) => (follower.animal = animal)
                }
              />
            </td>
            <td class="tools">
              <Button
                small
                repeats
                variant="quiet"
                icon={ArrowUp}
                label="Serve {follower.name} sooner"
                disabled={index === 0}
                onclick={() => followers.splice(index - 1, 0, ...followers.splice(index, 1))}
              />
              <Button
                small
                variant="quiet"
                icon={X}
                label="Remove {follower.name}"
                onclick={() => followers.splice(index, 1)}
              />
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if followers.some(({ wage }) => wage) && !purseOf(campaign.state)}
      <small class="muted">Wages are counted once the party has a supply that is money.</small>
    {/if}
  {/if}
</FormDialog>

<style>
  th,
  td {
    padding-inline: var(--space-1);
  }

  td {
    vertical-align: top;
  }

  .figure {
    width: 5rem;
  }

  .tick {
    padding-top: var(--space-3);
  }

  .tools {
    white-space: nowrap;
  }
</style>
