export function daysAway(days: number): string {
  return ['today', 'tomorrow'][days] ?? `in ${days} days`;
}
