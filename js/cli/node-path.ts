/** A path to Node that survives upgrades. Homebrew deletes old versions' folders, so its stable symlink is used. */
export function lastingNodePath(): string {
  return process.execPath.replace(/\/Cellar\/(node[^/]*)\/[^/]+\//, '/opt/$1/');
}
