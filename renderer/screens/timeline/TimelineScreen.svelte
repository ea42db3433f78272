<script lang="ts">
  import { address, goTo, hrefTo } from '../../navigation/router.svelte';
  import Indexed from '../../parts/timeline/Indexed.svelte';
  import { Page, Segmented } from '../../ui';
  import DaysView from './DaysView.svelte';
  import SessionsView from './sessions/SessionsView.svelte';

  const VIEWS = [
    { value: 'days', label: 'Days' },
    { value: 'sessions', label: 'Game sessions' },
  ];

  const view = $derived(
    VIEWS.find(({ value }) => value === address.param('view'))?.value ?? 'days',
  );

  // The mapped places used to have this address.
  $effect(() => {
    if (address.param('view') === 'places') location.replace(hrefTo('world', { places: 1 }));
  });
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
  <Indexed early={view === 'days'}>
    {#snippet children(timeline)}
      {#if view === 'sessions'}
        <SessionsView {timeline} />
      {:else}
        <DaysView {timeline} />
      {/if}
    {/snippet}
  </Indexed>
</Page>
