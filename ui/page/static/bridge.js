// Calls the page's actions, and puts the HTML that they return in its place. The server renders everything.
// Gradio runs these files as one function, and gives it `props` and `upload`.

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

function remember(name, value) {
  localStorage.setItem(`shelftalk.${name}`, value);
  return value;
}

const recall = (name) => localStorage.getItem(`shelftalk.${name}`);
const failure = (notice) => ({ html: "", stale: [], downloads: [], is_error: true, notice });

async function call(action, fields = {}, ticket = token()) {
  const browser = recall("browser") ?? remember("browser", token());
  const data = [{ action, fields, ticket, browser, store: recall("store") ?? "" }];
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
async function watched(action, fields, display, ticket = token()) {
  let timer, shown;
  let isRunning = true;
  const watch = async () => {
    const { html } = await call("watch", {}, ticket);
    if (!isRunning) return;
    if (html && html !== shown) display.innerHTML = shown = html;
    timer = setTimeout(watch, WATCH_MS);
  };
  if (display) timer = setTimeout(watch, WATCH_MS);
  const update = await call(action, fields, ticket);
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
  for (const { name, text } of update.downloads) save(name, text);
  if (update.notice) notify(update.notice, update.is_error);
}

const partsNamed = (name) => all(name === "*" ? "shelf-part:not(shelf-part *)" : `shelf-part[name="${CSS.escape(name)}"]`);

function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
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

const inView = new IntersectionObserver((entries) => {
  for (const entry of entries) if (entry.isIntersecting) entry.target.load();
});

/** A region that loads itself when it is stale and in view, so that a closed tab or row costs nothing. */
class Part extends HTMLElement {
  #loading = Promise.resolve();

  connectedCallback() {
    if (this.hasAttribute("stale")) inView.observe(this);
  }

  disconnectedCallback() {
    inView.unobserve(this);
  }

  expire() {
    this.toggleAttribute("stale", true);
    inView.observe(this);
  }

  load() {
    inView.unobserve(this);
    this.removeAttribute("stale");
    this.#loading = this.#loading.then(async () => {
      const { action, fields } = this.dataset;
      const update = await call(action, JSON.parse(fields));
      if (fields !== this.dataset.fields) return; // Another list was chosen meanwhile.
      if (update.is_error) this.innerHTML = `<div class="note bad" role="alert">${update.notice}</div>`;
      else apply(update);
    });
  }

  /** Quantities that someone is still editing survive, unless their own card asked for the change. */
  fill(fresh, source) {
    const focused = this.contains(document.activeElement) && document.activeElement;
    for (const row of all(".order:has(form.edited)", this)) {
      const name = one("shelf-part", row).getAttribute("name");
      const twin = one(`shelf-part[name="${CSS.escape(name)}"]`, fresh);
      if (!row.contains(source)) twin?.closest(".order").replaceWith(row);
    }
    const hadSource = this.contains(source);
    Object.assign(this.dataset, fresh.dataset);
    this.replaceChildren(...fresh.childNodes);
    if (focused || hadSource) {
      this.tabIndex = -1;
      const name = CSS.escape(focused?.name ?? "");
      (one(`[name="${name}"]:is(input, button)`, this) ?? this).focus({ preventScroll: true });
    }
    this.dispatchEvent(new Event("filled", { bubbles: true }));
  }
}

customElements.define("shelf-part", Part);

on("click", "[role=tab]", () => all("shelf-part[live]").forEach((part) => part.expire()));

on("change", "#store", (select) => {
  remember("store", select.value);
  for (const part of partsNamed("*")) part.expire();
});
