import { createResource, createSignal, For, Index, type JSX, Show } from 'solid-js';
import { DAYS_KEPT, daysLeft } from '../campaign/retention';
import { PRESET_RULES, SAMPLE_RULES } from '../content/rule-set-names';
import { capitalised, counted } from '../engine/text/words';
import { readBin } from '../storage/bin';
import type { BinnedCampaign, CampaignCard, Database, SeatCard } from '../storage/database';
import { causeOf, reconnecting, unchanged } from '../storage/failures';
import { LockedRefusal } from '../storage/lock';
import { removeTable } from '../storage/seats';
import { ConfirmButton, Dialog } from './controls/Dialog';
import { dayAndTurn } from './shell/day-and-turn';
import { explain } from './shell/explain';
import { follow } from './shell/follow';
import { createLongJob, JobProgress } from './shell/LongJob';
import { ErrorText, useNotices } from './shell/notices';
import { timeName } from './shell/time';
import { useOpenStores } from './unsaved';
import './shelf.css';

const shelf = (): Promise<typeof import('../storage/shelf')> => import('../storage/shelf');

interface Kept {
  campaigns: CampaignCard[];
  seats: SeatCard[];
  bin: BinnedCampaign[];
}

async function readShelf(database: Database): Promise<Kept> {
  const [campaigns, seats, bin] = await Promise.all([
    database.campaigns.toArray(),
    database.seats.toArray(),
    readBin(database),
  ]);
  const latestFirst = <Card extends { playedAt?: number }>(cards: Card[]): Card[] =>
    cards.sort((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0));
  return {
    campaigns: latestFirst(campaigns),
    seats: latestFirst(seats.filter((seat) => !seat.window)),
    bin: bin.sort((a, b) => b.deletedAt - a.deletedAt),
  };
}

function rulesNamed(id?: string): string | undefined {
  return [...SAMPLE_RULES, ...PRESET_RULES].find(({ value }) => value === id)?.label;
}

