<script lang="ts">
  import type { MarkKind } from '../../../../src/projections/timeline/marks';

  /** `x` is where its middle goes, inside another drawing. */
  let { kind, x }: { kind: MarkKind; x?: number } = $props();
</script>

<svg x={x === undefined ? x : x - 6.5} width="13" height="13" aria-hidden="true">
  <use href="#mark-{kind}" />
</svg>
