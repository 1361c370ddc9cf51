/**
 * Which way rows are sorted.
 */
export type SortOrder = "asc" | "desc";
