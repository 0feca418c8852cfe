import { Dexie } from 'dexie';
import { createSignal } from 'solid-js';
import { render } from 'solid-js/web';

const database = new Dexie('bare-rolls');
database.version(1).stores({ rolls: '++id' });
const [heard, setHeard] = createSignal(0);
const links: { peer: RTCPeerConnection; channel: RTCDataChannel }[] = [];

async function describe(offer?: RTCSessionDescriptionInit) {
  const peer = new RTCPeerConnection({ iceServers: [] });
  const channel = peer.createDataChannel('dice', { negotiated: true, id: 0 });
  channel.onmessage = () => setHeard((count) => count + 1);
  links.push({ peer, channel });
  const gathered = new Promise(
    (resolve) => (peer.onicecandidate = ({ candidate }) => candidate ?? resolve(null)),
  );
  if (offer) await peer.setRemoteDescription(offer);
  await peer.setLocalDescription();
  await gathered;
  return peer.localDescription.toJSON();
}

async function accept(answer: RTCSessionDescriptionInit) {
  const { peer, channel } = links.at(-1);
  await Promise.all([
    new Promise((resolve) => (channel.onopen = resolve)),
    peer.setRemoteDescription(answer),
  ]);
}

async function roll() {
  await database.table('rolls').add({ face: 17 });
  links[0].channel.send('17');
}

Object.assign(window, { describe, accept });
render(
  () => (
    <main>
      <button onClick={roll}>Roll</button>
      <output data-heard={heard()}>{heard()}</output>
    </main>
  ),
  document.body,
);
