/**
 * An exact quantity of ACUs, credits or dollars. It becomes a float only on its way out as JSON.
 */
export type Amount = number;
