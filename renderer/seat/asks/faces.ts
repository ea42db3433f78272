import { refuse } from '../../../src/base/refusal';

/** The numbers typed for real dice, however they are set apart. */
export function facesIn(text: string): number[] {
  const faces = text.split(/[\s,.;/]+/).filter(Boolean);
  if (!faces.every((face) => /^\d{1,4}$/.test(face))) refuse('Enter only the numbers on the dice.');
  return faces.map(Number);
}
