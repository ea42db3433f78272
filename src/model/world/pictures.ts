/** A picture in a text is a Markdown image, at the address that it has in a vault. */
const ADDRESS = /^attachments\/([\da-f]{64})\.(?:png|jpeg|webp)$/;

export function pictureAddress({ hash, mime }: { hash: string; mime: string }): string {
  return `attachments/${hash}.${mime.replace('image/', '')}`;
}

/** The hash of the log's image record, if this is the address of one. */
export function pictureAt(address: string): string | undefined {
  return ADDRESS.exec(address)?.[1];
}
