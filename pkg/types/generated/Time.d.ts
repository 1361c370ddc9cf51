/**
 * An instant after 1970, cut to microseconds, since Devin writes the same instant with six or nine decimals.
 */
export type Time = string;
