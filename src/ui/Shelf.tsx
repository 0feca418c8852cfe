import { createResource, For, type JSX, Show } from 'solid-js';
import { counted } from '../engine/words';
import { DAYS_IN_THE_BIN, daysLeft, readBin } from '../storage/bin';
import type { BinnedCampaign, Database } from '../storage/database';
import { ConfirmButton } from './parts/Dialog';
import { ErrorText, useNotices } from './parts/notices';

const shelf = (): Promise<typeof import('../storage/shelf')> => import('../storage/shelf');

/** The campaigns and seats on this device, and the deleted ones that can be brought back. */
export function Shelf(props: { database: Database }): JSX.Element {
  const notices = useNotices();
  const [kept, { refetch }] = createResource(
    () => props.database,
    async (database) => {
      const [campaigns, seats, bin] = await Promise.all([
        database.campaigns.toArray(),
        database.seats.toArray(),
        readBin(database),
      ]);
      return { campaigns, seats: seats.filter((seat) => !seat.window), bin };
    },
  );
  async function remove(id: string): Promise<void> {
    await (await shelf()).deleteCampaign(props.database, id);
    await refetch();
  }
  async function bringBack(binned: BinnedCampaign): Promise<void> {
    await (await shelf()).bringBack(props.database, binned);
    await refetch();
  }
  return (
    <Show
      when={!kept.error && kept()}
      fallback={
        <ErrorText
          text={
            kept.error && `This browser will not let Hexfare keep anything: ${(kept.error as Error).message}`
          }
        />
      }
    >
      {(all) => (
        <section class="stack" hidden={Object.values(all()).flat().length === 0}>
          <h2>On this device</h2>
          <For each={all().campaigns}>
            {({ id, name, day }) => (
              <div class="card spread">
                <a class="shelf grow" href={`#/gm/${id}`}>
                  <strong>{name}</strong>
                  <small>You are the GM · day {day}</small>
                </a>
                <ConfirmButton
                  label="Delete"
                  title={`Delete ${name}?`}
                  action="Delete it"
                  text={`You can bring it back for ${DAYS_IN_THE_BIN} days.`}
                  onConfirm={() => notices.attempt(remove(id))}
                />
              </div>
            )}
          </For>
          <For each={all().seats}>
            {({ id, name }) => (
              <a class="card shelf" href={`#/seat/${id}`}>
                <strong>{name}</strong>
                <small>You are a player</small>
              </a>
            )}
          </For>
          <For each={all().bin}>
            {(binned) => (
              <div class="card spread binned">
                <p class="shelf">
                  <span>
                    {binned.name}, day {binned.day}
                  </span>
                  <small>Deleted · gone in {counted(daysLeft(binned), 'day')}</small>
                </p>
                <ConfirmButton
                  label="Bring back"
                  title={`Bring back ${binned.name}?`}
                  action="Bring it back"
                  text={
                    all().campaigns.some(({ id }) => id === binned.campaign)
                      ? 'It swaps places with the one on this device, which can be brought back in turn.'
                      : `It returns at day ${binned.day}.`
                  }
                  onConfirm={() => notices.attempt(bringBack(binned))}
                />
              </div>
            )}
          </For>
        </section>
      )}
    </Show>
  );
}
