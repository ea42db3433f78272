import { concatBytes } from '@noble/hashes/utils.js';
import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { LIMITS } from '../../base/limits';
import { refuse, Refusal } from '../../base/refusal';
import { listCells, rowsOf } from './cell-list';
import { filledRows, type Grid } from './grid';

/** Small enough that a slice cannot unpack to more than a few megabytes. */
const SLICE_BYTES = 4096;

export function isZip(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 0x03, 0x04].every((byte, index) => bytes[index] === byte);
}

export function isOldWorkbook(bytes: Uint8Array): boolean {
  return [0xd0, 0xcf, 0x11, 0xe0].every((byte, index) => bytes[index] === byte);
}

export async function workbookGrids(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const sheets = await readXlsxFile(withinLimits(bytes).buffer);
    const budget = { cells: LIMITS.workbookCells };
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: filledRows(rowsOf(data, budget)),
    }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse('This file is cut short, damaged or not an xlsx workbook.');
  }
}

/**
 * The workbook's XML parts, unpacked and stored again. The xlsx library sets no limits of its own,
 * and the sizes that a zip declares may be false, so the bytes are counted as they come out.
 */
function withinLimits(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const parts = new Map<string, Uint8Array[]>();
  let unpacked = 0;
  const unzip = new Unzip((file) => {
    if (!/\.xml(\.rels)?$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > LIMITS.workbookUnpackedBytes)
        refuse(`This workbook unpacks to more than ${LIMITS.workbookUnpackedBytes / 2 ** 20} MB.`);
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES)
    unzip.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);

  const budget = { cells: LIMITS.workbookCells };
  const stored: Record<string, Uint8Array> = {};
  for (const [name, chunks] of parts) {
    const part = concatBytes(...chunks);
    const xml = strFromU8(part);
    stored[name] = /<(?:\w+:)?sheetData[\s>]/.test(xml) ? strToU8(listCells(xml, budget)) : part;
  }
  return zipSync(stored, { level: 0 });
}
