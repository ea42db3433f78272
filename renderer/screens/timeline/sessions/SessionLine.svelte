<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Speech from '@lucide/svelte/icons/speech';
  import { format } from 'date-fns';
  import { counted } from '../../../../src/base/phrases';
  import { datesText } from '../../../../src/model/calendar/reckoning';
  import type { Session } from '../../../../src/projections/timeline/index/rows';
  import { toTenths } from '../../../../src/model/route/leg';
  import { sessionName } from '../../../../src/model/world/session-name';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { hrefTo } from '../../../navigation/router.svelte';
  import Recap from '../../../parts/sessions/Recap.svelte';
  import TitleDialog from '../../../parts/sessions/TitleDialog.svelte';
  import { Button, Dialog } from '../../../ui';

  let { session }: { session: Session } = $props();

  const id = $props.id();
  const campaign = currentCampaign();
  const { reckoning, session: present } = $derived(campaign.state);
  const { number, title, at, from, to, miles, encounters, past, undated } = $derived(session);
  let opened = $state<'recap' | 'title'>();

  const onclose = (): void => (opened = undefined);
</script>

<li>
  <span class="number" aria-hidden="true">{number}</span>
  <div class="about">
    <h2 {id}>
      {#if title}<span class="visually-hidden">Session {number}:</span>{/if}
      <bdi>{title ?? `Session ${number}`}</bdi>
      {#if present.open && present.number === number}<span class="tag" data-tone="good">
          Open
        </span>{/if}
    </h2>
    <p class="muted">
      {#if !undated}
        <a href={hrefTo('timeline', { day: from })}><bdi>{datesText(reckoning, from, to)}</bdi></a> ·
      {/if}
      {past
        ? 'From old notes'
        : `${counted(toTenths(miles), 'mile')} · ${counted(encounters, 'encounter')}`}
      {#if at !== undefined}· played on {format(at, 'EEEE d MMMM yyyy')}{/if}
    </p>
  </div>
  <div class="row" role="group" aria-labelledby={id}>
    {#if !past}<Button small icon={Speech} onclick={() => (opened = 'recap')}>Recap</Button>{/if}
    <Button small icon={BookOpen} href={hrefTo('journal', { session: number })}>Journal</Button>
    <Button small icon={Pencil} onclick={() => (opened = 'title')}>Title</Button>
  </div>
  {#if opened === 'title'}
    <TitleDialog {session} {onclose} />
  {:else if opened}
    <Dialog title={sessionName(session)} size="medium" {onclose}><Recap {session} /></Dialog>
  {/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-4);
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
  }

  .number {
    min-width: 2.75rem;
    color: var(--accent);
    font: italic var(--text-2xl) / 1 var(--serif);
    font-variant-numeric: lining-nums;
    text-align: center;
  }

  .about {
    flex: 1 1 18rem;
    min-width: 0;
  }

  h2 {
    font-size: var(--text-lg);
  }

  .tag {
    vertical-align: middle;
  }
</style>
