import type { TownIdea } from './idea';

export const TOWNS: TownIdea[] = [
  {
    sight: 'Blue cloth hangs across every street, and everyone’s hands are blue to the wrist.',
    person: 'the keeper of the dye vats, who judges people by their coats',
    trouble: 'This year’s blue fades in a week. An apprentice is watering the dye to pay a gambling debt.',
    news: 'A pedlar is selling a better blue, and says that it came from {place}.',
  },
  {
    sight: 'Every house has a bell by its door, and every clapper is tied up in rag.',
    person: 'the bell founder, deaf and very observant',
    trouble: 'The bells ring by themselves before a death, and last month they all rang at once.',
    news: 'One was heard to answer, from {place}.',
  },
  {
    sight: 'The market is held on the roofs, and planks run from house to house.',
    person: 'the plank warden, who has not touched the ground in years',
    trouble:
      'Something tunnels under the streets and takes a cellar a week. It is following the smell of the brewery.',
    news: 'A lost barrel has turned up at {place}.',
  },
  {
    sight: 'A horse fair fills the green, and the inn has more stalls than beds.',
    person: 'a horse doctor, blunt with people and tender with beasts',
    trouble:
      'The favourite for the great race has been swapped for its twin, and half the town has bet its roof.',
    news: 'A rider came in from {place} on a horse that will not stop shaking.',
  },
  {
    sight: 'The town wall is built of old gravestones, with the names facing in.',
    person: 'the sexton, who knows everybody’s grandparents',
    trouble: 'The dead have begun coming to the wall at night to look for their names.',
    news: 'One of them asked the way to {place}.',
  },
  {
    sight: 'Two inns face each other across the square, and nobody crosses between them.',
    person: 'the carrier, the only person who is served in both',
    trouble: 'The innkeepers’ children have married in secret, and a baby is due.',
    news: 'Both inns have sent a cellarman to {place}, and neither is back.',
  },
  {
    sight: 'Rope is laid out down the whole length of the one long street.',
    person: 'the ropemaker, who fidgets with knots while thinking',
    trouble:
      'The hangman’s rope has broken three times on the same prisoner, who is innocent. It was made to.',
    news: 'The real thief has been spending freely near {place}.',
  },
  {
    sight: 'Hives stand in niches in every wall, and people talk to them in passing.',
    person: 'the candle maker, who tells the bees all the news',
    trouble:
      'The bees are leaving, because a death has been kept from them. The mayor’s husband is not away on business.',
    news: 'The swarms all fly towards {place}.',
  },
  {
    sight: 'A half-built temple towers over streets of one-room cottages.',
    person: 'the master mason, grey with dust and worry',
    trouble: 'The relic that it is being built for is a pig’s knuckle, and the bishop is coming to see it.',
    news: 'An old pilgrim swears that the true one is at {place}.',
  },
  {
    sight: 'Children keep the gate, in helmets much too large for them.',
    person: 'the acting reeve, aged thirteen and good at it',
    trouble: 'The adults were marched off to dig for a lord, who promised to return them by harvest.',
    news: 'One has sent home a scrap of map, marked at {place}.',
  },
  {
    sight: 'Hammers ring from forty nail shops, and the gutters run with rust.',
    person: 'the speaker for the nailers, who is missing two fingers',
    trouble:
      'The ironmaster pays in tokens that only his shop takes. A strike is set for pay day, and he knows.',
    news: 'He has been hiring cudgels at {place}.',
  },
  {
    sight: 'A gilded statue of a hero fills most of the little square.',
    person: 'the hero, now stout, who keeps the pie shop unrecognised',
    trouble: 'The monster was paid to leave, not slain, and the next payment is due.',
    news: 'Something large has been seen resting at {place}.',
  },
  {
    sight: 'Every door is painted with a number, and a drum of tickets stands in the square.',
    person: 'this year’s mayor, a goose keeper chosen by lot',
    trouble:
      'The last three mayors died in office. The clerk who draws the tickets inherits a little each time.',
    news: 'The only one who resigned has gone to ground at {place}.',
  },
  {
    sight: 'The tanneries announce the town a mile off, and its people wear splendid boots.',
    person: 'a tanner with no sense of smell and no tact',
    trouble: 'A hide came in with a tattoo on it, and the hunter who sold it is due back.',
    news: 'He does his trapping around {place}.',
  },
  {
    sight: 'Cats sit on every sill, and each wears a small brass badge.',
    person: 'the keeper of the granary, who pays the cats a wage',
    trouble: 'The cats have stopped work and sit facing the granary door. What is inside is not rats.',
    news: 'The last load of grain came by way of {place}.',
  },
  {
    sight: 'Lanterns burn in the streets all day, and the oil seller has the largest house.',
    person: 'the lamplighter, yawning and jumpy',
    trouble: 'People’s shadows have been coming loose in the dark. The oil seller has them in his cellar.',
    news: 'A shadow with no owner was seen hurrying towards {place}.',
  },
  {
    sight: 'Pilgrims queue around a spring, between stalls of crutches and tin cups.',
    person: 'the warden of the spring, who limps when nobody is looking',
    trouble: 'The cures stopped a year ago, when a stone was taken from the basin to mend a pigsty.',
    news: 'People say that the sick are going to {place} now.',
  },
  {
    sight: 'Printed sheets are pasted on every wall, some of them still wet.',
    person: 'the printer, inky and afraid of nobody',
    trouble:
      'Each morning the press has set one extra line by itself, and each has come true. Today’s names the printer.',
    news: 'Last week’s line was “Ask at {place}”.',
  },
  {
    sight: 'Old soldiers sit outside neat cottages, laid out in ranks.',
    person: 'their sergeant, who still calls the roll',
    trouble:
      'Their pensions have stopped, and they have begun drilling again with the county treasury in mind.',
    news: 'The paymaster’s mule was found wandering near {place}.',
  },
  {
    sight: 'Kilns glow along the back lanes, and the streets are paved with broken pots.',
    person: 'a potter, who smashes whatever is less than perfect',
    trouble: 'Jugs from the new clay pit whisper at night. The pit was a plague grave.',
    news: 'They all repeat the way to {place}.',
  },
  {
    sight: 'A great chain closes the road, beside a board of tolls in tiny writing.',
    person: 'the toll clerk, who knows every exemption and longs to be asked',
    trouble: 'The charter for the toll ran out sixty years ago, and a lodger has found the proof.',
    news: 'Carters have started going round by {place}.',
  },
  {
    sight: 'Everyone in the street wears a mask, and the bunting has faded to grey.',
    person: 'the mask maker, the only bare face in town',
    trouble:
      'The carnival cannot end until its king is unmasked, and nobody can find him. The fields are going to seed.',
    news: 'His paper crown was picked up at {place}.',
  },
  {
    sight: 'Washing lines and hen coops fill the tiers of an ancient arena.',
    person: 'the rent collector, who lives in the emperor’s box',
    trouble: 'A new drain has broken into the beast pens, and something there has been hibernating.',
    news: 'An antiquary pays for rubbings of the inscriptions at {place}.',
  },
  {
    sight: 'Sheep outnumber people in the streets, and have right of way.',
    person: 'the wool weigher, who has never been known to round up',
    trouble: 'A wolf is taking one ewe a month and leaving the exact price. It is the schoolmaster.',
    news: 'Shepherds will no longer graze near {place}.',
  },
  {
    sight: 'Every chimney smells of malt, and the church has a barrel for a font.',
    person: 'the ale taster, solemn and always sober',
    trouble: 'The town’s ancient yeast has been stolen, and the last batch runs out in a fortnight.',
    news: 'Somebody at {place} is suddenly serving very good beer.',
  },
  {
    sight: 'The houses are new, all alike, and smell of sawdust and old smoke.',
    person: 'the carpenter, who has rebuilt the town three times',
    trouble:
      'It burns every seventh year, and this is the seventh. The founders cheated a fire spirit of its hearth.',
    news: 'The original bargain is said to be kept at {place}.',
  },
  {
    sight: 'Students in patched gowns argue on every corner.',
    person: 'the college porter, who knows more than the masters',
    trouble: 'A student has summoned something to sit the examinations, and it wants its degree.',
    news: 'A field party is overdue from {place}.',
  },
  {
    sight: 'A prison stands in the middle, and the town leans against its walls.',
    person: 'the turnkey, who knits',
    trouble:
      'The only prisoner escaped years ago. The town lives on the money for his keep, and an inspector is coming.',
    news: 'The prisoner sends a card each year from near {place}.',
  },
  {
    sight: 'Wagons stand in rows with their wheels off, and gardens grow between the shafts.',
    person: 'the caravan master, who still says that they leave next week',
    trouble: 'The young people have secretly mended the wheels, and mean to go without the old.',
    news: 'Their scout has come back full of talk about {place}.',
  },
  {
    sight: 'Herbs dry under every eave, and each shop has a stuffed lizard.',
    person: 'an apothecary, who tastes everything first',
    trouble: 'Somebody is poisoning the town very slightly, and it is not the one who sells the remedy.',
    news: 'A gatherer came back from {place} with white hair and a full basket.',
  },
  {
    sight: 'Falcons sit hooded on perches outside even the poorest doors.',
    person: 'the mews keeper, scarred and soft-spoken',
    trouble:
      'The duke’s own falcon has killed the priest’s doves, and by law one owner or the other must lose a hand.',
    news: 'A bird came home from {place} with a ring tied to its leg.',
  },
  {
    sight: 'A long table runs the length of the main street, and a place is laid for you.',
    person: 'the town cook, who seats strangers by their stories',
    trouble: 'A guest cannot be asked to leave, and twelve armed men have been at dinner since spring.',
    news: 'They are waiting for a signal from {place}.',
  },
  {
    sight: 'Moneychangers’ scales click behind barred windows on every side.',
    person: 'a locksmith, who cannot pass a door without trying it',
    trouble:
      'The great vault is empty, and has been for years. All is well until someone makes a large withdrawal.',
    news: 'Coins of a forgotten king are coming in from {place}.',
  },
  {
    sight: 'Fiddles hang drying in the windows, and somebody is always tuning one.',
    person: 'a fiddle maker, who knocks on furniture to hear its note',
    trouble:
      'A tune is going round that nobody can stop humming, and those who had it first have stopped sleeping.',
    news: 'A tinker brought it from {place}.',
  },
  {
    sight: 'Straw dolls hang over the doors, one for each person inside.',
    person: 'the midwife, who makes the dolls and keeps count',
    trouble: 'One house has a doll too many, and the family cannot tell which child is the extra.',
    news: 'Small bare footprints lead off towards {place}.',
  },
  {
    sight: 'A milestone in the square gives the distance to here as one mile.',
    person: 'the mapmaker, who paces everything twice',
    trouble: 'The town moves a few yards each night, and next month it crosses into a harsher lord’s land.',
    news: 'It seems to be making for {place}.',
  },
  {
    sight: 'A gibbet at the gate holds a flower basket, and nobody locks a door.',
    person: 'the constable, a retired burglar like most of the town',
    trouble:
      'An old accomplice has arrived with a plan for one last job, and a list of everybody’s real names.',
    news: 'The plan is of {place}.',
  },
  {
    sight: 'Mirrors on poles throw sunlight down into narrow, crooked lanes.',
    person: 'the mirror setter, who sees into every room and says little',
    trouble: 'One mirror shows the square as it will be next winter, with nobody in it.',
    news: 'Someone has been flashing signals from {place}.',
  },
  {
    country: 'river',
    sight: 'Mill wheels crowd the river so closely that you could cross on them.',
    person: 'the sluice keeper, courted and hated by every miller',
    trouble: 'The river drops a hand each night and is back by dawn. Something upstream is drinking.',
    news: 'A bottle has floated down, with a plea for help at {place}.',
  },
  {
    country: 'river',
    sight: 'A ferry crosses beside the stumps of five failed bridges.',
    person: 'the ferry keeper, who names a fare after looking at your boots',
    trouble: 'The sixth bridge is nearly finished, and the river has been promised its builder.',
    news: 'A passenger paid in black pearls, and asked the way to {place}.',
  },
  {
    country: 'shore',
    sight: 'Upturned boats serve as roofs, and herring dry on every line.',
    person: 'the net mender, who hears all the gossip first',
    trouble:
      'A boat that was lost twenty years ago has come in, with its crew no older and their spouses remarried.',
    news: 'The crew say that they steered by a light at {place}.',
  },
  {
    country: 'shore',
    sight: 'Salt pans shine along the shore, and the wind stings your lips.',
    person: 'the salt reeve, cracked of skin and dry of wit',
    trouble: 'A mermaid is stranded in the largest pan, and its owner is charging a penny a look.',
    news: 'She offers a wreck’s bearings to whoever takes a message to {place}.',
  },
  {
    country: 'high',
    sight: 'The streets are stairs, and slate comes down them on sledges.',
    person: 'the quarry’s powder keeper, who never hurries',
    trouble: 'The best seam has the print of a huge hand in it, and each day the fingers are more closed.',
    news: 'Quarrymen who left have found work at {place}, and do not write.',
  },
  {
    country: 'wood',
    sight: 'The houses are built around living trunks, and the sawpit is grown over.',
    person: 'the woodward, who asks each tree’s pardon',
    trouble: 'The crown has ordered two hundred masts, and the wood has said what it will do if one is cut.',
    news: 'The crown’s timber agent went to look at {place}, and only his hat came back.',
  },
  {
    country: 'dry',
    sight: 'Thick white walls surround a well with three locks on its lid.',
    person: 'the water judge, who holds one of the keys',
    trouble: 'The second key holder has died, and was buried with the key by spiteful heirs.',
    news: 'A dowser’s rod tore itself from her hands and flew towards {place}.',
  },
];
