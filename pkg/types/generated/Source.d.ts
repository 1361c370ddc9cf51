/**
 * Where Devin wrote a call down, most trusted first.
 */
export type Source = "database" | "file-store" | "transcript";
