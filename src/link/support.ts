/** Lockdown Mode and some browsers have no WebRTC. Only pairing needs it. */
export function canPair(): boolean {
  return typeof RTCPeerConnection === 'function';
}

export const CANNOT_PAIR =
  'This browser cannot link to other devices, because it has no WebRTC. On an iPhone or iPad, turn Lockdown Mode off for Hexfare; elsewhere, use Chrome, Firefox or Safari.';
