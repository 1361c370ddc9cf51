// js/layout.ts
var DATABASE_NAME = "sessions.db";
var DATABASE_FILE_NAME = /^sessions\.db(-wal|-shm|-journal)?$/;
var STORE_FILE_NAMES = ["meta.json", "log.jsonl"];
var CLI_FOLDER_NAME = /^cli(-\w+)?$/;
var NEVER_READ = /^credentials\.toml$|\.partial$/i;
function planFolder(folder) {
  const { files, folders } = folder.list();
  const cliFolders = folders.filter(({ name }) => CLI_FOLDER_NAME.test(name)).flatMap(planCliFolder);
  const own = planCliFolder(folder);
  if (cliFolders.length > 0 || CLI_FOLDER_NAME.test(folder.name)) return [...own, ...cliFolders];
  const loose = files.filter(({ name }) => !NEVER_READ.test(name) && !DATABASE_FILE_NAME.test(name));
  const stored = folder.name === "sessions" ? folders.flatMap(storeFiles) : [];
  const others = [...loose, ...stored].map((file) => {
    const named = planFile(file);
    return named.origin === void 0 ? { file, onlyIfFamiliar: own.length > 0 || !isJson(file) } : named;
  });
  return [...own, ...others];
}
function planFile(file, isDatabase = false) {
  if (file.name === DATABASE_NAME) return { file, isDatabase: true, origin: ancestor(file.path, 1) };
  if (isDatabase) return { file, isDatabase, origin: file.path };
  return STORE_FILE_NAMES.includes(file.name) ? { file, origin: ancestor(file.path, 3) } : { file };
}
function planCliFolder(cli) {
  const { files, folders } = cli.list();
  const inside = (name) => folders.find((folder) => folder.name === name)?.list();
  const databases = files.filter(({ name }) => name === DATABASE_NAME);
  const documents = [
    ...inside("transcripts")?.files.filter(isJson) ?? [],
    ...inside("sessions")?.folders.flatMap(storeFiles) ?? []
  ];
  return [
    ...databases.map((file) => ({ file, isDatabase: true, origin: cli.path })),
    ...documents.map((file) => ({ file, origin: cli.path }))
  ];
}
function storeFiles(session) {
  return session.list().files.filter(({ name }) => STORE_FILE_NAMES.includes(name));
}
function isJson({ name }) {
  return /\.json$/i.test(name) && !name.startsWith("._");
}
function ancestor(path, levels) {
  const parts = path.split(/(?=[/\\])/);
  return parts.slice(0, -levels).join("") || ".";
}

export {
  DATABASE_NAME,
  CLI_FOLDER_NAME,
  planFolder,
  planFile
};
