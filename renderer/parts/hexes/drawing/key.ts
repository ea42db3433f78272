import type { KeyMark } from '../../../../src/projections/route/key-marks';
import { INK, PAPER, RED, shownRadius, type Easel } from './hexes';

export const LABEL_FONT = "italic 600 14px 'Alegreya Variable'";
const LONGEST_LABEL = 24;
/** Half the width of the longest label, in the screen's pixels. */
const REACH = 110;

export function drawKey(easel: Easel, marks: readonly KeyMark[]): void {
  const { pen, density } = easel;
  const shown = shownRadius(easel);
  const size = Math.max(2.5, Math.min(7, shown / 3.5));
  for (const { hex, name } of marks) {
    const [x, y] = easel.at(hex);
    const outside = Math.max(-x, -y, x - pen.canvas.width, y - pen.canvas.height);
    if (outside > REACH * density) continue;
    pen.setTransform(density, 0, 0, density, x, y);
    const sign = new Path2D(
      name === undefined ? `M0 ${-size}L${size} 0L0 ${size}L${-size} 0z` : undefined,
    );
    if (name !== undefined) sign.arc(0, 0, size, 0, 2 * Math.PI);
    pen.lineJoin = 'round';
    pen.strokeStyle = PAPER;
    pen.lineWidth = Math.min(4, size);
    pen.stroke(sign);
    pen.fillStyle = name === undefined ? RED : INK;
    pen.fill(sign);
    if (name === undefined || shown < 12) continue;
    const letters = [...name];
    const label =
      letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL).join('')}…` : name;
    Object.assign(pen, {
      font: LABEL_FONT,
      textAlign: 'center',
      textBaseline: 'top',
      lineWidth: 4,
    });
    pen.strokeText(label, 0, size + 2);
    pen.fillText(label, 0, size + 2);
  }
  pen.resetTransform();
}
