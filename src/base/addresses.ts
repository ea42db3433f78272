/** Whether it is for a browser or a mail program. No other address is ever handed to the system. */
export function isWebAddress(address: string): boolean {
  return /^(?:https?:\/\/|mailto:)\S/i.test(address);
}
