import * as z from 'zod';
import type { Item, Observation, Value } from '../../model/probe';
import { type Draw, type Ending, type Frame, LIMITS, SEEDINGS } from '../../model/transcript';

const text = z.string().max(4000);
// A driver knows a file by its class or its number, and names no methods. See ../playable.ts.
const stack = z.array(z.object({ file: text, line: z.int(), method: text.default('') })).optional();

const ending: z.ZodType<Ending> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('exit'), code: z.number() }),
  z.object({ kind: z.literal('crash'), error: text, message: text, supers: z.array(text).optional(), stack }),
  z.object({ kind: z.literal('limit'), limit: z.enum(LIMITS), stack }),
  z.object({ kind: z.literal('stopped') }),
]);

const value: z.ZodType<Value> = z.union([
  text,
  z.number(),
  z.null(),
  z.boolean(),
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('constant'), type: text, name: text }),
    z.object({ kind: z.literal('object'), type: text, slot: z.int().optional() }),
    z.object({ kind: z.literal('random') }),
  ]),
]);

const item: z.ZodType<Item> = z.union([value, z.array(value)]);

const member = { name: text, isStatic: z.boolean(), isPublic: z.boolean() };
const shape = z.object({
  type: text,
  name: text,
  fields: z.array(z.object({ ...member, type: text })),
  methods: z.array(z.object({ ...member, params: z.array(text), returns: text, isCalled: z.boolean() })),
  interfaces: z.array(text),
  constants: z.array(text).optional(),
});

const tally = z.object({ path: text, counts: z.array(z.object({ value, count: z.int() })), changes: z.int() });

const message = z.discriminatedUnion('event', [
  z.object({ event: z.enum(['ready', 'gone']) }),
  z.object({ event: z.enum(['wait', 'took', 'print', 'sample']), stack }),
  z.object({
    event: z.literal('draw'),
    uniform: z.number(),
    range: z.object({ low: z.number(), high: z.number() }).optional(),
    seeding: z.enum(SEEDINGS),
    stack,
  }),
  z.object({ event: z.literal('end'), ending, needsRestart: z.boolean() }),
  z.object({
    event: z.literal('step'),
    value: value.optional(),
    digits: text.optional(),
    isChar: z.boolean().optional(),
    items: z.array(item).optional(),
    printed: text.optional(),
    fields: z.record(text, value).optional(),
    tallies: z.array(tally).optional(),
    shapes: z.array(shape).optional(),
    trouble: ending.optional(),
  }),
]);

/** What a driver tells the harness. */
export type Message =
  | { event: 'ready' | 'gone' }
  /** A read waits, or took an answer that was sent ahead; a print call ended; this is where a stuck program was seen. */
  | { event: 'wait' | 'took' | 'print' | 'sample'; stack?: Frame[] }
  | ({ event: 'draw'; stack?: Frame[] } & Pick<Draw, 'uniform' | 'range' | 'seeding'>)
  | { event: 'end'; ending: Ending; needsRestart: boolean }
  | ({ event: 'step' } & Observation);

const MESSAGE_LIMIT = 1024 * 1024;

/** Nine in ten messages repeat a short earlier one, and are not parsed again. */
const KEPT_LENGTH = 200;
const MOST_KEPT = 2000;

// Student code shares the driver's process, so nothing that comes from there is taken on trust.
function parse(json: string): Message {
  try {
    return message.parse(JSON.parse(json));
  } catch {
    return { event: 'gone' };
  }
}

/** Splits a terminal's stream into output and messages. A message runs from the marker to the end of its line. */
export class StreamSplitter {
  private held = '';
  private readonly parsed = new Map<string, Message>();

  constructor(private readonly marker: string) {}

  push(chunk: string): (string | Message)[] {
    const parts: (string | Message)[] = [];
    let rest = this.held + chunk;
    for (let start = rest.indexOf(this.marker); start >= 0; start = rest.indexOf(this.marker)) {
      if (start > 0) parts.push(rest.slice(0, start));
      const end = rest.indexOf('\n', start);
      if (end < 0) {
        const isTooLong = rest.length - start > MESSAGE_LIMIT;
        this.held = isTooLong ? '' : rest.slice(start);
        return isTooLong ? [...parts, { event: 'gone' }] : parts;
      }
      parts.push(this.messageIn(rest.slice(start + this.marker.length, end)));
      rest = rest.slice(end + 1);
    }
    // The tail may be the start of a marker. Whole markers end every run, so it is never held for good.
    const safe = Math.max(0, rest.length - this.marker.length + 1);
    this.held = rest.slice(safe);
    return safe > 0 ? [...parts, rest.slice(0, safe)] : parts;
  }

  /** The output still held when the stream ends. */
  flush(): string {
    return this.held.split(this.marker)[0] ?? '';
  }

  private messageIn(json: string): Message {
    const known = this.parsed.get(json);
    if (known) return known;
    const fresh = parse(json);
    if (json.length <= KEPT_LENGTH && this.parsed.size < MOST_KEPT) this.parsed.set(json, fresh);
    return fresh;
  }
}
