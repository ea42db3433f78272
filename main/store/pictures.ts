/**
 * A campaign's backups share their pictures. In a backup an image record's `data` is empty, and
 * the picture is a file of its own in `pictures/`, named by its hash.
 */
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { contentsOf, filesIn, ifMissing, remove, writeWhole } from './disk';

export const PICTURES = 'pictures';

const MARK = '"kind":"image"';

/** Only what the host needs to know of an image record, in any format. */
const imageSchema = z.object({
  kind: z.literal('image'),
  hash: z.hash('sha256'),
  mime: z.string().regex(/^image\/[a-z]{1,8}$/),
  data: z.string(),
});

type ImageLine = z.infer<typeof imageSchema> & { start: number; end: number };

const hashOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

const fileName = ({ hash, mime }: ImageLine): string => `${hash}.${mime.split('/')[1]}`;

function* imageLines(file: Buffer): Generator<ImageLine> {
  for (let at = file.indexOf(MARK); at >= 0;) {
    const start = file.lastIndexOf('\n', at) + 1;
    const lineBreak = file.indexOf('\n', at);
    const end = lineBreak < 0 ? file.length : lineBreak;
    const image = parseImage(file.toString('utf8', start, end));
    if (image) yield { ...image, start, end };
    at = file.indexOf(MARK, end);
  }
}

/** A damaged line is no image, and so is copied as it is. */
function parseImage(line: string): z.infer<typeof imageSchema> | undefined {
  try {
    return imageSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** Gives each image the `data` that `change` returns, if any, and leaves every other byte alone. */
async function changeData(
  file: Buffer,
  change: (image: ImageLine) => Promise<string | undefined>,
): Promise<Buffer<ArrayBuffer>> {
  const parts: Buffer[] = [];
  let done = 0;
  for (const image of imageLines(file)) {
    const field = `"data":"${image.data}"`;
    const at = file.toString('latin1', image.start, image.end).indexOf(field);
    const data = at < 0 ? undefined : await change(image);
    if (data === undefined) continue;
    parts.push(file.subarray(done, image.start + at), Buffer.from(`"data":"${data}"`));
    done = image.start + at + field.length;
  }
  return Buffer.concat([...parts, file.subarray(done)]);
}

/** The file without its pictures, once they are safe in the folder. A spoilt one is written anew. */
export function withoutPictures(file: Buffer, folder: string): Promise<Buffer> {
  return changeData(file, async (image) => {
    const bytes = Buffer.from(image.data, 'base64');
    if (hashOf(bytes) !== image.hash || bytes.toString('base64') !== image.data) return undefined;
    const path = join(folder, PICTURES, fileName(image));
    const stored = await readFile(path).catch(ifMissing(undefined));
    if (!stored?.equals(bytes)) await writeWhole(path, bytes);
    return '';
  });
}

/** The file with those of its pictures put back that the folder has whole. */
export function withPictures(file: Buffer, folder: string): Promise<Buffer<ArrayBuffer>> {
  return changeData(file, async (image) => {
    if (image.data) return undefined;
    const path = join(folder, PICTURES, fileName(image));
    const bytes = await readFile(path).catch(ifMissing(undefined));
    return bytes && hashOf(bytes) === image.hash ? bytes.toString('base64') : undefined;
  });
}

/** Removes each picture that none of the `backups` names. The newest usually names them all. */
export async function prunePictures(folder: string, backups: readonly string[]): Promise<void> {
  const stored = await filesIn(join(folder, PICTURES));
  const unused = new Set(stored.filter((name) => /^[\da-f]{64}\./.test(name)));
  for (const path of backups) {
    if (unused.size === 0) return;
    for (const image of imageLines(await contentsOf(path))) unused.delete(fileName(image));
  }
  for (const name of unused) await remove(join(folder, PICTURES, name));
}
