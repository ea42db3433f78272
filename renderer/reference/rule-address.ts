import { hrefTo } from '../shell/address';

export function hrefToRule(section: string): string {
  return hrefTo('rules', { section });
}
