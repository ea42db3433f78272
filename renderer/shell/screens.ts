import type { Component } from 'svelte';
import PlayScreen from '../play/PlayScreen.svelte';

/** The navigation's groups and their screens, in order. Those on the shelf need no open campaign. */
export const CONTENTS = {
  'The road': ['Play', 'Party', 'Plan', 'Map', 'Tables'],
  'The record': ['Journal', 'Timeline', 'History', 'Calendar', 'Data'],
  'The shelf': ['Campaigns', 'Rules', 'About'],
} as const;

export type ScreenName = (typeof CONTENTS)[keyof typeof CONTENTS][number];

/** Each screen's address is its name in lower case. */
export const SCREENS: Record<ScreenName, () => Promise<{ default: Component }>> = {
  // Most launches end here, so it comes with the app and costs no requests of its own.
  Play: async () => ({ default: PlayScreen }),
  Party: () => import('../party/PartyScreen.svelte'),
  Plan: () => import('../plan/PlanScreen.svelte'),
  Map: () => import('../map/MapScreen.svelte'),
  Timeline: () => import('../timeline/TimelineScreen.svelte'),
  Calendar: () => import('../calendar/CalendarScreen.svelte'),
  History: () => import('../history/HistoryScreen.svelte'),
  Journal: () => import('../journal/JournalScreen.svelte'),
  Data: () => import('../data/DataScreen.svelte'),
  Campaigns: () => import('../campaigns/CampaignsScreen.svelte'),
  Tables: () => import('../tables/TablesScreen.svelte'),
  Rules: () => import('../reference/RulesScreen.svelte'),
  About: () => import('../about/AboutScreen.svelte'),
};
