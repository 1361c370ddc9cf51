/**
 * The values of a filter, any of which may match.
 *
 * An empty list is refused, since it could mean everything or nothing.
 */
export type AnyOf = Array<string>;
