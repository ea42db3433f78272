<!-- @component How often each face of a character's d20 came up, against a fair die's line. -->
<script lang="ts">
  import { counted } from '../../../../src/base/phrases';
  import {
    D20,
    FAIR_MEAN,
    LUCK,
    luckOf,
    meanOf,
    type D20Counts,
  } from '../../../../src/verify/d20-counts';

  let { spread }: { spread: D20Counts } = $props();

  const { name, faces, count, real } = $derived(spread);
  const fair = $derived(count / D20);
  const top = $derived(Math.max(...faces, 2 * fair));
  const luck = $derived(luckOf(spread));
  const label = $derived(faces.map((times, index) => `${index + 1}: ${times}`).join(', '));
</script>

<figure>
  <figcaption>
    <h3><bdi>{name}</bdi></h3>
    <small>
      {counted(count, 'd20')}{real ? `, ${real} of them real` : ''}. Mean
      <b>{meanOf(spread).toFixed(1)}</b>, against {FAIR_MEAN}:
      <span data-tone={luck === 'few' || luck === 'fair' ? undefined : 'warn'}>{LUCK[luck]}</span>.
    </small>
  </figcaption>
  <div role="img" aria-label="Times that each face came up. {label}">
    <div class="bars">
      {#each faces as times, index (index)}
        <i style:height="{(100 * times) / top}%" title="{index + 1}: {counted(times, 'time')}"></i>
      {/each}
      <span class="fair" style:bottom="{(100 * fair) / top}%"><span>fair</span></span>
    </div>
    <div class="faces muted">
      {#each faces, index (index)}<span>{index + 1}</span>{/each}
    </div>
  </div>
</figure>

<style>
  .bars,
  .faces {
    display: grid;
    grid-template-columns: repeat(20, minmax(0, 1fr));
    gap: 2px;
    margin-inline-end: var(--space-5);
    font-size: var(--text-xs);
    text-align: center;
  }

  .bars {
    position: relative;
    align-items: end;
    height: 5rem;
    margin-top: var(--space-2);
    border-bottom: 1px solid var(--line-strong);
  }

  i {
    border-radius: 2px 2px 0 0;
    background: color-mix(in oklab, var(--accent) 55%, var(--paper));
  }

  .fair {
    position: absolute;
    inset-inline: 0;
    border-top: 1.5px dashed var(--ink);
  }

  .fair span {
    position: absolute;
    left: calc(100% + var(--space-1));
    translate: 0 -55%;
    white-space: nowrap;
  }

  [data-tone] {
    color: var(--tone);
    font-weight: 650;
  }
</style>
