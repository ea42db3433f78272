import { untrack } from 'svelte';
import { playersView, type PlayersView } from '../../../src/projections/players/view';
import { openTimeline } from '../../../src/projections/timeline/timeline';
import { openedCampaign } from '../../campaign/current.svelte';
import { seated } from '../../campaign/seated.svelte';
import { loaded } from '../timeline/loading.svelte';
import { pictureForPlayers, type MapPicture } from './map-picture';

/** All that the players are shown, on any screen. */
export interface Shown {
  /** Null while no campaign is open. */
  readonly view: PlayersView | null;
  readonly picture: MapPicture | undefined;
}

/** Follows the open campaign while somebody is `watching`. Otherwise it is never read. */
export function shownToPlayers(watching: () => boolean): Shown {
  const campaign = $derived(watching() ? openedCampaign() : null);
  // These two are replaced whenever a journey ends or is recorded, and seldom otherwise.
  const ended = $derived(campaign?.state.maps.length ? campaign.state.lastProgress : undefined);
  const recorded = $derived(campaign?.state.recorded);
  const trails = loaded(async () => {
    if (!campaign || !ended || !recorded) return undefined;
    const tip = untrack(() => campaign.head.tip);
    return { campaign, all: await (await openTimeline(campaign.log, tip)).trails() };
  });
  const view = $derived.by(() => {
    const known = trails.value?.campaign === campaign ? trails.value.all : [];
    return (
      campaign &&
      playersView(campaign.state, campaign.recent, { trails: known, seated: seated.ids })
    );
  });
  const pictureId = $derived(view?.map?.picture);
  const picture = loaded(() => {
    const map = pictureId ? untrack(() => view?.map) : undefined;
    // A picture that cannot be read leaves the trail on plain paper.
    return campaign && map
      ? untrack(() => pictureForPlayers(campaign, map)).catch(() => undefined)
      : undefined;
  });
  return {
    get view() {
      return view;
    },
    get picture() {
      return picture.value;
    },
  };
}
