// The page can be read in full without this script, which adds three things: it remembers whose phone this
// is, draws a picture to send, and keeps a served page up to date. It calculates no money.
"use strict";

const POLL_MILLISECONDS = 2000;
const root = document.documentElement;
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// A browser may refuse storage, as in private mode. The choice then lasts until the page is closed.
const remembered = {};
function recall(key) {
  try {
    return remembered[key] ?? localStorage.getItem(`pokerledger.${key}`);
  } catch {
    return null;
  }
}
function remember(key, value) {
  remembered[key] = value;
  try {
    localStorage.setItem(`pokerledger.${key}`, value);
  } catch {}
}

function chooseLanguage() {
  const wanted = recall("language") || (navigator.language.startsWith("zh") ? "zh" : root.lang);
  document.getElementById(`in-${wanted}`).checked = true;
  root.lang = wanted;
  document.title = document.querySelector(`.in-${wanted} h1`).lastChild.textContent.trim();
}

// Put the phone's owner first, and mark their rows. They are remembered by name, which outlasts an id.
function showMe() {
  for (const part of all("#content > [lang]")) {
    const select = part.querySelector(".me select");
    if (!select) continue;
    const me = [...select.options].find((option) => option.value && option.text === recall("me"))?.value ?? "";
    select.value = me;
    const about = me && document.querySelector(`#${part.lang}-player-${me} .about`);
    part.querySelector(".mine").textContent = "";
    if (about) part.querySelector(".mine").append(about.cloneNode(true));
    for (const element of all("[data-player]", part)) {
      element.classList.toggle("is-me", Boolean(me) && element.dataset.player.split(" ").includes(me));
    }
    part.querySelector(".colour-me")?.classList.toggle("is-shown", Boolean(part.querySelector(".colour-None.is-me")));
  }
}

// The picture is always light, and is drawn from the text that the page shows.
const PICTURE = { width: 400, margin: 22, scale: 3, felt: "#0f5a43", ink: "#1d2421", muted: "#66716c" };
const LINE_HEIGHTS = { title: 62, heading: 48, row: 40, remark: 22 };

function linesOf(pictured) {
  const textOf = (element, selector) => element.querySelector(selector)?.textContent.trim() ?? "";
  const shown = all("h2, .row, .remark", pictured).filter((element) => !element.closest(".sums"));
  return shown.map((element, place) => {
    if (!element.matches(".row")) {
      const kind = element.matches(".remark") ? "remark" : place ? "heading" : "title";
      return { kind, text: element.textContent.trim() };
    }
    return {
      kind: "row",
      rank: textOf(element, ".rank"),
      text: textOf(element, ".names") || textOf(element, ".name"),
      small: textOf(element, "small"),
      figure: textOf(element, ".figure"),
      sign: element.querySelector(".win") ? "win" : element.querySelector(".loss") ? "loss" : "",
    };
  });
}

// Break a remark into lines that fit. A line may end at a space or after any Chinese character.
function wrapRemark(remark, pen, room) {
  const texts = [""];
  for (const word of remark.text.match(/[!-~]+\s*|[^]/gu) ?? []) {
    if (pen.measureText(texts[texts.length - 1] + word).width > room) texts.push("");
    texts[texts.length - 1] += word;
  }
  return texts.filter(Boolean).map((text) => ({ ...remark, text }));
}

