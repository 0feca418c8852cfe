/** Of stored data, link messages and backup files. 2 brought volumes; format 1 opens as it is. */
export const FORMAT = 2;
