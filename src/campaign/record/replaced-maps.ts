import * as v from 'valibot';
import type { Journey } from '../../engine/state/journey';
import type { Course } from '../../engine/runner/requests';
import type { Chart } from '../../world/chart';
import type { Values } from '../../world/land';
import type { MapImage } from '../../world/map-image';
import type { Rival } from '../../world/rivals';
import type { Atlas } from '../../world/world';
import { Refusal } from '../../engine/refusal';
import { parseOrRefuse } from './checking';
import type { Ink } from './ink';
import { type Note, NoteSchema } from './notes';
import { packJson, unpackJson } from './packed-json';
import type { GmRecord } from './record';
import { InkSchema } from './schema/ink';
import { JourneySchema, OrdersSchema } from './schema/party';
import { ChartSchema, ImagesSchema, WorldSchema } from './schema/world';
import { daysLeft } from '../retention';

const PackedSchema = v.object({
  world: WorldSchema,
  chart: ChartSchema,
  ink: InkSchema,
  journey: JourneySchema,
  orders: OrdersSchema,
  pins: v.array(NoteSchema),
});

export const ReplacedMapSchema = v.object({
  id: v.string(),
  replacedAt: v.number(),
  /** Another map was laid, or was brought back; or this one stayed, with another image. */
  cause: v.picklist(['new-map', 'brought-back', 'image']),
  /** The open turn's id and day at the time. */
  turn: v.string(),
  day: v.number(),
  mapSince: v.number(),
  hexes: v.number(),
  /** Left unpacked, so that their tiles can be found. */
  images: ImagesSchema,
  /** JSON of `PackedSchema`, deflated, in base64. A migration that changes one of its parts must unpack it. */
  packed: v.string(),
});

/** A map that another took the place of, kept so that it can be brought back. */
export type ReplacedMap = v.InferOutput<typeof ReplacedMapSchema>;

/** The part of a journey that means something only on its own map. */
export interface Whereabouts extends Pick<
  Journey,
  'position' | 'believed' | 'within' | 'believedWithin' | 'lost' | 'rivals'
> {
  /** What the rules remember of particular hexes. */
  memory: Values;
}

/** A map, and all that lies on it. */
export interface MapState extends Atlas {
  chart: Chart;
  ink: Ink;
  whereabouts: Whereabouts;
  course: Course;
  pins: Note[];
  rivals: Rival[];
}

const ENDS_IN_A_HEX = /(^| )-?\d+,-?\d+$/;

/** A rule set remembers something of a hex under a key that ends in the hex's own, or with that as the value. */
function memoryOf({ memory }: Journey, ofHexes: boolean): Values {
  return Object.fromEntries(
    Object.entries(memory.secret).filter(
      (entry) => entry.some((part) => ENDS_IN_A_HEX.test(String(part))) === ofHexes,
    ),
  );
}

export function whereaboutsOf(journey: Journey): Whereabouts {
  const { position, believed, within, believedWithin, lost, rivals } = journey;
  return { position, believed, within, believedWithin, lost, rivals, memory: memoryOf(journey, true) };
}

export function withWhereabouts(journey: Journey, { memory, ...positions }: Whereabouts): Journey {
  const { within: _within, believedWithin: _believedWithin, rivals: _rivals, ...rest } = journey;
  const secret = { ...memoryOf(journey, false), ...memory };
  return { ...rest, ...positions, memory: { ...journey.memory, secret } };
}

export function packMap(
  { world, party, history, turn }: GmRecord,
  about: Pick<ReplacedMap, 'id' | 'replacedAt' | 'cause'>,
): ReplacedMap {
  const state: v.InferOutput<typeof PackedSchema> = {
    world: { ...world, tables: [], images: {} },
    chart: party.chart,
    ink: party.ink,
    journey: turn.start,
    orders: party.orders,
    pins: history.notes.filter(({ hex }) => hex),
  };
  return {
    ...about,
    turn: turn.id,
    day: turn.start.day,
    mapSince: history.mapSince,
    hexes: Object.keys(world.lands).length,
    images: world.images,
    packed: packJson(state),
  };
}

function inflated(packed: string): unknown {
  try {
    return unpackJson(packed);
  } catch {
    throw new Refusal('That map was damaged while it was put away, and cannot be brought back.');
  }
}

export function unpackMap({ packed }: ReplacedMap): MapState {
  const { world, chart, ink, journey, orders, pins } = parseOrRefuse(PackedSchema, inflated(packed));
  const { lands, numbering, rivals } = world;
  return {
    lands,
    numbering,
    rivals,
    chart,
    ink,
    whereabouts: whereaboutsOf(journey),
    course: orders.course,
    pins,
  };
}

/** Those that can still be brought back, the latest first. */
export function keptMaps({ history }: GmRecord, now: number): ReplacedMap[] {
  return history.replacedMaps
    .filter((map) => daysLeft(map.replacedAt, now) > 0)
    .toSorted((a, b) => b.replacedAt - a.replacedAt);
}

/** Every image whose tiles the campaign needs. */
export function imagesOf({ world, history }: GmRecord): MapImage[] {
  const all = [world, ...history.replacedMaps].flatMap(({ images }) => [
    images.gm ?? [],
    images.players ?? [],
  ]);
  return [...new Map(all.flat().map((image) => [image.id, image])).values()];
}
