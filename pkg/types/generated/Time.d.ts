/**
 * An instant after 1970, to the microsecond: Devin writes the same one with six or nine digits.
 */
export type Time = string;
