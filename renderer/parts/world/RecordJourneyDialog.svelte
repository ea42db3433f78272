<!-- @component Writes down a journey that is not played, or changes one that was written down. -->
<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import { refuse } from '../../../src/base/refusal';
  import { departureDay } from '../../../src/engine/state/state';
  import { newPages } from '../../../src/engine/world/pages';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { idsOf, mouths } from '../../../src/model/party/character';
  import { totalMiles, type Leg } from '../../../src/model/route/leg';
  import { sourceText } from '../../../src/model/world/mentions';
  import type { RecordedJourney } from '../../../src/model/world/past';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { hrefTo } from '../../navigation/router.svelte';
  import {
    Checkbox,
    FormDialog,
    keepDraft,
    Notice,
    NumberField,
    Select,
    TextField,
    toast,
  } from '../../ui';
  import DateField from '../date/DateField.svelte';
  import { blankLeg, finishedLegs, isBlank, type DraftLeg } from '../legs/draft-leg';
  import { planDraft, replaceDraft } from '../legs/draft.svelte';
  import NoteField from '../notes/NoteField.svelte';

  interface Props {
    journey?: RecordedJourney;
    /** The day that a new one starts with. */
    day?: number;
    /** Starts with the route that has just been drawn. */
    drawn?: boolean;
    onsaved?: () => void;
    onclose: () => void;
  }

  let { journey, day, drawn, onsaved, onclose }: Props = $props();

  const campaign = currentCampaign();
  const plan = planDraft();
  const now = $derived(campaign.state);
  const draft = keepDraft(
    'record-journey',
    () => ({
      name: journey?.name ?? '',
      from: journey?.from ?? day ?? departureDay(now),
      to: journey?.to ?? day ?? departureDay(now),
      who: journey?.who ?? idsOf(mouths(now.party)),
      way: journey ? 'kept' : drawn ? 'plan' : 'miles',
      by: '',
      miles: undefined as number | undefined,
      account: journey ? sourceText(journey.account, now) : '',
      secrets: journey ? sourceText(journey.secrets, now) : '',
    }),
    { about: () => journey?.number },
  );
  // svelte-ignore state_referenced_locally
  if (drawn) draft.way = 'plan';

  const planned = $derived(plan.legs.filter((leg) => !isBlank(leg)));
  const long = (legs: readonly Leg[]): string => counted(totalMiles(legs), 'mile');
  const ways = $derived([
    ...(journey ? [{ value: 'kept', label: `As it was recorded, ${long(journey.legs)}` }] : []),
    { value: 'miles', label: 'So many miles' },
    {
      value: 'plan',
      label: 'The route drawn on the map, or in the planner',
      disabled: planned.length === 0,
    },
    ...now.routes.map(({ name, legs }) => ({
      value: `route/${name}`,
      label: `${name}, ${long(legs)}`,
    })),
    { value: 'none', label: 'No road at all, as with a teleport' },
  ]);

  function typedLegs(): readonly DraftLeg[] {
    const { way, by, miles } = draft;
    if (way === 'none') return [];
    if (way === 'miles') return [{ ...blankLeg(), name: by, miles }];
    if (way === 'kept' && journey) return journey.legs;
    const route = now.routes.find(({ name }) => way === `route/${name}`);
    const legs = way === 'plan' ? planned : (route?.legs ?? []);
    return legs.length > 0 ? legs : refuse('Choose the way that they went.', 'way');
  }

  async function save(): Promise<void> {
    const { name, from, to, who, way, account, secrets } = draft;
    if (name.trim() === '') refuse('Enter a name.', 'journey.name');
    const typed = typedLegs().map((leg) => ({ ...leg, name: leg.name.trim() || name }));
    const legs = typed.length > 0 ? finishedLegs(typed) : [];
    const went = idsOf(now.party).filter((id) => who.includes(id));
    await campaign.give(...newPages(now, account, secrets), {
      type: 'RecordJourney',
      number: journey?.number,
      journey: { name, from, to, who: went, legs, account, secrets },
    });
    if (way === 'plan') replaceDraft(plan);
    toast(`“${name.trim()}” is in the timeline and the journal.`);
    onsaved?.();
  }

  /** The last day keeps up, unless it has been set apart. */
  function setOut(from: number): void {
    if (Object.is(draft.to, draft.from)) draft.to = from;
    draft.from = from;
  }

  function setGoing(id: string, going: boolean): void {
    draft.who = going ? [...draft.who, id] : draft.who.filter((each) => each !== id);
  }
</script>

<FormDialog
  {draft}
  title={journey ? `Edit ${journey.name}` : 'Record a journey'}
  size="wide"
  action={journey ? 'Save journey' : 'Record it'}
  onsubmit={save}
  {onclose}
>
  <div class="columns">
    <div class="stack">
      <TextField
        label="Name"
        name="journey.name"
        placeholder="By ship to the capital"
        bind:value={draft.name}
      />
      <DateField
        label="Set out"
        name="journey.from"
        hint=""
        reckoning={now.reckoning}
        bind:value={() => draft.from, setOut}
      />
      <DateField
        label="Arrived"
        name="journey.to"
        hint=""
        reckoning={now.reckoning}
        bind:value={draft.to}
      />
      <Select label="The way" name="way" options={ways} bind:value={draft.way} />
      {#if draft.way === 'miles'}
        <div class="way">
          <NumberField label="Miles" name="legs.0.miles" bind:value={draft.miles} />
          <TextField label="By way of (optional)" name="legs.0.name" bind:value={draft.by} />
        </div>
      {/if}
      {#if now.maps.length > 0 && !journey && !drawn}
        <small>
          <a href={hrefTo('map', { draw: 'plan' })} onclick={onclose}>Draw it on the map</a>, and
          choose “Record it” there. What you have typed is kept.
        </small>
      {/if}
    </div>
    <div class="stack">
      {#if now.party.length > 0}
        <fieldset>
          <legend>Who went</legend>
          <div class="row">
            {#each now.party as { id, name } (id)}
              <Checkbox
                label={name}
                bind:checked={() => draft.who.includes(id), (going) => setGoing(id, going)}
              />
            {/each}
          </div>
        </fieldset>
      {/if}
      <NoteField
        label="The account"
        name="journey.account"
        rows={5}
        hint="The players may read it. @ mentions a person or a place."
        bind:value={draft.account}
      />
      <NoteField
        label="Secrets"
        name="journey.secrets"
        rows={2}
        hint="For you alone."
        bind:value={draft.secrets}
      />
    </div>
  </div>
  {#if draft.to > now.today}
    <Notice>
      The campaign’s date moves on to {dateText(now.reckoning, draft.to)}. No dice are rolled, and
      no rations eaten.
    </Notice>
  {/if}
</FormDialog>

<style>
  .columns {
    --column: 22rem;
    --gap: var(--space-3) var(--space-5);
  }

  .way {
    display: grid;
    grid-template-columns: 7rem minmax(0, 1fr);
    gap: var(--space-3);
  }

  .row {
    --gap: 0 var(--space-4);
  }
</style>