function dotted(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

function CardLink(props: {
  href: string;
  card: CampaignCard | SeatCard;
  part: string;
  unsaved: boolean;
}): JSX.Element {
  return (
    <a class="shelf" href={props.href}>
      <strong>
        <bdi>{props.card.name}</bdi>
      </strong>
      <small>{dotted(props.part, props.card.day ? `day ${props.card.day}` : undefined)}</small>
      <small>
        {dotted(
          rulesNamed(props.card.rules),
          props.card.playedAt ? timeName(props.card.playedAt) : undefined,
        )}
      </small>
      <Show when={props.unsaved}>
        <small class="bad">Has later play that is not saved</small>
      </Show>
    </a>
  );
}

/** The campaigns and seats on this device, and the deleted ones that can be brought back. */
export function Shelf(props: { database: Database }): JSX.Element {
  const [notices, stores] = [useNotices(), useOpenStores()];
  // oxlint-disable-next-line solid/reactivity -- the app keeps one database
  const { database } = props;
  const unsaved = follow(stores, () => stores.unsaved);
  const isUnsaved = (name: string): boolean => unsaved().some((each) => each.name === name);
  const [kept, { refetch }] = createResource(async () => {
    await stores.settled();
    return reconnecting(database, () => readShelf(database));
  });
  // A campaign that could not be put in the bin, and why.
  const [unbinned, setUnbinned] = createSignal<{ card: CampaignCard; cause: string }>();
  const moving = createLongJob();

  /** Whatever room the change has freed goes first to play that is not saved. */
  function change(job: () => Promise<unknown>): void {
    async function run(): Promise<void> {
      await reconnecting(database, job).catch((error: unknown) => {
        throw unchanged(error);
      });
      stores.retry();
      await refetch();
    }
    notices.attempt(run());
  }

  async function moveToBin(card: CampaignCard): Promise<void> {
    const { deleteCampaign } = await shelf();
    try {
      await stores.refuseIfUnsaved(`gm-${card.id}`);
      await moving.run('Deleting', (advance) =>
        reconnecting(database, () => deleteCampaign(database, card.id, advance)),
      );
    } catch (error) {
      if (error instanceof LockedRefusal) throw error;
      setUnbinned({ card, cause: causeOf(error) });
    }
  }

  async function deleteForGood({ id }: CampaignCard): Promise<void> {
    setUnbinned();
    await stores.discard(`gm-${id}`);
    await (await shelf()).deleteForGood(database, id);
  }

  async function bringBack(binned: BinnedCampaign): Promise<void> {
    await stores.refuseIfUnsaved(`gm-${binned.campaign}`);
    await moving.run('Bringing it back', async (advance) =>
      (await shelf()).bringBack(database, binned, advance),
    );
  }

  async function leaveTable({ id }: SeatCard): Promise<void> {
    await stores.discard(`seat-${id}`);
    await removeTable(database, id);
  }

  return (
    <>
      <Index each={unsaved()}>
        {(play) => (
          <div class="alarm spread">
            <span class="grow" role="alert">
              Not saved: {play().cause}. Your play is kept only while the app stays open.
            </span>
            <button onClick={() => change(() => Promise.resolve())}>Try again</button>
            <a class="button" href={`#/${play().name.replace('-', '/')}`}>
              Go back to it
            </a>
          </div>
        )}
      </Index>
      <Show when={kept.error as Error | undefined}>
        {(error) => (
          <div class="stack">
            <ErrorText text={explain(error())} />
            <button onClick={() => void refetch()}>Look again</button>
          </div>
        )}
      </Show>
      <Show when={!kept.error && kept()}>
        {(all) => (
          <section class="stack" hidden={Object.values(all()).flat().length === 0}>
            <h2>On this device</h2>
            <For each={all().campaigns}>
              {(card) => (
                <div class="card spread shelved">
                  <CardLink
                    href={`#/gm/${card.id}`}
                    card={card}
                    part="You are the GM"
                    unsaved={isUnsaved(`gm-${card.id}`)}
                  />
                  <ConfirmButton
                    label="Delete"
                    title={`Delete ${card.name}?`}
                    action="Delete it"
                    text={`You can bring it back for ${DAYS_KEPT} days.`}
                    onConfirm={() => change(() => moveToBin(card))}
                  />
                </div>
              )}
            </For>
            <For each={all().seats}>
              {(card) => (
                <div class="card spread shelved">
                  <CardLink
                    href={`#/seat/${card.id}`}
                    card={card}
                    part={
                      card.removed
                        ? 'The GM removed this device'
                        : card.display
                          ? 'A table display'
                          : 'You are a player'
                    }
                    unsaved={isUnsaved(`seat-${card.id}`)}
                  />
                  <ConfirmButton
                    label="Remove"
                    title={`Remove ${card.name}?`}
                    action="Remove it"
                    text={
                      card.display
                        ? 'This device stops being a display for the table. You can pair it again.'
                        : 'This device forgets the table: its map and journal, anything not yet sent, and the GM’s sealed backup. The GM keeps your character, and you can join again.'
                    }
                    onConfirm={() => change(() => leaveTable(card))}
                  />
                </div>
              )}
            </For>
            <For each={all().bin}>
              {(binned) => (
                <div class="card spread shelved binned">
                  <p class="shelf">
                    <span>
                      <bdi>{binned.name}</bdi>, {dayAndTurn(binned)}
                    </span>
                    <small>
                      {dotted(
                        rulesNamed(binned.rules),
                        `${capitalised(binned.fate ?? 'deleted or replaced')} ${timeName(binned.deletedAt)}`,
                        `gone in ${counted(daysLeft(binned.deletedAt, Date.now()), 'day')}`,
                      )}
                    </small>
                  </p>
                  <div class="row">
                    <ConfirmButton
                      label="Bring back"
                      title={`Bring back ${binned.name}?`}
                      action="Bring it back"
                      text={
                        all().campaigns.some(({ id }) => id === binned.campaign)
                          ? 'It swaps places with the one on this device, which can be brought back in turn.'
                          : `It returns at ${dayAndTurn(binned)}.`
                      }
                      onConfirm={() => change(() => bringBack(binned))}
                    />
                    <ConfirmButton
                      label="Delete for good"
                      title={`Delete ${binned.name} for good?`}
                      action="Delete it for good"
                      text="This frees its room, and cannot be undone."
                      onConfirm={() => change(async () => (await shelf()).emptyFromBin(database, binned))}
                    />
                  </div>
                </div>
              )}
            </For>
          </section>
        )}
      </Show>
      <Show when={moving.state()?.share}>
        <Dialog title="One moment" onClose={moving.cancel}>
          <JobProgress job={moving} />
        </Dialog>
      </Show>
      <Show when={unbinned()} keyed>
        {({ card, cause }) => (
          <Dialog title={`Delete ${card.name} for good?`} onClose={() => setUnbinned()}>
            <p>No copy can be kept to bring back. {capitalised(cause)}.</p>
            <p>
              Deleting it for good frees its room, and cannot be undone. To keep it, open it and back it up
              first.
            </p>
            <button class="primary" onClick={() => change(() => deleteForGood(card))}>
              Delete it for good
            </button>
          </Dialog>
        )}
      </Show>
    </>
  );
}
