import type { Hex } from '../../../../src/model/hex/hex';
import { hexesIn, valueAt } from '../../../../src/model/hex/layer';
import type { FogCut } from '../../../../src/projections/players/fog';
import {
  addSide,
  brushLookup,
  drawLattice,
  drawPaint,
  eachSide,
  easelFor,
  outlineOf,
  type Pen2D,
} from './hexes';

/** How far a pixel can spread when a picture is resampled, in the pixels of the coarser of the two. */
const BLEED = 2;

/** Draws the uncovered hexes on an empty canvas, and nothing of any other. */
export function drawUncovered(
  pen: Pen2D,
  { grid, open, corner, width }: FogCut,
  picture?: ImageBitmap,
): void {
  const scale = pen.canvas.width / width;
  const easel = easelFor(pen, grid, corner, scale, 1.6);
  const hexes = hexesIn(open);
  const isOpen = (hex: Hex): boolean => valueAt(open, hex) > 0;
  const rim = new Path2D();
  const beside = new Map<string, Hex>();
  eachSide(easel, hexes, (ends, _, beyond) => {
    if (isOpen(beyond)) return;
    addSide(rim, ends);
    beside.set(beyond.join(), beyond);
  });

  pen.save();
  pen.clip(outlineOf(easel, hexes));
  pen.lineCap = 'round';
  if (picture) {
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(
      picture,
      -corner[0] * scale,
      -corner[1] * scale,
      picture.width * scale,
      picture.height * scale,
    );
    // Along the rim, resampling has mixed in what lies beyond it.
    pen.globalCompositeOperation = 'destination-out';
    pen.lineWidth = 2 * BLEED * Math.max(1, scale);
    pen.stroke(rim);
    pen.globalCompositeOperation = 'source-over';
  } else if (!grid.over) drawPaint(easel, hexes, false);
  const brushAt = brushLookup(grid);
  drawLattice(easel, hexes, (hex) => (!grid.over && isOpen(hex) ? brushAt(hex) : undefined));
  pen.restore();

  // The empty hexes next door, so that the players can point at where they would go.
  const unknown = new Path2D();
  eachSide(
    easel,
    [...beside.values()],
    (ends, _, beyond) => isOpen(beyond) || addSide(unknown, ends),
  );
  Object.assign(pen, { lineCap: 'round', strokeStyle: '#8f7f6055', lineWidth: 1.6 });
  pen.stroke(unknown);
  Object.assign(pen, {
    strokeStyle: '#63563f',
    lineWidth: Math.min(2.4, (easel.layout.radius * scale) / 8),
  });
  pen.stroke(rim);
}
