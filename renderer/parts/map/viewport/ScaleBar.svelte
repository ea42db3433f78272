<script lang="ts">
  import { counted } from '../../../../src/base/phrases';
  import { scaleBarMiles } from '../../../../src/model/map/scale';

  /** For a pixel of the screen, at the present zoom. */
  let { milesPerPixel }: { milesPerPixel: number } = $props();

  const miles = $derived(scaleBarMiles(140 * milesPerPixel));
</script>

<p><span style:width="{miles / milesPerPixel}px"></span>{counted(miles, 'mile')}</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 0.125rem var(--space-2);
    border-radius: var(--radius);
    background: var(--paper-raised);
    font-size: var(--text-sm);
  }

  span {
    height: 6px;
    border: 1px solid;
    background: repeating-linear-gradient(90deg, currentcolor 0 25%, transparent 0 50%);
  }
</style>
