/** An errand to a site and back. {name} is whoever offers it. */
export interface Job {
  /** The players count the days to this. */
  title: string;
  /** What the patron says. */
  offer: string;
  /** What the party finds at the site. */
  truth: string;
  /** What follows if the party is late. */
  late: string;
}

export const JOBS: Job[] = [
  {
    title: 'Bring the witness back for the trial',
    offer:
      'My friend will hang unless the carter who was with her speaks up, and he has bolted. 200 gold if he is here for the trial.',
    truth:
      'The carter is lying low here. He was paid to run by the judge’s nephew, and will come if he is guarded.',
    late: 'She is found guilty, and {name} asks for help with a gaol break instead.',
  },
  {
    title: 'Find the bridegroom before the wedding',
    offer:
      'My cousin went off on a dare, and I have paid for his wedding. 150 gold if he is standing up at it.',
    truth:
      'The bridegroom is here and unhurt. He has lost the ring to whoever holds this place, and dare not go home without it.',
    late: 'The bride’s brothers take back the dowry, and {name}’s house with it.',
  },
  {
    title: 'Fetch the feverwort while it can help',
    offer:
      'Six children have the grey fever, and I know of one place where feverwort grows. 180 gold for a sackful.',
    truth:
      'Feverwort grows thickly here, in full view of whoever holds the place. It must be lifted with its roots, which takes an afternoon.',
    late: 'Two of the children die, and the town shuts its gates for a month.',
  },
  {
    title: 'Recover the charter before the assize',
    offer:
      'Our clerk has run off with the town’s charter. If we cannot show it at the assize, we are all somebody’s serfs. 250 gold.',
    truth:
      'The clerk is camped here, waiting for a buyer. The charter is a forgery, and he took it so that no judge would look closely.',
    late: 'A baron’s steward takes over the town, and puts {name} in the stocks.',
  },
  {
    title: 'Bring the hostage home',
    offer:
      'They have my partner, and have named the place. Here is the ransom, sealed. 200 gold when you both come back, before they lose patience.',
    truth:
      'Three kidnappers wait nearby, frightened of this place and keen to be gone. The sealed box holds lead, since {name} has no more than the fee.',
    late: 'A finger arrives in the post, and the price doubles.',
  },
  {
    title: 'Get the heir’s mark on the will',
    offer:
      'Old Mother Garrow’s farm goes to a moneylender unless her son signs for it by quarter day. Find him and bring back his mark: 160 gold.',
    truth:
      'The son does odd jobs here under another name. The moneylender’s man arrives an hour after the party, with a better offer and a knife.',
    late: 'The moneylender turns out nine tenants, who camp at {name}’s door.',
  },
  {
    title: 'Return the saint’s hand for her feast',
    offer:
      'Somebody has stolen our saint’s silver hand, and it must be carried at her feast. I know where the thief was heading. 220 gold, and no talk.',
    truth:
      'The thief is here, worn out. The hand dragged him the whole way, and is now pointing at what this place hides.',
    late: 'A stuffed glove is carried instead, and that night the town’s wells turn bitter.',
  },
  {
    title: 'Bring proof to settle the wager',
    offer:
      'I have bet all that I own that a traveller’s tale is true. Go there, and bring me something that proves it. A third of the winnings is 200 gold.',
    truth:
      'The other side has sent two bravos ahead, to hang false signposts and carry off anything that would serve as proof.',
    late: '{name} loses everything, and asks to join the party.',
  },
];
