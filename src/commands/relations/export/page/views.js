// What the page shows of a folder, a file, a symbol and a search. The address after `#` says which.

const MOST_BOXES = 24;
const MOST_NEIGHBOURS = 14;
const MOST_ROWS = 1000;
const ARROWS_PER_BOX = 2;

const [trail, list, picture, caption, search, tests] = ["trail", "list", "picture", "caption", "search", "tests"].map(
  (id) => document.getElementById(id),
);

function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function placeOf(entry) {
  return entry.line ? `${entry.file.path}:${entry.line}` : entry.path;
}

// Test code is hidden unless it is asked for, or is what the page is at.
function shownFiles(entry) {
  const hasTests = tests.checked || filesIn(entry).every((file) => file.isTest);
  return (file) => hasTests || !file.isTest;
}

function section(title, rows) {
  const row = ({ entry, detail }) =>
    html("a", { href: `#${entry.address}` }, entry.name + (entry.kind === "folder" ? "/" : ""), html("small", {}, detail));
  const rest = rows.length > MOST_ROWS ? [html("p", {}, `not shown: ${rows.length - MOST_ROWS} more`)] : [];
  return [html("h2", {}, `${title} (${rows.length})`), ...rows.slice(0, MOST_ROWS).map(row), ...rest];
}

function show(rows, boxes, arrows, remarks) {
  list.replaceChildren(...rows);
  picture.replaceChildren(...(boxes.length ? [draw(boxes, arrows)] : []));
  caption.textContent = remarks.filter(Boolean).join(" ");
}

function showFolder(folder) {
  const isShown = shownFiles(folder);
  const parts = folder.children.map((entry) => {
    const own = filesIn(entry).filter(isShown);
    const size = own.reduce((sum, file) => sum + file.children.length, 0);
    return { entry, files: own, size, detail: entry.file ? counted(size, "symbol") : counted(own.length, "file") };
  });
  const listed = parts.filter((part) => part.files.length).sort((one, other) => other.size - one.size);
  const boxes = listed.slice(0, MOST_BOXES);
  const arrows = usesAmong(boxes);
  const major = arrows.filter((arrow) => {
    const [leaving, arriving] = ["from", "to"].map((end) => arrows.filter((other) => other[end] === arrow[end]));
    const isAmongHeaviest = leaving.indexOf(arrow) < ARROWS_PER_BOX && arrow.weight * 3 > leaving[0].weight;
    return isAmongHeaviest || arriving[0] === arrow;
  });
  placeInRows(inLayers(boxes, major), major, picture.clientWidth - MARGIN, picture.clientHeight - MARGIN / 2);
  for (const arrow of arrows) {
    arrow.isDashed = arrow.to.y <= arrow.from.y;
    arrow.isMinor = arrow.isDashed || !major.includes(arrow);
  }
  const hidden = filesIn(folder).filter((file) => !isShown(file)).length;
  show(section("Largest first", listed), boxes, arrows, [
    "Each box mostly uses those below it. The strongest uses are drawn; point at a box for all of its own.",
    listed.length > boxes.length && `Only in the list: ${listed.length - boxes.length} smaller ones.`,
    hidden && `Hidden: ${counted(hidden, "file")} of test code.`,
  ]);
}

// One entry between what uses it and what it uses.
function showBetween(centre, [allUsers, allUses], titles, rows, remark) {
  const isShown = shownFiles(centre.entry);
  const [users, uses] = [allUsers, allUses].map((side) => side.filter(({ entry }) => isShown(entry.file)));
  const [left, right] = [users, uses].map((side) => side.slice(0, MOST_NEIGHBOURS));
  centre.isCentre = true;
  placeInColumns([left, [centre], right], picture.clientWidth);
  const arrow = (from, to, { weight, isLikely }) => ({ from, to, weight, isDashed: isLikely, isSideways: true });
  const arrows = [...left.map((box) => arrow(box, centre, box)), ...right.map((box) => arrow(centre, box, box))];
  const undrawn = users.length + uses.length - left.length - right.length;
  const hidden = allUsers.length + allUses.length - users.length - uses.length;
  show([...rows, ...section(titles[0], users), ...section(titles[1], uses)], [...left, centre, ...right], arrows, [
    remark,
    undrawn && `Only in the list: ${undrawn} more.`,
    hidden && `Hidden: ${hidden} in test code.`,
  ]);
}

function symbolRows(title, own) {
  return own.length ? section(title, own.map((entry) => ({ entry, detail: `${entry.kind} ${entry.line}` }))) : [];
}

function showFile(file) {
  const side = (weights) =>
    weights
      .filter(([entry, weight]) => weight && entry !== file)
      .map(([entry, weight]) => ({ entry, weight, detail: entry.parent.path || "." }))
      .sort((one, other) => other.weight - one.weight);
  const sides = [side(files.map((other) => [other, other.usedFiles.get(file)])), side([...file.usedFiles])];
  const centre = { entry: file, detail: counted(file.children.length, "symbol") };
  const remark = "The files that use it are on the left, and those that it uses on the right.";
  showBetween(centre, sides, ["Used by", "Uses"], symbolRows("Symbols", file.children), remark);
}

function showSymbol(symbol) {
  const side = (edges) =>
    edges
      .map((edge) => ({ entry: edge.node, isLikely: edge.isLikely, detail: `${placeOf(edge.node)} ${kindsText(edge)}` }))
      .sort((one, other) => one.isLikely - other.isLikely || other.entry.users.length - one.entry.users.length);
  const members = symbol.file.children.filter((other) => other.name.startsWith(`${symbol.name}.`));
  const sides = [side(symbol.users), side(symbol.uses)];
  const remark = "Callers are on the left, callees on the right. Dashed is likely; unresolved uses are not shown.";
  const titles = ["Callers and other users", "Callees and other uses"];
  showBetween({ entry: symbol, detail: placeOf(symbol) }, sides, titles, symbolRows("Members", members), remark);
}

function showMatches() {
  const wanted = search.value.trim().toLowerCase();
  if (!wanted) return showAddress();
  const matches = [...byAddress.values()].flatMap((entry) => {
    const text = (entry.path ?? entry.name).toLowerCase();
    const fit = [text, text.split(/[./]/).at(-1), entry.name.toLowerCase()].includes(wanted) ? 0 : 1;
    return text.includes(wanted) ? [{ entry, detail: placeOf(entry), fit, users: entry.users?.length ?? 0 }] : [];
  });
  matches.sort((one, other) => one.fit - other.fit || other.users - one.users);
  list.replaceChildren(...section("Matches", matches));
}

// A folder that holds only another folder is not worth a stop.
function firstFork(folder) {
  const [only, ...others] = folder.children.filter((entry) => filesIn(entry).some(shownFiles(folder)));
  return only?.kind === "folder" && !others.length ? firstFork(only) : folder;
}

function showAddress() {
  const named = byAddress.get(location.hash.slice(1)) ?? nodes[data.start] ?? root;
  const entry = named.kind === "folder" ? firstFork(named) : named;
  document.title = `${entry.name} - codenav`;
  trail.replaceChildren(...ancestry(entry).map((step) => html("a", { href: `#${step.address}` }, step.name)));
  ({ folder: showFolder, file: showFile }[entry.kind] ?? showSymbol)(entry);
}

search.addEventListener("input", showMatches);
search.addEventListener("keydown", (event) => event.key === "Enter" && list.querySelector("a")?.click());
tests.addEventListener("change", showAddress);
addEventListener("resize", showAddress);
addEventListener("hashchange", showAddress);
addEventListener("keyup", (event) => event.key === "/" && search.focus());
showAddress();
