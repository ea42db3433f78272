import { format } from 'date-fns';

export function realTime(at: number): string {
  return format(at, 'd MMM yyyy, HH:mm');
}
