import { refuseOversized } from '../../../src/formats/source/text';

/** A file to import. One past the limit is refused unread. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  refuseOversized({ length: file.size });
  return new Uint8Array(await file.arrayBuffer());
}
