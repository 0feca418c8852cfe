import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';

/** The bridge that run.mjs made in this run's own network namespace, where the system allows one. */
export const BRIDGE = process.env.HEXFARE_WIFI;
export const SERVER_ADDRESS = BRIDGE ? '192.0.2.1' : '127.0.0.1';

let addresses = 0;
/** Two tests run at once on the one bridge, so each worker has half of its addresses. */
const FIRST_ADDRESS = 10 + 120 * Number(process.env.TEST_PARALLEL_INDEX ?? 0);
const nextAddress = () => `192.0.2.${FIRST_ADDRESS + (addresses++ % 120)}/24`;
const shell = (script: string) => void execFileSync('sh', ['-ec', script]);

export type Machine = Awaited<ReturnType<typeof makeMachine>>;

/** A network namespace joined to the bridge, and a script that starts the browser in it, or `beside` the server. */
export async function makeMachine(profile: string, beside = false) {
  const holder = BRIDGE && !beside ? spawn('unshare', ['--net', 'sh', '-c', 'echo ready; exec cat']) : null;
  if (holder) await once(holder.stdout, 'data');
  const [port, enter] = [`port${holder?.pid}`, holder ? `nsenter --net=/proc/${holder.pid}/ns/net` : ''];
  const outside = (script: string) => {
    if (!holder) throw new Error('This test needs network namespaces: Linux, with unshare and ip.');
    shell(script);
  };
  const address = () =>
    outside(
      `${enter} sh -ec 'ip address flush dev wlan; ip address add ${nextAddress()} dev wlan; ip route add default via 192.0.2.254'`,
    );
  if (holder) {
    outside(`ip link add ${port} master ${BRIDGE} up type veth peer name wlan netns ${holder.pid}`);
    outside(`${enter} sh -ec 'ip link set lo up; ip link set wlan up'`);
    address();
  }
  const browser = `${profile}.sh`;
  writeFileSync(
    browser,
    `#!/bin/sh\necho $$ > '${profile}.pid'\nexec ${enter} '${process.env.CHROME_PATH}' "$@"\n`,
    { mode: 0o755 },
  );
  return {
    browser,
    changeAddress: address,
    leaveWifi: () => outside(`${enter} sh -ec 'ip address flush dev wlan; ip address flush dev lo'`),
    /** Its packets vanish, and it is told nothing. */
    partition: () => outside(`ip link set ${port} nomaster`),
    rejoin: () => outside(`ip link set ${port} master ${BRIDGE}`),
    /** To all of the browser's processes: Playwright starts it as a process group. */
    signal(name: NodeJS.Signals) {
      try {
        process.kill(-Number(readFileSync(`${profile}.pid`, 'utf8')), name);
      } catch (error) {
        if (!['ESRCH', 'ENOENT'].includes(error.code)) throw error;
      }
    },
    dispose: () => holder?.kill(),
  };
}
