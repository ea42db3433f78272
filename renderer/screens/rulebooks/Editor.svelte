<script lang="ts">
  import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
  import Download from '@lucide/svelte/icons/download';
  import Plus from '@lucide/svelte/icons/plus';
  import { LIMITS } from '../../../src/base/limits';
  import { attempt } from '../../../src/base/refusal';
  import { ruleSet } from '../../../src/campaign/registry';
  import { atDawn } from '../../../src/campaign/rulebooks';
  import type { CommandInput } from '../../../src/campaign/vocabulary';
  import { comingRules } from '../../../src/engine/state/rulebooks';
  import { onJourney } from '../../../src/engine/state/state';
  import { rulebookText } from '../../../src/model/rulebook/file';
  import { freeName, settingsUnder, type Rulebook } from '../../../src/model/rulebook/rulebook';
  import { DEFAULT_SETTINGS } from '../../../src/model/rulebook/settings';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { goTo } from '../../navigation/router.svelte';
  import {
    askFirst,
    Button,
    Checkbox,
    copyText,
    discardDraft,
    Form,
    formState,
    isTouched,
    keepDraft,
    saveFile,
    TextField,
    toast,
  } from '../../ui';
  import { blankRole, draftOf, heldIn, rulebookOf } from './draft';
  import PassageFields from './PassageFields.svelte';
  import RoleFields from './RoleFields.svelte';
  import Trial from './Trial.svelte';

  /** Without a `saved` one, it starts from the plain rules. */
  let { rules, saved }: { rules: string; saved?: Rulebook } = $props();

  const campaign = currentCampaign();
  const form = formState();
  const now = $derived(campaign.state);
  const { settings, rulebooks = [], party } = $derived(now);
  const { terms } = $derived(ruleSet(rules));
  const original = $derived<Rulebook>({ name: 'the plain rules', rules });
  const plain = $derived(draftOf(original, settings));
  const from = $derived(saved ?? { name: freeName('House rules', rulebooks), rules });
  const coming = $derived(comingRules(now, rules).rulebook);
  const journey = $derived(now.journey?.rules === rules ? now.journey : null);
  const playing = $derived(journey && (journey.announced ?? journey).rulebook);

  let draft = $state(
    keepDraft(
      'rulebook',
      () => ({
        ...draftOf(from, settings, now.held),
        forNew: !saved || coming === saved,
        forJourney: !!saved && playing?.name === saved.name,
      }),
      { about: () => [rules, saved?.name] },
    ),
  );

  const read = (): Rulebook => rulebookOf($state.snapshot(draft), from, settings);
  const typed = $derived(attempt(read));
  const changed = $derived(
    JSON.stringify(typed) !==
      JSON.stringify(attempt(() => rulebookOf(draftOf(from, settings), from, settings))),
  );

  async function save(): Promise<void> {
    // The plain rules need no saving.
    const rulebook = saved || changed ? read() : undefined;
    const name = rulebook?.name;
    const held = Object.entries(heldIn(draft)).filter(
      ([id, who]) => String(who) !== String(now.held?.[id] ?? []),
    );
    const inUse = coming === saved;
    const playsAlready =
      JSON.stringify([rulebook, settingsUnder(settings, rulebook)]) ===
      JSON.stringify([playing ?? undefined, journey?.settings]);
    const commands: (CommandInput | false)[] = [
      !!rulebook && changed && { type: 'SaveRulebook', rulebook, replaces: saved?.name },
      draft.forNew &&
        (saved ? !inUse : !!(rulebook ?? coming)) && { type: 'ChooseRulebook', rules, name },
      !draft.forNew && !!saved && inUse && { type: 'ChooseRulebook', rules },
      !!journey && draft.forJourney && !playsAlready && { type: 'ChangeRulebook', rulebook },
      held.length > 0 && { type: 'HoldRoles', held: Object.fromEntries(held) },
    ];
    const wanted = commands.filter((command) => command !== false);
    if (wanted.length > 0) await campaign.give(...wanted);
    toast(wanted.length > 0 ? 'Saved.' : 'Nothing has changed.');
    if (name) goTo('rulebooks', { book: name });
  }

  function addRole(): void {
    const used = [...rulebooks, playing, draft].flatMap(
      (book) => book?.roles?.map(({ id }) => id) ?? [],
    );
    draft.roles.push(
      blankRole(Object.keys(terms.moments).at(-1) ?? '', [...used, ...Object.keys(now.held ?? {})]),
    );
  }

  async function removeRole(index: number): Promise<void> {
    const text = `${draft.roles[index]?.name || 'This role'} and its outcomes will be taken out of the rulebook.`;
    await askFirst([{ text, goAhead: 'Remove it' }]);
    draft.roles.splice(index, 1);
  }

  async function discard(): Promise<void> {
    await askFirst([{ text: 'What you have typed here will be lost.', goAhead: 'Discard it' }]);
    discardDraft(draft);
  }

  /** The file takes the campaign's settings with it, so that it plays the same at another table. */
  function download(): void {
    const rulebook = rulebookOf(
      $state.snapshot(draft),
      { ...from, settings: read().settings },
      DEFAULT_SETTINGS,
    );
    saveFile(rulebook.name, 'json', rulebookText(rulebook));
  }

  async function copyHandout(): Promise<void> {
    const { handoutOf } = await import('../../../src/projections/handout/handout');
    await copyText(handoutOf(read(), settings));
  }
