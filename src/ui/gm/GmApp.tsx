import { type JSX, Match, Show, Switch } from 'solid-js';
import { adopt } from '../../campaign/moves/seating';
import { termsOf } from '../../campaign/record/record';
import { ruleSetOf } from '../../rules';
import type { Database } from '../../storage/database';
import { TodaysDate } from '../calendar/TodaysDate';
import { BookOpen, MapIcon, Pencil, Settings, Smartphone, Users } from '../controls/icons';
import { SleepWarning } from '../device/SleepWarning';
import { keepAwake } from '../device/wake-lock';
import { follow } from '../shell/follow';
import { later } from '../shell/lazy-component';
import { Opened } from '../shell/Opened';
import { InForceContext } from '../shell/Reference';
import { Shell, type Tab } from '../shell/Shell';
import { useOpenStores } from '../unsaved';
import { DayPanel } from './DayPanel';
import { createGm, GmContext } from './gm';
import { GmMap } from './GmMap';
import { Overtaken } from './Overtaken';
import { type GmSession, openCampaign } from './session';
import { BackUpButton, BackupReminder } from './settings/Backups';
import { OtherVersions } from './table/OtherVersions';
import { LinkSummary, TablePage } from './table/TablePage';
import { Visitors } from './table/Visitors';
import { WelcomeBack } from './WelcomeBack';

const PartyPage = later(() => import('../party/PartyPage'), 'PartyPage');
const PlannerPanel = later(() => import('../planner/PlannerPanel'), 'PlannerPanel');
const GmJournal = later(() => import('./GmJournal'), 'GmJournal');
const SettingsPage = later(() => import('./settings/SettingsPage'), 'SettingsPage');

const RulesPage = later(() => import('../rules/RulesPage'), 'RulesPage');
const WorldPage = later(() => import('../world/WorldPage'), 'WorldPage');

const TABS: Tab[] = [
  { page: 'journey', label: 'Journey', icon: MapIcon },
  { page: 'party', label: 'Party', icon: Users },
  { page: 'world', label: 'World', icon: Pencil },
  { page: 'journal', label: 'Journal', icon: BookOpen },
  { page: 'table', label: 'Table', icon: Smartphone },
  { page: 'settings', label: 'Settings', icon: Settings },
];

function Campaign(props: { session: GmSession; page: string }): JSX.Element {
  // oxlint-disable-next-line solid/reactivity -- Opened makes this anew for each session
  const { session } = props;
  const gm = createGm(session);
  const screenMaySleep = keepAwake();
  return (
    <GmContext.Provider value={gm}>
      <InForceContext.Provider value={() => gm.record().turn.frozen ?? termsOf(gm.record())}>
        <Show when={!gm.record().table.overtakenBy} fallback={<Overtaken />}>
          <Shell
            name={gm.record().table.name}
            date={<TodaysDate calendar={gm.record().rules.calendar} day={gm.record().turn.start.day} />}
            base={`#/gm/${gm.record().id}`}
            page={props.page}
            tabs={TABS}
            writeQueue={session.writeQueue}
            rescue={<BackUpButton />}
            banners={
              <>
                <Visitors />
                <OtherVersions />
                <BackupReminder />
                <WelcomeBack />
              </>
            }
            status={
              <>
                <SleepWarning
                  shown={screenMaySleep() && gm.record().table.seats.some(({ window }) => !window)}
                />
                <LinkSummary />
              </>
            }
          >
            <Switch
              fallback={
                <div class="journey">
                  <GmMap />
                  <Show when={gm.planner.isOpen()} fallback={<DayPanel />}>
                    <PlannerPanel
                      pins={gm.record().history.notes}
                      planner={gm.planner}
                      action="Take this route"
                      onTake={(plan) => gm.play(adopt(plan))}
                    />
                  </Show>
                </div>
              }
            >
              <Match when={props.page === 'party'}>
                <PartyPage partyActions={gm.partyActions} />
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
              <Match when={props.page === 'rules'}>
                <RulesPage />
              </Match>
            </Switch>
          </Shell>
        </Show>
      </InForceContext.Provider>
    </GmContext.Provider>
  );
}

export function GmApp(props: { database: Database; id: string; page: string }): JSX.Element {
  const stores = useOpenStores();
  return (
    <Opened open={() => openCampaign(props.database, stores, props.id)}>
      {(session) => {
        const ruleSet = follow(session.referee, () => ruleSetOf(session.referee.game.record.rules));
        // Every screen is drawn from the rule set, so all are made anew when it changes.
        return (
          <Show when={ruleSet()} keyed>
            {(_ruleSet) => <Campaign session={session} page={props.page || 'journey'} />}
          </Show>
        );
      }}
    </Opened>
  );
}
