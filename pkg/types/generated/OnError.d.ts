/**
 * What an enforced budget does when it cannot be checked.
 */
export type OnError = "block" | "allow";
