<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { findNamed } from '../../../src/base/fields';
  import { refuse } from '../../../src/base/refusal';
  import { RULE_SETS, ruleSet } from '../../../src/campaign/registry';
  import { chosenRulebooks } from '../../../src/engine/state/rulebooks';
  import { EXAMPLES } from '../../../src/formats/rulebook/examples';
  import { freeName, type Rulebook } from '../../../src/model/rulebook/rulebook';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { address, goTo } from '../../navigation/router.svelte';
  import { importReader } from '../../parts/imports/reader.svelte';
  import { askFirst, Button, Dialog, FilePicker, formState, Notice, Page, Select } from '../../ui';
  import Editor from './Editor.svelte';

  const campaign = currentCampaign();
  const reader = importReader<'rulebook'>();
  const doing = formState();
  let browsing = $state(false);

  const { rulebooks = [], journey, lastProgress } = $derived(campaign.state);
  const chosen = $derived(chosenRulebooks(campaign.state));
  const asked = $derived(Object.keys(RULE_SETS).find((id) => id === address.param('rules')));
  const usual = $derived((journey ?? { rulebook: chosen.at(-1) }).rulebook?.name);
  const saved = $derived(
    asked ? undefined : findNamed(rulebooks, address.param('book') ?? usual ?? ''),
  );
  const rules = $derived(
    saved?.rules ?? asked ?? journey?.rules ?? Object.keys(lastProgress).at(-1) ?? 'daily',
  );

  const options = $derived([
    ...Object.entries(RULE_SETS).map(([id, { title }]) => ({
      value: `rules/${id}`,
      label: `${title}, plain`,
    })),
    ...rulebooks.map((each) => ({
      value: `book/${each.name}`,
      label: `${each.name} (${ruleSet(each.rules).title.toLowerCase()}${chosen.includes(each) ? ', in use' : ''})`,
    })),
  ]);

  function turnTo(value: string): void {
    const [kind = '', ...name] = value.split('/');
    goTo('rulebooks', { [kind]: name.join('/') });
  }

  async function shelve(given: Rulebook): Promise<void> {
    const rulebook = { ...given, name: freeName(given.name, rulebooks) };
    browsing = false;
    await campaign.give({ type: 'SaveRulebook', rulebook });
    goTo('rulebooks', { book: rulebook.name });
  }

  async function open(file: File): Promise<void> {
    const { preview, refusal } = await reader.read({ kind: 'rulebook' }, [file]);
    if (refusal) refuse(refusal);
    if (preview) await shelve(preview);
  }

  async function remove({ name }: Rulebook): Promise<void> {
    const text = `“${name}” will be removed from the campaign. A journey under way keeps its own copy.`;
    await askFirst([{ text, goAhead: 'Remove it' }]);
    await campaign.give({ type: 'RemoveRulebook', name });
  }
</script>

<Page title="Rulebooks">
  {#snippet actions()}
    <Select
      label="Rulebook"
      hideLabel
      {options}
      bind:value={() => (saved ? `book/${saved.name}` : `rules/${rules}`), turnTo}
    />
    {#if saved}
      <Button
        variant="quiet"
        icon={Trash}
        label="Remove this rulebook"
        onclick={() => doing.run(() => remove(saved))}
      />
    {/if}
    <Button icon={BookOpen} onclick={() => (browsing = true)}>Examples</Button>
    <FilePicker label="Open a rulebook" accept=".json" onpick={open} />
  {/snippet}
  {#if doing.message}<Notice tone="bad">{doing.message}</Notice>{/if}
  {#if journey?.announced}
    <Notice>
      From the next dawn, the journey plays by <bdi>
        {journey.announced.rulebook?.name ?? 'the plain rules'}
      </bdi>.
    </Notice>
  {/if}
  <Editor {rules} {saved} />
</Page>
{#if browsing}
  <Dialog title="Example rulebooks" size="medium" onclose={() => (browsing = false)}>
    <ul class="plain stack">
      {#each EXAMPLES as { about, rulebook } (rulebook.name)}
        <li>
          <Button onclick={() => doing.run(() => shelve(rulebook))}>Add {rulebook.name}</Button>
          <p class="muted">{ruleSet(rulebook.rules).title}. {about}</p>
        </li>
      {/each}
    </ul>
  </Dialog>
{/if}
