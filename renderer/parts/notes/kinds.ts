import type { LucideIcon } from '@lucide/svelte';
import Bookmark from '@lucide/svelte/icons/bookmark';
import Feather from '@lucide/svelte/icons/feather';
import FlagTriangleRight from '@lucide/svelte/icons/flag-triangle-right';
import Footprints from '@lucide/svelte/icons/footprints';
import MapIcon from '@lucide/svelte/icons/map';
import MapPin from '@lucide/svelte/icons/map-pin';
import Shield from '@lucide/svelte/icons/shield';
import User from '@lucide/svelte/icons/user-round';
import type { Findable } from '../../../src/projections/search/find';
import { hrefTo } from '../../navigation/router.svelte';

interface Kind {
  name: string;
  icon: LucideIcon;
  href(id: Findable['id']): string;
}

export const pageHref = (page: Findable['id']): string => hrefTo('world', { page });

/** How each thing that can be mentioned or found is shown, and where it is. */
export const KINDS: Record<Findable['kind'], Kind> = {
  person: { name: 'Person', icon: User, href: pageHref },
  place: { name: 'Place', icon: MapPin, href: pageHref },
  mapped: { name: 'Place', icon: MapIcon, href: (mapped) => hrefTo('world', { mapped }) },
  character: { name: 'Character', icon: Shield, href: () => hrefTo('party') },
  journey: { name: 'Journey', icon: Footprints, href: (journey) => hrefTo('journal', { journey }) },
  session: {
    name: 'Game session',
    icon: Bookmark,
    href: (session) => hrefTo('journal', { session }),
  },
  prepared: {
    name: 'Prepared event',
    icon: FlagTriangleRight,
    href: (event) => hrefTo('prep', { event }),
  },
  note: { name: 'Note', icon: Feather, href: (day) => hrefTo('timeline', { day }) },
};
