import writeXlsxFile, { type SheetData } from 'write-excel-file/universal';

export const bytesOf = (text: string) => new TextEncoder().encode(text);

export async function xlsxOf(...sheets: SheetData[]) {
  const blob = await writeXlsxFile(sheets.map((data) => ({ data }))).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}
