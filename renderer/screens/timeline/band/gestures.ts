import type { Attachment } from 'svelte/attachments';

/** Each is given shares of the element's width. */
interface Gestures {
  pan(by: number): void;
  zoom(factor: number, at: number): void;
  pick(at: number): void;
  /** Where the pointer is, or that it has left. */
  point(at?: number): void;
}

/** Pixels that a press may wander and still be a click. */
const SLACK = 4;

/** Dragging, sideways scrolling, pinching and clicking. Plain scrolling is left to the page. */
export function gestures({ pan, zoom, pick, point }: Gestures): Attachment<HTMLElement> {
  return (element) => {
    const stop = new AbortController();
    const options = { signal: stop.signal, passive: false };
    const share = ({ clientX }: MouseEvent): number =>
      (clientX - element.getBoundingClientRect().left) / element.clientWidth;
    let press: { x: number; dragged: boolean } | undefined;

    function down({ button, clientX, pointerId }: PointerEvent): void {
      if (button !== 0) return;
      press = { x: clientX, dragged: false };
      element.setPointerCapture(pointerId);
    }

    function move(event: PointerEvent): void {
      const { clientX } = event;
      if (!press) return point(share(event));
      if (!press.dragged && Math.abs(clientX - press.x) < SLACK) return;
      pan((press.x - clientX) / element.clientWidth);
      press = { x: clientX, dragged: true };
    }

    function up(event: PointerEvent): void {
      if (press && !press.dragged) pick(share(event));
    }

    function wheel(event: WheelEvent): void {
      const { ctrlKey, metaKey, shiftKey, deltaX, deltaY } = event;
      if (ctrlKey || metaKey) zoom(2 ** (Math.max(-60, Math.min(60, deltaY)) / 120), share(event));
      else if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY))
        pan((deltaX || deltaY) / element.clientWidth);
      else return;
      event.preventDefault();
    }

    element.addEventListener('pointerdown', down, options);
    element.addEventListener('pointermove', move, options);
    element.addEventListener('pointerup', up, options);
    element.addEventListener('lostpointercapture', () => (press = undefined), options);
    element.addEventListener('pointerleave', () => point(), options);
    element.addEventListener('wheel', wheel, options);
    return () => stop.abort();
  };
}
