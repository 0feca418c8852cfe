/** Of stored data and backup files. */
export const FORMAT = 3;
