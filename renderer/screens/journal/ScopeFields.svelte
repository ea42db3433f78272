<script lang="ts">
  import type { Scope } from '../../../src/projections/journal/chronicle/chronicle';
  import type { Hindsight } from '../../../src/projections/journal/chronicle/hindsight';
  import { currentCampaign } from '../../campaign/current.svelte';
  import DateField from '../../parts/date/DateField.svelte';
  import { Select } from '../../ui';
  import { goToScope } from './scope';

  let { scope, known }: { scope: Scope; known: Hindsight } = $props();

  const campaign = currentCampaign();
  const WEEK = 7;
  const { reckoning } = $derived(campaign.state);

  const kinds = $derived([
    { value: 'campaign', label: 'The whole campaign' },
    { value: 'journey', label: 'A journey', disabled: known.journeys.size === 0 },
    { value: 'session', label: 'A game session', disabled: known.sessions.size === 0 },
    { value: 'dates', label: 'A span of dates' },
  ] as const);

  function labelOf(number: number, name?: string): string {
    if (number < 0) return `${name} (recorded)`;
    return name ? `${number}. ${name}` : `Session ${number}`;
  }

  const newestFirst = $derived(
    [...(scope.of === 'journey' ? known.journeys : known.sessions)]
      .sort(([a], [b]) => b - a)
      .map(([value, name]) => ({ value, label: labelOf(value, name) })),
  );

  // What is typed stays in the fields until it makes a span.
  let from = $derived(scope.of === 'dates' ? scope.from : NaN);
  let to = $derived(scope.of === 'dates' ? scope.to : NaN);

  function choose(of: Scope['of']): void {
    const { today } = campaign.state;
    if (of === 'campaign') goToScope({ of });
    else if (of === 'dates') goToScope({ of, from: today - WEEK + 1, to: today });
    else
      goToScope({
        of,
        number: Math.max(...(of === 'journey' ? known.journeys : known.sessions).keys()),
      });
  }

  function span(first: number, last: number): void {
    [from, to] = [first, last];
    if (first <= last) goToScope({ of: 'dates', from: first, to: last });
  }
</script>

<Select label="Covering" options={kinds} bind:value={() => scope.of, choose} />
{#if scope.of === 'dates'}
  <DateField label="From" hint="" {reckoning} bind:value={() => from, (day) => span(day, to)} />
  <DateField
    label="To"
    hint=""
    refusal={to < from ? 'The last day cannot come before the first.' : undefined}
    {reckoning}
    bind:value={() => to, (day) => span(from, day)}
  />
{:else if scope.of !== 'campaign'}
  <Select
    label={scope.of === 'journey' ? 'Journey' : 'Game session'}
    options={newestFirst}
    bind:value={() => scope.number, (number) => goToScope({ ...scope, number })}
  />
{/if}
