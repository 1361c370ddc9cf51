/**
 * What an export can leave out. Version 1 has none of them.
 */
export type Omission = "repo" | "branch" | "causes";
