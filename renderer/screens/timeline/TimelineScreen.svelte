<script lang="ts">
  import { address, goTo } from '../../navigation/router.svelte';
  import Indexed from '../../parts/timeline/Indexed.svelte';
  import { Page, Segmented } from '../../ui';
  import DaysView from './DaysView.svelte';
  import PlacesView from './sessions/PlacesView.svelte';
  import SessionsView from './sessions/SessionsView.svelte';

  const VIEWS = [
    { value: 'days', label: 'Days' },
    { value: 'sessions', label: 'Game sessions' },
    { value: 'places', label: 'Places' },
  ];

  const view = $derived(
    VIEWS.find(({ value }) => value === address.param('view'))?.value ?? 'days',
  );
</script>

<Page title="Timeline">
  {#snippet actions()}
    <Segmented
      label="Show"
      hideLabel
      options={VIEWS}
      bind:value={() => view, (view) => goTo('timeline', { view })}
    />
  {/snippet}
  <Indexed>
    {#snippet children(timeline)}
      {#if view === 'sessions'}
        <SessionsView {timeline} />
      {:else if view === 'places'}
        <PlacesView {timeline} />
      {:else}
        <DaysView {timeline} />
      {/if}
    {/snippet}
  </Indexed>
</Page>
