import type { Entry } from '../../world/tables';
import { event, food, meeting, threat } from './entries';

export const LAKE: Entry[] = [
  event(
    'A flat calm',
    'The water lies like glass for 1d4+1 hours, and no sail will draw.',
    'The reflection shows a castle on the shore. There is none.',
  ),
  meeting(
    'people',
    'An islet',
    'There is an island here that is on nobody’s chart.',
    'It is a raft of reeds, and its people pole it away from tax collectors.',
  ),
  threat(
    'beasts',
    'The old pike',
    [9, 4],
    'A pike as long as the boat has taken the steering oar in its teeth.',
    'Its jaw is fringed with hooks, and one is gold.',
  ),
  threat(
    'beasts',
    'The long neck',
    [7, 5],
    'A small head rises on a very long neck, and goes on rising.',
    'It has mistaken the boat for a rival, or worse, a mate.',
  ),
  threat(
    'people',
    'Crannog warriors',
    [5, 6],
    '2d4 warriors in hide boats say that the party has crossed their nets, and that its boat is forfeit.',
    'Their chief would settle it by a race.',
  ),
  threat(
    'beasts',
    'Swans',
    [1, 6],
    '1d6+2 swans are coming on in line, with their wings up.',
    'They are a king’s sons, and furious that nobody can tell.',
  ),
  meeting(
    'uncanny',
    'A hand with a sword',
    'An arm rises from the water, holding a sword, and waits.',
    'It is meant for someone else, who is late. She is tired enough to lend it.',
  ),
  event(
    'The sunken bell',
    'A bell is tolling under the boat, and the water shivers with each stroke.',
    'It rings an hour before a storm.',
  ),
  event(
    'A king’s pyre',
    'A funeral boat drifts by, heaped with gifts. Its fire has gone out.',
    'The dead man would be grateful for a light, and resent anything else.',
  ),
  meeting(
    'people',
    'The sounder',
    'A monk in a coracle is paying out his ninth mile of line, to find the bottom.',
    'Something has just tied a note to it.',
  ),
  event(
    'The lake tilts',
    'The water draws away from one shore, and leaves fish flapping on the mud.',
    'It comes back in ten minutes, all at once.',
  ),
  food('A lost line', 'A lost float is towing a line with 2d4 meals of perch on it.'),
];

export const OCEAN: Entry[] = [
  event(
    'A squall',
    'A black line is racing over the water.',
    'There is time to shorten sail or to lash the stores.',
    'The stars go out to windward, and the rigging starts to hum.',
  ),
  threat(
    'beasts',
    'Something vast',
    [8, 4],
    'A shape longer than the boat passes under it, and comes back.',
    'It wants to scratch off a harpoon, and the keel will do.',
  ),
  meeting(
    'people',
    'A sail',
    'A ship with no flag alters course to have a look.',
    'Mutineers, who have put the only navigator over the side.',
    'A ship with no lights slides close, and someone hails in a whisper.',
  ),
  event(
    'Green faces',
    'A long swell gets up, and half the company is at the rail.',
    'There is no wind to account for it. Something has fallen into the sea, far off.',
  ),
  threat(
    'people',
    'Corsairs',
    [1, 6],
    '3d4 corsairs are pulling up from astern, to the beat of a drum.',
    'The rowers are chained, and waiting for a chance.',
  ),
  threat(
    'beasts',
    'Arms',
    [9, 5],
    '1d4+2 arms, each as thick as a mast, are feeling their way along the deck.',
    'It takes the first barrel-sized thing that it finds, and goes.',
  ),
  threat(
    'people',
    'Reef folk',
    [8, 5],
    '2d4 scaled hunters are hanging on the rudder, and have brought an auger.',
    'An anchor went through their temple roof. Any ship will do.',
  ),
  event(
    'A waterspout',
    'A pillar of water is wandering nearer, roaring, and dropping fish.',
    'It also drops a live sailor, from a ship a hundred miles away.',
  ),
  event(
    'A ship with nobody',
    'A merchantman drifts by under full sail, with a kettle still warm.',
    'Every mirror aboard has been turned to the wall.',
  ),
  meeting(
    'people',
    'A wind seller',
    'A woman in a sieve offers a cord with three knots in it.',
    'A breeze, a gale, and one that she advises against.',
  ),
  event(
    'A new island',
    'The sea boils, and a hill of black rock shoulders up, streaming.',
    'There are buildings on it. It stays for 1d4+1 hours.',
  ),
  food('A turtle', 'A turtle is asleep on the swell, and would make 2d6 meals.'),
];
