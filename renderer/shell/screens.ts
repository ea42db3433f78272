import type { Component } from 'svelte';
import type { ScreenName } from '../navigation/contents';
import PlayScreen from '../screens/play/PlayScreen.svelte';

/** Each screen's address is its name in lower case. */
export const SCREENS: Record<ScreenName, () => Promise<{ default: Component }>> = {
  // Most launches end here, so it comes with the app and costs no requests of its own.
  Play: async () => ({ default: PlayScreen }),
  Party: () => import('../screens/party/PartyScreen.svelte'),
  Plan: () => import('../screens/plan/PlanScreen.svelte'),
  Prep: () => import('../screens/prep/PrepScreen.svelte'),
  Rulebooks: () => import('../screens/rulebooks/RulebooksScreen.svelte'),
  Map: () => import('../screens/map/MapScreen.svelte'),
  Hexes: () => import('../screens/hexes/HexesScreen.svelte'),
  World: () => import('../screens/world/WorldScreen.svelte'),
  Timeline: () => import('../screens/timeline/TimelineScreen.svelte'),
  Calendar: () => import('../screens/calendar/CalendarScreen.svelte'),
  History: () => import('../screens/history/HistoryScreen.svelte'),
  Journal: () => import('../screens/journal/JournalScreen.svelte'),
  Data: () => import('../screens/data/DataScreen.svelte'),
  Campaigns: () => import('../screens/campaigns/CampaignsScreen.svelte'),
  Tables: () => import('../screens/tables/TablesScreen.svelte'),
  Rules: () => import('../screens/rules/RulesScreen.svelte'),
  About: () => import('../screens/about/AboutScreen.svelte'),
};
