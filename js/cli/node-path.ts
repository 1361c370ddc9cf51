/** Node's path, for a command that is saved. Homebrew deletes a version's folder, and keeps a link to the current one. */
export function lastingNodePath(): string {
  return process.execPath.replace(/\/Cellar\/(node[^/]*)\/[^/]+\//, '/opt/$1/');
}
