import { bearing, directionName, sameHex } from '../../hex/hex';
import type { Rival, Roaming } from '../../world/rivals';
import { whoIsMet } from '../../world/who-is-met';
import { ask, type Procedure, rollText } from '../runner/procedure';
import type { Answers, Scene } from '../runner/requests';
import type { Turn } from '../state/turn';
import { counted } from '../text/words';

type RivalWords = Pick<Scene, 'id' | 'about' | 'title' | 'text' | 'notes' | 'facts' | 'rival' | 'meeting'>;

const DOING = { once: 'On its way', 'to-and-fro': 'On its round', hunt: 'Hunting the party' };

/** Finds where the rivals are, after their day's travel if they are `moving`, and keeps that in the journey. */
export function* locateRivals({ journey }: Turn, id: string, moving: boolean): Procedure<Answers['rivals']> {
  const rivals = yield* ask({
    kind: 'rivals',
    id,
    roamings: journey.rivals ?? {},
    ...(moving && { moving: { day: journey.day, party: journey.position } }),
  });
  for (const { rival, roaming } of rivals) {
    const { met, ...rest } = roaming;
    keep(journey, rival, met && sameHex(roaming.hex, journey.position) ? roaming : rest);
  }
  return rivals;
}

/** Replaces `rivals` and does not change it, because the logged request holds the old object. */
function keep(journey: Turn['journey'], { id }: Rival, roaming: Roaming): void {
  journey.rivals = { ...journey.rivals, [id]: roaming };
}

function* wordsOf(rival: Rival, id: string, text: string): Procedure<Omit<RivalWords, 'title' | 'facts'>> {
  const dice = { label: rival.name, rule: '' };
  return {
    id,
    about: rival.id,
    rival: rival.id,
    text: (yield* rollText({ ...dice, id: `${id}/text`, aloud: true }, text)).text,
    notes: (yield* rollText({ ...dice, id: `${id}/notes` }, rival.notes, true)).text,
  };
}

/** The scene for a rival in the party's hex, once a day. Only a hunter is met again before they have been apart. */
export function* meeting({ journey }: Turn, rival: Rival, id: string): Procedure<RivalWords | null> {
  const roaming = journey.rivals?.[rival.id];
  if (!roaming || roaming.metOn === journey.day || !sameHex(roaming.hex, journey.position)) return null;
  if (roaming.met && rival.plan !== 'hunt') return null;
  keep(journey, rival, { ...roaming, met: true, metOn: journey.day });
  const words = yield* wordsOf(rival, `${id}/meeting/${rival.id}`, rival.text);
  const { name, text, plan } = rival;
  // A rival is always somebody, whatever its words suggest.
  const who = whoIsMet({ name, text, foes: {} });
  return {
    ...words,
    title: name,
    facts: [{ label: 'Doing', value: DOING[plan] }],
    meeting: { name, text, who, dark: false, settled: 'doing', ...(plan === 'hunt' && { foes: {} }) },
  };
}

/** The scene for a rival's trail through the party's hex: once a day, since a party may follow it. */
export function* tracks(turn: Turn, rival: Rival, id: string): Procedure<RivalWords | null> {
  const { journey } = turn;
  const roaming = journey.rivals?.[rival.id];
  const left = roaming?.trail.findLast(({ hex }) => sameHex(hex, journey.position));
  if (!roaming || !left || roaming.trackedOn === journey.day || sameHex(roaming.hex, journey.position))
    return null;
  keep(journey, rival, { ...roaming, trackedOn: journey.day });
  const age = journey.day > left.day ? `${counted(journey.day - left.day, 'day')} old` : 'fresh';
  const lead = `The tracks are ${age}, and lead ${directionName(left.way, turn)}.`;
  const words = yield* wordsOf(
    rival,
    `${id}/tracks/${rival.id}`,
    `${rival.tracks || 'Others have come this way.'} ${lead}`,
  );
  const ahead = { label: 'Now', value: `${bearing(journey.position, roaming.hex, turn)} of here` };
  return {
    ...words,
    title: `Tracks: ${rival.name}`,
    facts: [ahead, { label: 'Doing', value: DOING[rival.plan] }],
  };
}
