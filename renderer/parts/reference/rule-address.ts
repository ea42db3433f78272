import { hrefTo } from '../../navigation/address';

export function hrefToRule(section: string): string {
  return hrefTo('rules', { section });
}
