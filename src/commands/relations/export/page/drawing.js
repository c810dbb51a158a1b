// Boxes in rows or columns, and arrows between them. Names and paths only ever become text nodes.

const BOX_HEIGHT = 40;
const LETTER_WIDTH = 7.6;
const MOST_LETTERS = 38;
const MARGIN = 24;

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function html(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function ending(text, letters) {
  return text.length > letters ? `…${text.slice(1 - letters)}` : text;
}

function widthOf({ entry, detail }) {
  return Math.min(MOST_LETTERS, Math.max(entry.name.length, detail.length * 0.8)) * LETTER_WIDTH + 24;
}

// What makes a picture hard to read: arrows that are long, or that pass behind a box.
function clutter(boxes, arrows) {
  const costOf = ({ from, to }) => {
    const isBehind = (box) => {
      const along = (box.y - from.y) / (to.y - from.y);
      return along > 0 && along < 1 && Math.abs(from.x + along * (to.x - from.x) - box.x) < box.width / 2 + 12;
    };
    return Math.abs(to.x - from.x) + 600 * boxes.filter(isBehind).length;
  };
  return arrows.reduce((sum, arrow) => sum + costOf(arrow), 0);
}

// Gives each box a slot in its layer's rows, and swaps slots for as long as that lessens the clutter.
function placeInRows(layers, arrows, width, height) {
  const boxes = layers.flat();
  boxes.forEach((box) => (box.width = widthOf(box)));
  const slots = Math.max(2, Math.floor(width / (Math.max(...boxes.map((box) => box.width)) + MARGIN)));
  const rows = layers.flatMap((layer) =>
    Array.from({ length: Math.ceil(layer.length / slots) }, (_, row) => layer.slice(row * slots, (row + 1) * slots)),
  );
  const step = Math.min(130, Math.max(BOX_HEIGHT + 22, (height - 2 * MARGIN - BOX_HEIGHT) / (rows.length - 1)));
  const swap = (row, one, other) => {
    [row[one], row[other]] = [row[other], row[one]];
    row.forEach((box, slot) => box && (box.x = ((slot + 0.5) * width) / slots));
  };
  rows.forEach((row, at) => {
    row.forEach((box) => (box.y = MARGIN + BOX_HEIGHT / 2 + at * step));
    row.unshift(...Array(Math.floor((slots - row.length) / 2)));
    swap(row, 0, 0);
  });
  const pairs = [...Array(slots).keys()].flatMap((one) => [...Array(one).keys()].map((other) => [one, other]));
  for (let before = Infinity, least = clutter(boxes, arrows); least < before; ) {
    before = least;
    for (const [row, pair] of rows.flatMap((row) => pairs.map((pair) => [row, pair]))) {
      swap(row, ...pair);
      const now = clutter(boxes, arrows);
      if (now < least) least = now;
      else swap(row, ...pair);
    }
  }
}

// Gives each box a place, in columns that are centred on each other.
function placeInColumns(columns, width) {
  const step = BOX_HEIGHT + 6;
  const tallest = Math.max(...columns.map((column) => column.length));
  const widths = columns.map((column) => Math.max(0, ...column.map(widthOf)));
  const gap = Math.min(160, Math.max(40, (width - 2 * MARGIN - widths.reduce((sum, one) => sum + one)) / 2));
  let left = MARGIN;
  columns.forEach((column, at) => {
    const top = MARGIN + BOX_HEIGHT / 2 + ((tallest - column.length) * step) / 2;
    column.forEach((box, row) => Object.assign(box, { width: widths[at], x: left + widths[at] / 2, y: top + row * step }));
    left += column.length ? widths[at] + gap : 0;
  });
}

function curve({ from, to, isSideways }) {
  if (isSideways) {
    const [start, end] = [from.x + from.width / 2, to.x - to.width / 2];
    return `M${start},${from.y} C${(start + end) / 2},${from.y} ${(start + end) / 2},${to.y} ${end},${to.y}`;
  }
  const towards = (box, other) => box.x + Math.max(-0.35, Math.min(0.35, (other.x - box.x) / 900)) * box.width;
  const [leaves, arrives] = [to.y >= from.y ? 1 : -1, to.y > from.y ? -1 : 1];
  const [x1, y1] = [towards(from, to), from.y + (leaves * BOX_HEIGHT) / 2];
  const [x2, y2] = [towards(to, from), to.y + (arrives * BOX_HEIGHT) / 2];
  const bend = Math.min(30, Math.max(16, Math.abs(y2 - y1) / 2));
  return `M${x1},${y1} C${x1},${y1 + leaves * bend} ${x2},${y2 + arrives * bend} ${x2},${y2}`;
}

function drawArrow(arrow) {
  const classes = `arrow${arrow.isDashed ? " dashed" : ""}${arrow.isMinor ? " minor" : ""}`;
  const thickness = 1 + Math.log10(arrow.weight ?? 1) * 0.8;
  return (arrow.element = svg("path", { class: classes, d: curve(arrow), "stroke-width": thickness }));
}

function drawBox(box) {
  const { entry, detail, width, x, y } = box;
  const classes = `box${entry.kind === "folder" ? " folder" : ""}${box.isCentre ? " centre" : ""}`;
  return (box.element = svg(
    "a",
    { class: classes, href: `#${entry.address}` },
    svg("title", {}, `${entry.name}\n${detail}`),
    svg("rect", { x: x - width / 2, y: y - BOX_HEIGHT / 2, width, height: BOX_HEIGHT }),
    svg("text", { x, y: y - 3 }, ending(entry.name, MOST_LETTERS)),
    svg("text", { x, y: y + 12 }, ending(detail, Math.floor(MOST_LETTERS / 0.8))),
  ));
}

// Pointing at a box shows all its arrows, and no others.
function draw(boxes, arrows) {
  const tip = { id: "tip", refX: 8, refY: 4, markerWidth: 8, markerHeight: 8, markerUnits: "userSpaceOnUse", orient: "auto" };
  const left = Math.min(...boxes.map((box) => box.x - box.width / 2)) - MARGIN / 2;
  const width = Math.max(...boxes.map((box) => box.x + box.width / 2)) + MARGIN / 2 - left;
  const height = Math.max(0, ...boxes.map((box) => box.y)) + BOX_HEIGHT / 2 + MARGIN;
  const picture = svg(
    "svg",
    { width, height, viewBox: `${left} 0 ${width} ${height}` },
    svg("marker", tip, svg("path", { d: "M0,0 L8,4 L0,8 z" })),
    ...arrows.map(drawArrow),
    ...boxes.map(drawBox),
  );
  const pointAt = (box) => {
    const own = arrows.filter(({ from, to }) => from === box || to === box);
    const near = new Set([box, ...own.flatMap(({ from, to }) => [from, to])]);
    picture.classList.toggle("pointing", box !== null);
    boxes.forEach((other) => other.element.classList.toggle("near", near.has(other)));
    arrows.forEach(({ element, from }) => element.classList.toggle("leaving", from === box));
    arrows.forEach(({ element, to }) => element.classList.toggle("arriving", to === box));
  };
  for (const box of boxes) {
    for (const event of ["mouseenter", "focus"]) box.element.addEventListener(event, () => pointAt(box));
    for (const event of ["mouseleave", "blur"]) box.element.addEventListener(event, () => pointAt(null));
  }
  return picture;
}

