<!-- @component Rewrites, adds to, titles or hides one version of a passage, where it stands. -->
<script lang="ts">
  import { sourceText } from '../../../src/model/world/mentions';
  import { versionKey, type Rewrite } from '../../../src/model/world/rewrite';
  import { currentCampaign } from '../../campaign/current.svelte';
  import {
    Button,
    discardDraft,
    isTouched,
    Form,
    formState,
    keepDraft,
    Segmented,
    submitDraft,
    TextField,
    toast,
  } from '../../ui';
  import NoteField from '../notes/NoteField.svelte';
  import { restorePassage, savePassage } from './saving';

  interface Props extends Pick<Rewrite, 'passage' | 'audience'> {
    /** The generated text, as Markdown to start from. */
    generated: string;
    onclose: () => void;
  }

  let { passage, audience, generated, onclose }: Props = $props();

  const WAYS = [
    { value: 'replace', label: 'Rewrite' },
    { value: 'add', label: 'Add to it' },
    { value: 'hide', label: 'Hide' },
  ] as const;
  const READERS = {
    players: 'The players read this. Yours shows it too, beside the secrets.',
    dm: 'For you alone: the players’ journal stays as it is.',
  };

  const campaign = currentCampaign();
  const form = formState();
  const key = $derived(versionKey({ passage, audience }));
  const before = $derived(campaign.state.rewrites?.find((it) => versionKey(it) === key));
  const draft = keepDraft(
    'passage',
    () => ({
      how: before?.how ?? (generated ? 'replace' : 'add'),
      title: before?.title ?? '',
      text: before ? sourceText(before, campaign.state) : generated,
    }),
    { about: () => key },
  );
  const resumed = isTouched(draft);

  /** The generated text is only offered to be rewritten. */
  function choose(how: Rewrite['how']): void {
    if (how === 'replace' && !draft.text.trim()) draft.text = generated;
    if (how !== 'replace' && draft.text === generated) draft.text = '';
    draft.how = how;
  }

  async function save(): Promise<void> {
    const title = draft.title.trim() || undefined;
    // A title alone leaves the text to follow the play.
    const titled = title && draft.how === 'replace' && draft.text === generated;
    const { how, text } = titled ? ({ how: 'add', text: '' } as const) : draft;
    await savePassage(campaign, { passage, audience, how, title, text, day: before?.day });
    if (how === 'hide') toast('It is hidden. The Journal screen lists it under “Your changes”.');
    onclose();
  }

  async function restore(): Promise<void> {
    await submitDraft(draft, () => restorePassage(campaign, { passage, audience }));
    toast('The generated text is back. Undo returns your words.');
    onclose();
  }

  function takeFocus(frame: HTMLElement): void {
    (frame.querySelector('textarea') ?? frame.querySelector<HTMLElement>(':checked'))?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    event.preventDefault();
    onclose();
  }
</script>

<div class="frame" {@attach takeFocus}>
  <Form {draft} {form} aria-label="Write on the page" onsubmit={save} {onkeydown}>
    <div class="row top">
      <Segmented
        label="The passage"
        hideLabel
        options={WAYS}
        bind:value={() => draft.how, choose}
      />
      {#if draft.how !== 'hide'}
        <TextField
          label="Title (optional)"
          hideLabel
          placeholder="A title, if you like"
          name="title"
          bind:value={draft.title}
        />
      {/if}
    </div>
    {#if draft.how === 'hide'}
      <p class="muted">
        It is left out of {audience === 'dm' ? 'your' : 'the players’'} journal{passage.of ===
        'opening'
          ? ''
          : ', with its notes'}.
      </p>
    {:else}
      <NoteField
        label="Your words"
        hideLabel
        name="text"
        rows={4}
        hint={READERS[audience]}
        bind:value={draft.text}
      />
    {/if}
    <div class="row">
      <Button small type="submit" variant="primary">Save passage</Button>
      <Button small variant="quiet" onclick={() => (discardDraft(draft), onclose())}>Cancel</Button>
      {#if resumed}<small class="muted">As you left it. Cancel discards it.</small>{/if}
      {#if before}
        <Button small variant="quiet" class="push" onclick={() => form.run(restore)}>
          Use the generated text
        </Button>
      {/if}
    </div>
  </Form>
</div>

<style>
  .frame {
    --gap: var(--space-2);
    margin-top: var(--space-2);
    font: var(--text-md) / 1.4 var(--sans);
  }

  .top > :global(.field) {
    flex: 1 1 9rem;
  }
</style>
