import { gridOf } from '../../engine/contract/rule-set';
import type { Course } from '../../engine/runner/requests';
import { capitalised, isolated } from '../../engine/text/words';
import { plotCourse } from '../../engine/travel/course';
import { ordersAfter } from '../../engine/travel/itinerary';
import { knowsItIsLost, subHexOf } from '../../engine/travel/whereabouts';
import {
  bearing,
  directionName,
  DIRECTIONS,
  distance,
  type Hex,
  hexToKey,
  keyToHex,
  neighbour,
  sameHex,
} from '../../hex/hex';
import { ruleSetOf } from '../../rules';
import { type Chart, drawnAt, partyMap } from '../../world/chart';
import { groundName, guidingPath } from '../../world/land';
import { pinTitle } from '../record/notes';
import type { QuestionOption } from '../record/question';
import type { GmRecord } from '../record/record';
import type { Game } from '../replay';
import { chartWithReveals } from '../step-ins';

// The options of "Which way?". They go to the phones, so they come from the map that the phones already have.

const MOST_PLACES = 4;
const LONGEST_LABEL = 48;

type Way = QuestionOption & { course: Course };

/** By hex: the sites on the party's map, and the pins that players can read. */
function placeNames({ history }: GmRecord, chart: Chart): Map<string, string> {
  const pins = history.notes.flatMap(({ hex, secret, text }): [string, string][] => {
    const short =
      text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL).replace(/[\s,;:.]+\S*$/, '')}…` : text;
    return hex && !secret && text ? [[hexToKey(hex), pinTitle(history.notes, hex) ?? short]] : [];
  });
  const sites = Object.entries(partyMap(chart)).flatMap(([key, known]): [string, string][] =>
    known?.sites[0] ? [[key, known.sites[0].name]] : [],
  );
  return new Map([...pins, ...sites]);
}

/** Where the party was making for, the nearest places that it knows of, and each heading that is open. */
export function waysOnward({ record, run: { turn } }: Game): Way[] {
  const [chart, from, isLost] = [chartWithReveals(record), turn.journey.believed, knowsItIsLost(turn)];
  const { course: held, values } = ordersAfter(record.party.orders, turn.sightings);
  const grid = gridOf(ruleSetOf(record.rules), values);
  const map = (hex: Hex): ReturnType<typeof drawnAt> => drawnAt(chart, hex);
  const isOpen = (course: Course): boolean =>
    plotCourse(map, subHexOf(turn, 'believed'), { course, values }, grid, 1).length > 0;

  const names = placeNames(record, chart);
  const goal = 'destination' in held ? held.destination : undefined;
  const nearest = [...names.keys()]
    .toSorted()
    .map(keyToHex)
    .filter((hex) => !(goal && sameHex(hex, goal)))
    .toSorted((a, b) => distance(from, a) - distance(from, b));
  const places: Way[] = [];
  for (const destination of [...(goal ? [goal] : []), ...nearest.slice(0, 2 * MOST_PLACES)]) {
    const course = destination === goal ? held : { destination };
    if (places.length === MOST_PLACES || sameHex(destination, from) || !isOpen(course)) continue;
    places.push({
      id: `to ${hexToKey(destination)}`,
      label: isolated(names.get(hexToKey(destination)) ?? 'On as planned'),
      ...(!isLost && { hint: bearing(from, destination, turn) }),
      course,
    });
  }

  const here = map(from);
  const headings = DIRECTIONS.filter((heading) => isOpen({ heading })).map((heading): Way => {
    const [next, path] = [map(neighbour(from, heading)), here && guidingPath(here, heading)];
    return {
      id: `heading ${heading}`,
      label: capitalised(directionName(heading, turn)),
      ...(next && !isLost && { hint: path ? `${groundName(next)}, by the ${path}` : groundName(next) }),
      course: { heading },
    };
  });
  return [...places, ...headings];
}