</script>

<div class="spread">
  <Form id="rulebook" {draft} {form} onsubmit={save}>
    <TextField label="Rulebook’s name" name="name" bind:value={draft.name} />
    {#each terms.passages as passage (passage.title)}
      <PassageFields {terms} {passage} {plain} bind:draft />
    {/each}
    <h2>Roles of your own</h2>
    <p class="muted">
      Each is held beside a character’s usual role. The first outcome whose margin the roll reaches
      applies.
    </p>
    {#each draft.roles as role, index (role.id)}
      <RoleFields
        bind:role={() => role, (edited) => (draft.roles[index] = edited)}
        {index}
        {terms}
        {party}
        onraise={() => draft.roles.splice(index - 1, 0, ...draft.roles.splice(index, 1))}
        onremove={() => form.run(() => removeRole(index))}
      />
    {/each}
    {#if draft.roles.length < LIMITS.houseRoles}
      <div><Button icon={Plus} onclick={addRole}>Add a role</Button></div>
    {/if}
  </Form>
  <aside class="stack" aria-label="Try and save">
    <Trial old={changed && saved ? saved : original} {typed} held={heldIn(draft)} />
    <Checkbox label="New journeys play by it" bind:checked={draft.forNew} />
    {#if journey && onJourney(now)}
      <Checkbox
        label="This journey too, from {atDawn(now) ? 'this' : 'the next'} dawn"
        hint={Object.keys(journey.roleDcs).length > 0
          ? 'The DCs that were set for this journey give way to it.'
          : undefined}
        bind:checked={draft.forJourney}
      />
    {/if}
    <div class="row">
      <Button type="submit" form="rulebook" variant="primary">
        {saved || changed ? 'Save rulebook' : 'Play by the plain rules'}
      </Button>
      {#if isTouched(draft)}<Button variant="quiet" onclick={() => form.run(discard)}>
          Discard changes
        </Button>{/if}
    </div>
    <div class="row">
      <Button small icon={ClipboardCopy} onclick={() => form.run(copyHandout)}>Copy handout</Button>
      <Button small icon={Download} onclick={() => form.run(download)}>Save as a file</Button>
    </div>
  </aside>
</div>

<style>
  .spread {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 20rem;
    align-items: start;
    gap: var(--space-5);
  }

  h2 {
    font-size: var(--text-lg);
  }

  aside {
    --gap: var(--space-2);

    position: sticky;
    top: var(--space-3);
  }

  @media (width < 60rem) {
    .spread {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
