import { ObservableV2 } from 'lib0/observable';

/**
 * What the build gives y-webrtc in place of simple-peer. Our own links carry its messages, so it needs only
 * something to send to and hear from, and not a second WebRTC library.
 */
export default class IdlePeer extends ObservableV2<{ connect(): void; data(message: Uint8Array): void }> {
  send: (message: Uint8Array) => void = () => undefined;
}
