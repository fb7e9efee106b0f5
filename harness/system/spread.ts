/** At most this many of the items, taken evenly from all through them, the first among them. */
export function spread<Item>(items: Item[], count: number): Item[] {
  const takenOf = (first: number): number => Math.ceil((first * count) / items.length);
  return items.filter((_, index) => takenOf(index + 1) > takenOf(index));
}