function drawPicture(unwrapped) {
  const { width, margin, scale } = PICTURE;
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  const [win, loss] = root.matches(".red-wins") ? ["#c2342b", "#0b7a45"] : ["#0b7a45", "#c2342b"];
  const family = getComputedStyle(document.body).fontFamily;
  pen.font = `13px ${family}`;
  const lines = unwrapped.flatMap((line) => (line.kind === "remark" ? wrapRemark(line, pen, width - 2 * margin) : line));
  const height = lines.reduce((sum, line) => sum + LINE_HEIGHTS[line.kind], margin + 8);
  Object.assign(canvas, { width: width * scale, height: height * scale });

  // Text that is too long is squeezed, so that no name or digit is lost. This returns the width that it took.
  function write(text, x, y, { font, colour, room, align = "left" }) {
    Object.assign(pen, { font: `${font} ${family}`, fillStyle: colour, textAlign: align, textBaseline: "middle" });
    pen.fillText(text, x, y, room);
    return Math.min(pen.measureText(text).width, room);
  }
  function fill(colour, ...rectangle) {
    pen.fillStyle = colour;
    pen.fillRect(...rectangle);
  }
  function drawRow(line, top, middle) {
    const right = width - margin;
    const colour = { win, loss }[line.sign] ?? PICTURE.ink;
    const end = right - 10 - write(line.figure, right, middle, { font: "700 18px", colour, room: width, align: "right" });
    let x = margin + (line.rank ? 30 : 0);
    write(line.rank, margin, middle, { font: "14px", colour: PICTURE.muted, room: width });
    x += 8 + write(line.text, x, middle, { font: "600 17px", colour: PICTURE.ink, room: end - x });
    pen.font = `13px ${family}`;
    if (pen.measureText(line.small).width <= end - x) { // Small print holds digits, so it is never cut.
      write(line.small, x, middle, { font: "13px", colour: PICTURE.muted, room: width });
    }
    fill("#e6e4dd", margin, top + LINE_HEIGHTS.row - 1, width - 2 * margin, 1);
  }

  pen.scale(scale, scale);
  fill("#fff", 0, 0, width, height);
  let top = 0;
  for (const line of lines) {
    const middle = top + LINE_HEIGHTS[line.kind] / 2;
    const room = width - 2 * margin;
    if (line.kind === "title") {
      fill(PICTURE.felt, 0, 0, width, LINE_HEIGHTS.title);
      write(line.text, margin, middle, { font: "700 20px", colour: "#fff", room });
      top += 8;
    } else if (line.kind === "heading") {
      write(line.text, margin, middle + 10, { font: "700 16px", colour: PICTURE.felt, room });
    } else if (line.kind === "remark") {
      write(line.text, margin, middle + 4, { font: "13px", colour: PICTURE.muted, room });
    } else {
      drawRow(line, top, middle);
    }
    top += LINE_HEIGHTS[line.kind];
  }
  return canvas.toDataURL("image/png");
}

function hideOverlays() {
  for (const element of all(".is-open")) element.classList.remove("is-open");
}

// An overlay has an entry in the browser's history, so that the phone's Back button closes it.
function openOverlay(overlay) {
  hideOverlays();
  overlay.classList.add("is-open");
  if (!history.state) history.pushState("overlay", "");
}

function closeOverlays() {
  hideOverlays();
  if (history.state) history.back();
}

window.addEventListener("popstate", hideOverlays);

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (link) {
    event.preventDefault();
    const card = document.getElementById(link.hash.slice(1));
    if (card) openOverlay(card);
    else closeOverlays();
  } else if (event.target.matches(".save")) {
    const overlay = event.target.closest("[lang]").querySelector(".picture");
    overlay.querySelector("img").src = drawPicture(linesOf(event.target.closest(".pictured")));
    openOverlay(overlay);
  } else if (event.target.matches(".picture, .picture button")) {
    closeOverlays();
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeOverlays();
});

document.addEventListener("change", (event) => {
  if (event.target.name === "language") {
    remember("language", event.target.value);
    chooseLanguage();
  } else if (event.target.matches(".me select")) {
    remember("me", event.target.value && event.target.selectedOptions[0].text);
    showMe();
  }
});

// Show a newer page in place of this one, keeping what is open and how far it is scrolled.
function replaceContent(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("content");
  const old = document.getElementById("content");
  for (const element of all("details[open], input:checked, .card.is-open", old)) {
    const twin = fresh.querySelector(`#${element.id}`);
    if (twin?.matches("details")) twin.open = true;
    else if (twin?.matches("input")) twin.checked = true;
    else twin?.classList.add("is-open");
  }
  const scrolled = window.scrollY;
  old.replaceWith(fresh);
  showMe();
  window.scrollTo(0, scrolled);
}

let shownVersion = "";
async function poll() {
  // The page is left alone while someone is saving a picture from it.
  const isBusy = document.querySelector(".picture.is-open");
  if (!document.hidden && !isBusy) {
    try {
      const response = await fetch(location.pathname, { cache: "no-store", headers: { "If-None-Match": shownVersion } });
      const version = response.headers.get("ETag");
      root.classList.toggle("is-ended", response.status === 404);
      root.classList.toggle("is-offline", !version && response.status !== 404);
      if (version && version !== shownVersion) {
        replaceContent(await response.text());
        shownVersion = version;
      }
    } catch {
      root.classList.add("is-offline");
    }
  }
  if (!root.matches(".is-ended")) setTimeout(poll, POLL_MILLISECONDS);
}

root.classList.add("scripted");
chooseLanguage();
showMe();
if ("live" in document.body.dataset) poll();
