<!-- @component Named runs of days. Those too narrow to be told apart are drawn as one shape. -->
<script lang="ts">
  import type { Span } from '../../../../src/projections/timeline/spans';
  import { bar, type Scale } from './scale';

  interface Props {
    look: 'period' | 'date' | 'season' | 'session' | 'journey' | 'leg';
    scale: Scale;
    spans?: Span[];
  }

  let { look, scale, spans = [] }: Props = $props();

  const narrow = $derived(look === 'season' ? 1 : 7);
  const READABLE = 30;

  const boxes = $derived(spans.map((span) => ({ span, ...scale.box(span.from, span.to) })));
  const slivers = $derived.by(() => {
    let [path, reached] = ['', -Infinity];
    for (const { left, width } of boxes) {
      if (width <= 0 || width >= narrow || left < reached) continue;
      const [floor, height] = look === 'date' ? [13, 8] : [20, 19];
      path += bar({ left, width: look === 'session' ? 1 : Math.max(1, width - 1) }, floor, height);
      reached = left + 1.5;
    }
    return path;
  });
</script>

{#if slivers}<svg class={look} width="100%" height="100%"><path d={slivers} /></svg>{/if}
{#each boxes.filter(({ width }) => width >= narrow) as { span, left, width }, index (index)}
  <div
    class={[
      look,
      'truncate',
      look === 'season' && span.name,
      { planned: span.planned, cut: left < 0 },
    ]}
    style:left="{left}px"
    style:width="{width}px"
  >
    {#if width >= READABLE || look === 'date'}<bdi>{span.name}</bdi>{/if}
  </div>
{/each}

<style>
  div {
    position: absolute;
    inset-block: 1px;
    padding-inline-start: 0.3125rem;
    line-height: 15px;
  }

  .cut {
    padding-inline-start: 0.8125rem;
  }

  svg {
    fill: var(--line-strong);
  }

  div.period {
    border-inline-start: 1px solid var(--line-strong);
    font: 600 var(--text-md) / 1.125rem var(--serif);
    font-variant-numeric: lining-nums;
  }

  div.date {
    color: var(--ink-soft);
    padding: 0;
    text-align: center;
  }

  div.season {
    background: var(--wash);
    color: var(--tone);
    font: italic 0.8125rem / 14px var(--serif);
  }

  .spring {
    --wash: var(--good-wash);
    --tone: var(--good);
  }

  .summer {
    --wash: var(--warn-wash);
    --tone: var(--warn);
  }

  .autumn {
    --wash: var(--accent-wash);
    --tone: var(--accent);
  }

  .winter {
    --wash: var(--info-wash);
    --tone: var(--info);
  }

  .session {
    color: var(--accent);
    fill: var(--accent);
  }

  div.session {
    border-inline-start: 2px solid;
    border-bottom: 1px dotted;
  }

  .journey {
    --cloth: light-dark(#33513f, #3b5644);
    fill: var(--cloth);
  }

  div.journey {
    border-inline-end: 1px solid var(--paper-raised);
    border-radius: 3px 3px 0 0;
    background: var(--cloth);
    color: var(--spine-ink);
    font: 600 var(--text-sm) / 19px var(--serif);
    inset-block: 1px 0;
  }

  .leg {
    --cloth: color-mix(in oklab, var(--good) 8%, var(--good-wash));
    color: var(--good);
    fill: var(--cloth);
  }

  div.leg {
    inset-block: 0;
    border-inline-end: 1px solid var(--paper-raised);
    background: var(--cloth);
    font-weight: 600;
  }

  div.planned {
    border: 1px dashed var(--line-strong);
    border-top: 0;
    background: none;
    color: var(--ink-soft);
    font-style: italic;
    font-weight: 400;
  }
</style>
