// Calls the page's actions, and puts the HTML that they return in its place. The server renders everything.
// Gradio runs these files as one function, and gives it `props`, `trigger` and `upload`.

const WATCH_MS = 300;
const NOTICE_MS = 6000;

const root = document.getElementById("shelftalk");
const one = (selector, within = root) => within.querySelector(selector);
const all = (selector, within = root) => [...within.querySelectorAll(selector)];
const token = () => crypto.getRandomValues(new Uint32Array(4)).reduce((text, n) => text + n.toString(16).padStart(8, "0"), "");
const tab = token();

function on(type, selector, handle) {
  root.addEventListener(type, (event) => {
    const target = event.target.closest(selector);
    if (target) handle(target, event);
  });
}

// Read once, so that a change of store in another browser tab does not reach this one unseen.
let asker = memory.promise.then(([browser, store]) => remembered({ browser: browser || token(), store }));

function remembered(who) {
  memory.latest = [who.browser, who.store];
  trigger("input");
  return who;
}

function become(changes) {
  asker = asker.then((who) => remembered({ ...who, ...changes }));
}

const failure = (notice) => ({ html: "", stale: [], downloads: [], is_error: true, notice });

const newJob = () => ({ asker, ticket: token() });

async function call(action, fields = {}, job = newJob()) {
  const data = [{ action, fields, ticket: job.ticket, ...(await job.asker) }];
  try {
    const response = await fetch("gradio_api/run/page", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ data, session_hash: tab }),
    });
    if (response.status === 401) return failure("You are signed out. Reload the page to sign in.");
    return (await response.json()).data[0];
  } catch {
    return failure("Shelftalk did not answer. Check that it is running, then try again.");
  }
}

/** Call an action, showing its progress in `display` until it ends. */
async function watched(action, fields, display, job = newJob()) {
  let timer, shown;
  let isRunning = true;
  const watch = async () => {
    const { html } = await call("watch", {}, job);
    if (!isRunning) return;
    if (html && html !== shown) display.innerHTML = shown = html;
    timer = setTimeout(watch, WATCH_MS);
  };
  if (display) timer = setTimeout(watch, WATCH_MS);
  const update = await call(action, fields, job);
  isRunning = false;
  clearTimeout(timer);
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
  const isSwitched = (is_demo ?? isDemo) !== (isDemo ?? is_demo ?? undefined);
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
