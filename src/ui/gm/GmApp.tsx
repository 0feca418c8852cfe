import { createMemo, type JSX, lazy, Match, Show, Switch } from 'solid-js';
import { undoFrom } from '../../campaign/undo';
import { adopt } from '../../campaign/upkeep';
import type { Database } from '../../storage/database';
import { chaptersOf } from '../parts/chapters';
import { ConfirmButton } from '../parts/Dialog';
import { BookOpen, MapIcon, Pencil, Settings, Smartphone, Undo, Users } from '../parts/icons';
import { Journal } from '../parts/Journal';
import { Opened } from '../parts/Opened';
import { Shell, type Tab } from '../parts/Shell';
import { turnTitle } from '../parts/wording';
import { PartyPage } from '../party/PartyPage';
import { PlannerPanel } from '../planner/PlannerPanel';
import { DayPanel } from './DayPanel';
import { createGm, GmContext, useGm } from './gm';
import { GmMap } from './GmMap';
import { Overtaken } from './Overtaken';
import { Visitors } from './RelaySettings';
import { BackupReminder, BackUpButton } from './Safekeeping';
import { type GmSession, openCampaign } from './session';
import { SettingsPage } from './SettingsPage';
import { LinkSummary, TablePage } from './TablePage';
import { keepAwake } from './wake-lock';

const WorldPage = lazy(async () => ({ default: (await import('../world/WorldPage')).WorldPage }));

const TABS: Tab[] = [
  { page: 'journey', label: 'Journey', icon: MapIcon },
  { page: 'party', label: 'Party', icon: Users },
  { page: 'world', label: 'World', icon: Pencil },
  { page: 'journal', label: 'Journal', icon: BookOpen },
  { page: 'table', label: 'Table', icon: Smartphone },
  { page: 'settings', label: 'Settings', icon: Settings },
];

function GmJournal(): JSX.Element {
  const gm = useGm();
  const pages = createMemo(() =>
    gm.record().finished.map(({ start, name, events }) => ({ day: start.day, name, lines: events })),
  );
  const titleOf = (index: number): string => {
    const { start, name } = gm.record().finished[index] ?? {};
    return turnTitle({ day: start?.day ?? 0, name }).replace('Day', 'day');
  };
  return (
    <Journal
      ruleSet={gm.ruleSet}
      pages={pages()}
      title={gm.record().name}
      today={gm.desk.day()}
      calendar={gm.view().table.calendar}
      notebook={gm.notebook}
      editions={[
        {
          label: 'GM’s version',
          chapters: () => chaptersOf(pages(), gm.notebook.notes(), gm.view().table.calendar),
        },
        // From the view, so that it can hold only what the phones do.
        {
          label: 'Players’ version',
          chapters: () =>
            chaptersOf(
              gm.view().journal,
              [...gm.view().table.notes, ...gm.session.referee.playersNotes],
              gm.view().table.calendar,
            ),
        },
      ]}
      action={(index) => (
        <ConfirmButton
          label={
            <>
              <Undo /> Go back to here
            </>
          }
          title={`Go back to ${titleOf(index)}?`}
          text="That turn and everything since are erased, on the phones too, and will be rolled afresh. This cannot be undone."
          action={`Erase from ${titleOf(index)} on`}
          onConfirm={() => gm.play(undoFrom(index))}
        />
      )}
    />
  );
}

function Campaign(props: { session: GmSession; page: string }): JSX.Element {
  // oxlint-disable-next-line solid/reactivity -- Opened makes this anew for each session
  const { session } = props;
  const gm = createGm(session);
  keepAwake();
  return (
    <GmContext.Provider value={gm}>
      <Show when={!gm.record().overtakenBy} fallback={<Overtaken />}>
        <Shell
          name={gm.record().name}
          base={`#/gm/${gm.record().id}`}
          page={props.page}
          tabs={TABS}
          scribe={session.scribe}
          rescue={<BackUpButton />}
          banners={
            <>
              <Visitors />
              <BackupReminder />
            </>
          }
          status={<LinkSummary />}
        >
          <Switch
            fallback={
              <div class="journey">
                <GmMap />
                <Show when={gm.planner.isOpen()} fallback={<DayPanel />}>
                  <PlannerPanel
                    planner={gm.planner}
                    action="Take this route"
                    onTake={(plan) => gm.play(adopt(plan))}
                  />
                </Show>
              </div>
            }
          >
            <Match when={props.page === 'party'}>
              <PartyPage desk={gm.desk} />
            </Match>
            <Match when={props.page === 'world'}>
              <WorldPage />
            </Match>
            <Match when={props.page === 'journal'}>
              <GmJournal />
            </Match>
            <Match when={props.page === 'table'}>
              <TablePage />
            </Match>
            <Match when={props.page === 'settings'}>
              <SettingsPage />
            </Match>
          </Switch>
        </Shell>
      </Show>
    </GmContext.Provider>
  );
}

export function GmApp(props: { database: Database; id: string; page: string }): JSX.Element {
  return (
    <Opened open={() => openCampaign(props.database, props.id)}>
      {(session) => <Campaign session={session} page={props.page || 'journey'} />}
    </Opened>
  );
}
