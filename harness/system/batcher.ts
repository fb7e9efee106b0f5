interface Batch<Item, Result> {
  items: Item[];
  results?: Promise<Result[]>;
}

/** Gathers items, and works on all of them at once when the result for one is first wanted. */
export class Batcher<Item, Result> {
  private open: Batch<Item, Result> = { items: [] };

  constructor(private readonly work: (items: Item[]) => Promise<Result[]>) {}

  add(item: Item): () => Promise<Result> {
    if (this.open.results) this.open = { items: [] };
    const batch = this.open;
    const index = batch.items.push(item) - 1;
    return async () => (await (batch.results ??= this.work(batch.items)))[index] as Result;
  }
}
