import { expect } from '@playwright/test';
import { type Device, PHONE, TABLET } from '../e2e/support/devices';
import { seat } from '../e2e/support/table';
import { PLAYERS } from './campaigns';
import { restore } from './support';

export interface Table {
  gm: Device;
  phones: Device[];
  close(): Promise<void>;
}

/** A GM who has restored the backup, and a linked phone for each of `players`. */
export async function seatedAt(
  launch: (viewport: typeof PHONE) => Promise<Device>,
  url: string,
  backup: Buffer,
  players = PLAYERS,
): Promise<Table> {
  const [gm, phones] = [await launch(TABLET), []];
  await restore(gm, url, backup);
  for (const _ of players) {
    const phone = await launch(PHONE);
    await phone.page.goto(`${url}app/`);
    await expect(phone.page.getByText('Ready to play offline')).toBeVisible();
    phones.push(phone);
  }
  if (players.length > 0)
    await seat(
      gm.page,
      phones.map(({ page }, index) => [page, players[index]]),
    );
  return {
    gm,
    phones,
    async close() {
      for (const { context } of [gm, ...phones]) await context.close();
    },
  };
}
