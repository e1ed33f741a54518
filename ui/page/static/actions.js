// Calls the page's actions, and puts the HTML that they return in its place. The server renders everything.
// Gradio runs these files as one function, and gives it `props`, `server`, `trigger`, `upload` and `watch`.

const FOLLOW_MS = 300;
const LULL_MS = 750;
const NOTICE_MS = 6000;

const root = document.getElementById("shelftalk");
const one = (selector, within = root) => within.querySelector(selector);
const unaccented = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const all = (selector, within = root) => [...within.querySelectorAll(selector)];
const token = () => crypto.getRandomValues(new Uint32Array(4)).reduce((text, n) => text + n.toString(16).padStart(8, "0"), "");

function on(type, selector, handle) {
  root.addEventListener(type, (event) => {
    const target = event.target.closest(selector);
    if (target) handle(target, event);
  });
}

// Read once, so that a change of store in another window does not reach this one unseen.
let browser = memory.promise.then(([id, store, restarts]) =>
  remembered({ id: id || token(), store: inAddress("store") || store, restarts: restarts || {}, window: token() }),
);

function remembered(known) {
  memory.latest = [known.id, known.store, known.restarts];
  trigger("input");
  return known;
}

function become(changed) {
  browser = browser.then((known) => remembered({ ...known, ...changed(known) }));
}

const newJob = () => ({ browser, ticket: token() });

let openCalls = 0;
let busyAt = performance.now();

for (const type of ["keydown", "pointerdown", "scroll"]) document.addEventListener(type, () => (busyAt = performance.now()), true);

/** Wait until nobody has used the page for a moment, and it expects nothing of the server. */
async function lull() {
  while (openCalls || performance.now() - busyAt < LULL_MS) await new Promise((resume) => setTimeout(resume, LULL_MS / 5));
}

async function call(action, fields = {}, job = newJob()) {
  openCalls++;
  const update = await server.act({ action, fields, ticket: job.ticket, browser: await job.browser }).catch(() => null);
  openCalls--;
  busyAt = performance.now();
  return update ?? { html: "", stale: [], downloads: [], is_error: true, is_lost: true, notice: await whyLost() };
}

async function whyLost() {
  const response = await fetch(".", { method: "HEAD" }).catch(() => null);
  if (response?.status === 401) return "You are signed out. Reload the page to sign in.";
  return "Shelftalk did not answer. Check your connection, and that it is running.";
}

const displays = new Map();

watch("value", () => {
  const display = displays.get(props.value?.ticket);
  if (display) display.innerHTML = props.value.html;
});

/** Call an action. If it takes a while, its progress is shown in `display`. */
async function followed(action, fields, display, job = newJob()) {
  displays.set(job.ticket, display);
  const timer = display && setTimeout(trigger, FOLLOW_MS, "follow", { ticket: job.ticket });
  const update = await call(action, fields, job);
  clearTimeout(timer);
  displays.delete(job.ticket);
  return update;
}

function apply(update, source) {
  const parsed = Object.assign(document.createElement("template"), { innerHTML: update.html });
  for (const fresh of [...parsed.content.children]) {
    if (fresh.matches(".exchange")) addExchange(fresh);
    else for (const part of partsNamed(fresh.getAttribute("name"))) part.fill(fresh.cloneNode(true), source);
  }
  for (const name of update.stale) for (const part of partsNamed(name)) part.expire();
  for (const { name, text, is_base64 } of update.downloads) {
    save(name, is_base64 ? Uint8Array.from(atob(text), (character) => character.charCodeAt(0)) : text);
  }
  if (update.notice) notify(update.notice, update.is_error);
  followShop(update);
}

let isDemo;

function followShop({ is_demo, stale }) {
  const isSwitched = typeof isDemo === "boolean" && is_demo === !isDemo;
  isDemo = is_demo ?? isDemo;
  if (!isSwitched || stale.includes("*")) return;
  for (const part of partsNamed("*")) part.expire();
  notify(`Someone has switched everyone to ${isDemo ? "the demo shop" : "the shop's own files"}.`, true);
}

const partsNamed = (name) => all(name === "*" ? "shelf-part:not(shelf-part *)" : `shelf-part[name="${CSS.escape(name)}"]`);

function save(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let noticeTimer;

function notify(html, isError) {
  const toast = one("#toast");
  toast.firstElementChild.innerHTML = html;
  toast.className = isError ? "text bad" : "text";
  toast.hidden = false;
  clearTimeout(noticeTimer);
  if (!isError) noticeTimer = setTimeout(() => (toast.hidden = true), NOTICE_MS);
}

on("click", "#toast button", () => (one("#toast").hidden = true));
