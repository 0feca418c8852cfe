/** Some browsers have no WebRTC. Only pairing needs it. */
export function canPair(): boolean {
  return typeof RTCPeerConnection === 'function';
}

export const CANNOT_PAIR =
  'This browser cannot link to other devices, because it has no WebRTC. Use Chrome, Firefox or Safari, with WebRTC left on.';
