// The regions that actions fill.

const RETRY_MS = 3000;

const inView = new IntersectionObserver((entries) => {
  for (const entry of entries) if (entry.isIntersecting) entry.target.load();
});

/** A region that loads itself when it is stale and in view, so that a closed tab or row costs nothing. */
class Part extends HTMLElement {
  #loading = Promise.resolve();

  connectedCallback() {
    if (this.dataset.fields === "{}") this.dataset.fields = JSON.stringify(addressedFields(this));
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
      if (update.is_lost && !one("[lost]")) notify(update.notice, true);
      const wasLost = this.hasAttribute("lost");
      this.toggleAttribute("lost", Boolean(update.is_lost));
      if (update.is_lost) return;
      if (wasLost) one("#toast").hidden = true;
      if (!update.is_error) apply(update);
      else if (one("form.edited, #store", this)) notify(update.notice, true);
      else this.innerHTML = `<div class="note bad" role="alert">${update.notice}</div>`;
    });
  }

  /** Quantities that someone is still editing survive, until their own card has saved them. */
  fill(fresh, source) {
    const focused = this.contains(document.activeElement) && document.activeElement;
    for (const row of all(".order:has(form.edited)", this)) {
      const name = one("shelf-part", row).getAttribute("name");
      const twin = one(`shelf-part[name="${CSS.escape(name)}"]`, fresh);
      if (!row.contains(source)) twin?.closest(".order").replaceWith(row);
    }
    const hadSource = this.contains(source);
    if (!hadSource || one(".note.bad", fresh)) carryEdits(this, fresh);
    Object.assign(this.dataset, fresh.dataset);
    this.replaceChildren(...fresh.childNodes);
    // Someone who has gone on to type elsewhere keeps the focus.
    if ((focused || hadSource) && document.activeElement === document.body) {
      this.tabIndex = -1;
      // Not a quantity that has just been saved, which the next scan would type over.
      const name = CSS.escape((hadSource && focused?.closest?.(".lines") ? "" : focused?.name) ?? "");
      (one(`[name="${name}"]:is(input, button, select)`, this) ?? this).focus({ preventScroll: true });
    }
    this.dispatchEvent(new Event("filled", { bubbles: true }));
  }
}

customElements.define("shelf-part", Part);

// A part that got no answer keeps what it had, and tries again.
const retryLost = () => all("shelf-part[lost]").forEach((part) => part.expire());
window.addEventListener("online", retryLost);
setInterval(retryLost, RETRY_MS);

on("click", "[role=tab]", () => all("shelf-part[live]").forEach((part) => part.expire()));

on("change", "#store", (select) => {
  if (!mayLeaveEdits()) return void (select.value = one("[selected]", select).value);
  become(() => ({ store: select.value }));
  keepInAddress({ store: select.value });
  one("#unanswered").replaceChildren();
  for (const part of partsNamed("*")) part.expire();
});

on("filled", "shelf-part[name=header]", () => keepInAddress({ store: one("#store")?.value }));
