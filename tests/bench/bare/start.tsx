import { Dexie } from 'dexie';
import { createResource, Show } from 'solid-js';
import { render } from 'solid-js/web';
import * as Y from 'yjs';

const database = new Dexie('bare');
database.version(1).stores({ rows: 'id' });

async function readDay() {
  const [doc, row] = [new Y.Doc(), await database.table('rows').get(1)];
  if (row) Y.applyUpdate(doc, row.update);
  else {
    doc.getMap('view').set('day', 1);
    await database.table('rows').put({ id: 1, update: Y.encodeStateAsUpdate(doc) });
  }
  return doc.getMap<number>('view').get('day');
}

render(() => {
  const [day] = createResource(readDay);
  return (
    <Show when={day()}>
      <h1>Day {day()}</h1>
    </Show>
  );
}, document.body);
