<!-- @component One campaign, as a cloth-bound journal. Its id picks the cloth and the road on it. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { format, isToday } from 'date-fns';
  import type { CampaignSummary } from '../../../src/log/format/summary';
  import { Button } from '../../ui';

  interface Props {
    summary: CampaignSummary;
    isOpen: boolean;
    onopen: () => void;
    onrename: () => void;
    onexport: () => void;
    onbin: () => void;
  }

  let { summary, isOpen, onopen, onrename, onexport, onbin }: Props = $props();

  const CLOTHS = ['#2f4a3c', '#672c25', '#2b4258', '#573d22', '#473352', '#23494c'];

  const played = $derived(
    isToday(summary.changedAt) ? 'Today' : format(summary.changedAt, 'd MMM y'),
  );

  const digit = (place: number): number => parseInt(summary.id.charAt(place), 16);
  const height = (place: number): number => 8 + digit(place) * 1.6;
  const road = $derived(
    `M8 ${height(1)}` +
      [2, 3, 4].map((i) => `S${i * 44 - 58} ${height(i + 3)} ${i * 44 - 36} ${height(i)}`).join(''),
  );
</script>

<li>
  <button
    class="cloth"
    style:--cloth={CLOTHS[digit(0) % CLOTHS.length]}
    aria-label="Open {summary.name}"
    aria-current={isOpen}
    title={summary.name}
    onclick={onopen}
  >
    {#if isOpen}<span class="ribbon" aria-hidden="true"></span>{/if}
    <span class={['name', { long: summary.name.length > 36 }]} dir="auto">{summary.name}</span>
    <svg viewBox="0 0 148 40" aria-hidden="true">
      <path d={road} />
      <circle cx="8" cy={height(1)} r="3" />
      <circle cx="140" cy={height(4)} r="3" />
    </svg>
  </button>
  <div class="row">
    <small class="muted">
      {isOpen ? 'Open now' : played}
    </small>
    <span class="push">
      <Button
        small
        variant="quiet"
        icon={PenLine}
        label="Rename {summary.name}"
        onclick={onrename}
      />
      <Button
        small
        variant="quiet"
        icon={Download}
        label="Export {summary.name}"
        onclick={onexport}
      />
      <Button small variant="quiet" icon={Trash} label="Delete {summary.name}" onclick={onbin} />
    </span>
  </div>
</li>

<style>
  .cloth {
    position: relative;
    flex-direction: column;
    gap: var(--space-3);
    width: 100%;
    height: 16rem;
    padding: var(--space-5) var(--space-5) var(--space-5) 2.25rem;
    border-color: #0006;
    border-radius: 3px 10px 10px 3px;
    background:
      linear-gradient(90deg, #0005, #fff2 5px, #0000 11px, #0005 13px, #fff1 15px, #0000 18px),
      var(--cloth);
    box-shadow:
      2px 2px 0 #e9dfc6,
      3px 3px 0 #0005,
      0 8px 16px #0003;
    color: #f3e2b8;
  }

  .cloth:hover {
    translate: 0 -2px;
  }

  .cloth::before {
    position: absolute;
    inset: 0.75rem 0.75rem 0.75rem 1.5rem;
    border: 3px double var(--gilt);
    border-radius: 3px;
    content: '';
    opacity: 0.6;
  }

  .name {
    display: -webkit-box;
    max-width: 100%;
    overflow: hidden;
    font: 600 var(--text-xl) / 1.2 var(--serif);
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
    line-clamp: 5;
  }

  .long {
    font-size: var(--text-lg);
  }

  .ribbon {
    position: absolute;
    top: -1px;
    right: 1.5rem;
    width: 1rem;
    height: 2.25rem;
    background: var(--gilt);
    clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 80%, 0 100%);
  }

  svg {
    width: 8rem;
    fill: var(--gilt);
  }

  path {
    fill: none;
    stroke: var(--gilt);
    stroke-dasharray: 0.5 6;
    stroke-linecap: round;
    stroke-width: 2;
  }

  .row {
    --gap: 0;
    margin-top: var(--space-2);
  }

  .push {
    display: flex;
  }
</style>
