// The data as folders, files and symbols that know their neighbours.

const data = JSON.parse(document.getElementById("data").textContent);
const KINDS = ["call", "inh", "par", "ref", "ret", "str"];

const folders = new Map();

function entryAt(path, kind) {
  const slash = path.lastIndexOf("/");
  const parent = path ? folderAt(path.slice(0, Math.max(slash, 0))) : null;
  const entry = { kind, path, parent, name: path.slice(slash + 1) || data.project, children: [] };
  entry.address = `${kind}=${encodeURIComponent(path)}`;
  parent?.children.push(entry);
  return entry;
}

function folderAt(path) {
  if (!folders.has(path)) folders.set(path, entryAt(path, "folder"));
  return folders.get(path);
}

const root = folderAt("");
const files = data.files.map(([path, isTest]) => {
  const file = entryAt(path, "file");
  return Object.assign(file, { file, isTest, users: [], uses: [], usedFiles: new Map() });
});
const symbols = data.symbols.map(([position, name, kind, line], index) => {
  const file = files[position];
  const address = `symbol=${files.length + index}`;
  const symbol = { kind, name, line, file, parent: file, address, users: [], uses: [] };
  file.children.push(symbol);
  return symbol;
});
const nodes = [...files, ...symbols];
const byAddress = new Map([...folders.values(), ...nodes].map((entry) => [entry.address, entry]));

function add(counts, key, count) {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

for (const [from, to, kinds, isLikely] of data.edges) {
  nodes[from].uses.push({ node: nodes[to], kinds, isLikely });
  nodes[to].users.push({ node: nodes[from], kinds, isLikely });
  if (!isLikely) add(nodes[from].file.usedFiles, nodes[to].file, 1);
}
for (const [from, to] of data.imports) add(files[from].usedFiles, files[to], 1);

function filesIn(entry) {
  return entry.file ? [entry.file] : entry.children.flatMap(filesIn);
}

function ancestry(entry) {
  return entry ? [...ancestry(entry.parent), entry] : [];
}

function kindsText({ kinds, isLikely }) {
  return KINDS.filter((_, bit) => kinds & (1 << bit)).join(",") + (isLikely ? "?" : "");
}

// The uses among some parts, each of which has `files`; the heaviest first.
function usesAmong(parts) {
  const partOf = new Map(parts.flatMap((part) => part.files.map((file) => [file, part])));
  const uses = parts.flatMap((from) => {
    const weights = new Map();
    for (const [file, count] of from.files.flatMap((own) => [...own.usedFiles])) add(weights, partOf.get(file), count);
    return [...weights].filter(([to]) => to && to !== from).map(([to, weight]) => ({ from, to, weight }));
  });
  return uses.sort((one, other) => other.weight - one.weight);
}

// The parts in layers, each above what it uses. A use that would close a ring has no say.
function inLayers(parts, uses) {
  const below = new Map(parts.map((part) => [part, new Set()]));
  for (const { from, to } of uses) {
    if (below.get(to).has(from)) continue;
    for (const [part, lower] of below) {
      if (part === from || lower.has(from)) [to, ...below.get(to)].forEach((used) => lower.add(used));
    }
  }
  const heights = new Map();
  const layers = [];
  for (const part of parts.toSorted((one, other) => below.get(one).size - below.get(other).size)) {
    heights.set(part, Math.max(0, ...[...below.get(part)].map((used) => heights.get(used) + 1)));
    (layers[heights.get(part)] ??= []).push(part);
  }
  return layers.reverse();
}

