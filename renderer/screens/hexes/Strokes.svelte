<!-- @component While it is there, a drag across the enclosing map is a stroke. The other buttons pan. -->
<script lang="ts">
  import { between, lengthOf, type Point } from '../../../src/model/map/line';
  import { enclosingMap, toPoint } from '../../parts/map/viewport/leaflet';

  interface Props {
    /** The most that may lie between two points of a stroke, so that a quick hand leaves no gaps. */
    spacing: number;
    ontouch: (points: Point[]) => void;
    onlift: () => void;
  }

  let { spacing, ontouch, onlift }: Props = $props();

  const map = enclosingMap();
  let last: Point | undefined;

  function touch(event: PointerEvent): void {
    const point = toPoint(map().mouseEventToLatLng(event));
    const from = last ?? point;
    const steps = Math.max(1, Math.ceil(lengthOf([from, point]) / spacing));
    last = point;
    ontouch(Array.from({ length: steps }, (_, step) => between(from, point, (step + 1) / steps)));
  }

  function press(event: PointerEvent): void {
    if (!event.isPrimary) return;
    map().getContainer().setPointerCapture(event.pointerId);
    if (event.button === 0) touch(event);
  }

  function move(event: PointerEvent): void {
    if (last) touch(event);
    else if (event.buttons > 1)
      map().panBy([-event.movementX, -event.movementY], { animate: false });
  }

  function lift(): void {
    if (last) onlift();
    last = undefined;
  }

  $effect(() => {
    const [sheet, { dragging }, listening] = [map().getContainer(), map(), new AbortController()];
    const { signal } = listening;
    dragging.disable();
    sheet.addEventListener('pointerdown', press, { signal });
    sheet.addEventListener('pointermove', move, { signal });
    sheet.addEventListener('lostpointercapture', lift, { signal });
    sheet.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    // The stroke has dealt with it.
    sheet.addEventListener('click', (event) => event.stopImmediatePropagation(), {
      signal,
      capture: true,
    });
    sheet.style.touchAction = 'none';
    return () => {
      listening.abort();
      dragging.enable();
      sheet.style.touchAction = '';
    };
  });
</script>
