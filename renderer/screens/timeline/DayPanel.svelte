<script lang="ts">
  import Backpack from '@lucide/svelte/icons/backpack';
  import Feather from '@lucide/svelte/icons/feather';
  import FlagTriangleRight from '@lucide/svelte/icons/flag-triangle-right';
  import History from '@lucide/svelte/icons/history';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Ship from '@lucide/svelte/icons/ship';
  import { capitalised, counted } from '../../../src/base/phrases';
  import { dateText, moonsOn, seasonOn, weekdayOn } from '../../../src/model/calendar/reckoning';
  import { withPlan } from '../../../src/projections/timeline/plan';
  import { storyOf } from '../../../src/projections/timeline/stories';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { hrefTo } from '../../navigation/router.svelte';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import NoteDialog from '../../parts/dialogs/NoteDialog.svelte';
  import PassDaysDialog from '../../parts/dialogs/PassDaysDialog.svelte';
  import RestockDialog from '../../parts/dialogs/RestockDialog.svelte';
  import PreparedDialog from '../../parts/prep/PreparedDialog.svelte';
  import { loaded } from '../../parts/timeline/loading.svelte';
  import RecordJourneyDialog from '../../parts/world/RecordJourneyDialog.svelte';
  import { Button, Card } from '../../ui';
  import DayFacts from './DayFacts.svelte';
  import DayNote from './DayNote.svelte';
  import DayTelling from './DayTelling.svelte';
  import DayStory from './DayStory.svelte';
  import type { DaysProps } from './days/days';
  import RecordedAccount from './RecordedAccount.svelte';

  let { timeline, plan, picked }: Omit<DaysProps, 'onpick'> = $props();

  const campaign = currentCampaign();
  const { reckoning, today, journey, recorded } = $derived(campaign.state);
  const away = $derived(counted(Math.abs(picked - today), 'day'));
  const almanac = $derived([
    ['Yesterday', 'Today', 'Tomorrow'][picked - today + 1] ??
      (picked < today ? `${away} ago` : `In ${away}`),
    weekdayOn(reckoning, picked),
    capitalised(seasonOn(reckoning, picked)),
    ...moonsOn(reckoning, picked).map(({ name, phase }) => `${name} ${phase}`),
  ]);
  const told = loaded(async () => {
    const [date, planned, calendar] = [picked, plan, reckoning];
    const { reworded } = campaign.state;
    const { days, before } = await timeline.days(date, date);
    const [day] = withPlan(days, planned, date, date);
    return {
      day,
      levels: day?.levels ?? before,
      story: day ? await storyOf(campaign.log, day, calendar, reworded) : [],
    };
  });
  const {
    day,
    levels,
    story = [],
  } = $derived(told.value ?? ({} as Partial<NonNullable<typeof told.value>>));
  let opened = $state<'note' | 'wait' | 'rest' | 'restock' | 'record' | 'prepare'>();
  let actions: HTMLElement;

  /** So that Back returns to this day. */
  const keepPlace = (): void => history.replaceState(null, '', hrefTo('timeline', { day: picked }));
  const onclose = (): void => (opened = undefined);

  shortcut({ keys: ['n'], does: 'Write a note on the picked day', run: () => (opened = 'note') });
</script>

<Card aria-label="The picked day" aria-busy={told.busy}>
  <div>
    <h2><bdi>{dateText(reckoning, picked)}</bdi></h2>
    <p class="almanac">{almanac.filter(Boolean).join(' · ')}</p>
  </div>
  <div class="row" bind:this={actions}>
    <Button small icon={Feather} onclick={() => (opened = 'note')}>Write a note</Button>
    {#if !day?.road}
      <Button small icon={Ship} onclick={() => (opened = 'record')}>Record a journey</Button>
    {/if}
    {#if picked > today}
      <Button small icon={FlagTriangleRight} onclick={() => (opened = 'prepare')}>
        Prepare an event
      </Button>
    {/if}
    {#if day?.entries}
      <a class="button small" href={hrefTo('history', { day: picked })} onclick={keepPlace}>
        <History size={15} aria-hidden="true" /> History
      </a>
    {/if}
    {#if picked === today}
      <Button small icon={Backpack} onclick={() => (opened = 'restock')}>Restock</Button>
    {:else if picked > today && (!journey || journey.halted)}
      <Button small icon={Hourglass} onclick={() => (opened = 'wait')}>
        Let days pass until then
      </Button>
      <Button small onclick={() => (opened = 'rest')}>Rest until then</Button>
    {/if}
  </div>
  <DayStory day={picked} {story} />
  {#each recorded.filter(({ from, to }) => from <= picked && picked <= to) as journey (journey.number)}
    <RecordedAccount {journey} onstruck={() => actions.querySelector('button')?.focus()} />
  {/each}
  {#each day?.tellings ?? [] as telling, index (index)}
    {#if telling.key}<DayTelling {telling} key={telling.key} />{/if}
  {/each}
  {#each day?.notes ?? [] as note (note.note)}
    <DayNote {note} onstruck={() => actions.querySelector('button')?.focus()} />
  {/each}
  {#if told.value && story.length === 0 && !day?.prepared && !day?.tellings && !day?.road && !day?.rest && !day?.downtime && !day?.notes?.length}
    <p class="muted">
      {picked > today ? 'Nothing is planned for this day yet.' : 'Nothing is told of this day.'}
      A note can go on any date.
    </p>
  {/if}
  <DayFacts {day} levels={picked <= today ? levels : undefined} />
</Card>

{#if opened === 'note'}
  <NoteDialog day={picked === today ? undefined : picked} {onclose} />
{:else if opened === 'prepare'}
  <PreparedDialog pin={{ at: 'date', day: picked }} {onclose} />
{:else if opened === 'record'}
  <RecordJourneyDialog day={picked} {onclose} />
{:else if opened === 'restock'}
  <RestockDialog {onclose} />
{:else if opened}
  <PassDaysDialog resting={opened === 'rest'} suggested={picked - today} {onclose} />
{/if}

<style>
  .almanac {
    color: var(--ink-soft);
    font: italic var(--text-md) / 1.3 var(--serif);
  }

  .row {
    --gap: var(--space-1);
  }
</style>
