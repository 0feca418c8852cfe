import { Index, type JSX } from 'solid-js';
import { finishJob } from '../../../campaign/moves/reminders';
import { sameHex } from '../../../hex/hex';
import { learntOf } from '../../../world/chart';
import { sitesOf } from '../../../world/key';
import { type Reminder, remindersOf } from '../../../world/reminders';
import { Check } from '../../controls/icons';
import { useGm } from '../gm';

/** Ends the countdown of each job at these sites. It is offered once the party has been there. */
export function JobsDone(props: { sites: readonly string[] }): JSX.Element {
  const gm = useGm();
  function jobs(): Reminder[] {
    const { world } = gm.record();
    return remindersOf(world).filter(({ site: id }) => {
      const place = id && props.sites.includes(id) && sitesOf(world.lands).find(({ site }) => site.id === id);
      return (
        place && (learntOf(gm.chart(), place.hex)?.visited || sameHex(place.hex, gm.turn().journey.position))
      );
    });
  }
  return (
    <Index each={jobs()}>
      {(job) => (
        <button onClick={() => gm.editWorld('Finish a job', finishJob(job()))}>
          <Check /> Job done: {job().title}
        </button>
      )}
    </Index>
  );
}
