<!-- @component Ctrl+K: finds people, places, notes, journeys and game sessions, and runs commands. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { find, findables } from '../../../src/projections/search/find';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { KINDS } from '../../parts/notes/kinds';
  import type { Tool } from '../../parts/rule-views/tool';
  import { loaded, watchTimeline } from '../../parts/timeline/loading.svelte';
  import { Dialog, Progress, TextField } from '../../ui';
  import Listbox from '../../ui/elements/Listbox.svelte';
  import { commandsFor } from './commands';

  let { onrun, onclose }: { onrun: (tool: Tool) => void; onclose: () => void } = $props();

  interface Result {
    tool: Tool;
    sort: string;
    detail: string;
    names: string[];
    text: string;
  }

  const MOST = 10;

  const id = $props.id();
  const campaign = currentCampaign();
  const timeline = watchTimeline(campaign);
  const indexed = loaded(async () => {
    const { value } = timeline;
    if (!value) return undefined;
    const [notes, journeys, sessions] = await Promise.all([
      value.notes(),
      value.journeys(),
      value.sessions(0, Infinity),
    ]);
    return { notes, journeys, sessions };
  });
  const commands = untrack(() => commandsFor(campaign.state)).map((tool): Result => {
    return { tool, sort: 'Command', detail: '', names: [tool.label], text: '' };
  });
  const link = (label: string, icon: LucideIcon, href: string): Tool => ({
    label,
    icon,
    run: () => (location.hash = href),
  });
  const things = $derived(
    findables(campaign.state, indexed.value ?? { notes: [], journeys: [], sessions: [] }).map(
      (found): Result => {
        const { name, icon, href } = KINDS[found.kind];
        return { ...found, sort: name, tool: link(found.title, icon, href(found.id)) };
      },
    ),
  );
  let query = $state('');
  let active = $state(0);
  let listbox = $state<{ steer(event: KeyboardEvent): void }>();

  const results = $derived(find(query.trim() ? [...things, ...commands] : commands, query, MOST));
</script>

<Dialog title="Find anything" size="medium" {onclose}>
  <TextField
    label="A person, place, note, journey, game session or command"
    role="combobox"
    aria-expanded={results.length > 0}
    aria-controls={id}
    aria-activedescendant={results.length > 0 ? `${id}-${active}` : undefined}
    bind:value={query}
    oninput={() => (active = 0)}
    onkeydown={(event) => listbox?.steer(event)}
  />
  <div aria-busy={!indexed.value}>
    {#if results.length > 0}
      <Listbox
        bind:this={listbox}
        {id}
        label="Results"
        options={results}
        bind:active
        onpick={({ tool }) => onrun(tool)}
      >
        {#snippet children({ tool, sort, detail })}
          <tool.icon size={16} aria-hidden="true" />
          <bdi class="title truncate">{tool.label}</bdi>
          <bdi class="detail muted truncate">{detail}</bdi>
          <span class="eyebrow">{sort}</span>
        {/snippet}
      </Listbox>
    {:else if indexed.value}
      <p class="muted" role="status">Nothing has those words in it.</p>
    {/if}
    {#if timeline.share !== undefined}
      <Progress label="Reading through the campaign" value={timeline.share} />
    {/if}
  </div>
</Dialog>

<style>
  /* Tall enough for every result, so that the field holds still while they come and go. */
  div {
    min-height: min(20rem, 50dvh);
  }

  .title {
    flex: 0 1 auto;
    font: var(--text-lg) / 1.25 var(--serif);
    font-variant-numeric: lining-nums;
  }

  .detail {
    flex: 1 1 0;
    font-size: var(--text-sm);
  }
</style>
