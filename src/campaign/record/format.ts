/** Of stored data and backup files. */
export const FORMAT = 3;

/** Of link messages and the party document. Devices at one table must have the same. */
export const LINK_VERSION = 3;
