/** How to keep a screen on without a Wake Lock. */
export const STAYING_AWAKE = {
  ios: 'In Settings, open Display & Brightness, and set Auto-Lock to Never. Low Power Mode must be off.',
  android: 'In Settings, open Display, and choose the longest screen timeout. Turn Battery Saver off.',
};
