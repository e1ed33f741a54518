// Buttons and forms that name an action, and the keys that make a long order quick to edit.

/** A field called `units.TEA-014` becomes `units["TEA-014"]`. */
function withFields(fields, entries) {
  for (const [name, value] of entries) {
    const [, group, key] = name.match(/^([^.]+)(?:\.(.*))?$/s);
    if (key === undefined) fields[group] = value;
    else (fields[group] ??= Object.create(null))[key] = value;
  }
  return fields;
}

/** The secret keeps it apart from an equal file of someone else's. */
const sent = async (file) => (await upload(new File([file], `${token()}-${file.name}`))).path;

async function perform(source, entries = []) {
  if (source.ariaBusy) return;
  source.ariaBusy = "true";
  one("#toast").hidden = true;
  const fields = withFields(JSON.parse(source.dataset.fields), entries);
  const chosen = [...(one("input[type=file]", source)?.files ?? [])];
  try {
    if (chosen.length) fields.files = await Promise.all(chosen.map(sent));
    const update = await followed(source.dataset.action, fields, one("[data-progress]", source));
    apply(update, source);
    source.dispatchEvent(new CustomEvent("performed", { bubbles: true, detail: update }));
  } catch {
    notify("The files could not be sent. One may have changed since you chose it: choose it again.", true);
  }
  source.ariaBusy = null;
}

on("submit", "form[data-action]", (form, event) => {
  event.preventDefault();
  // A delivery is only the lines that are in view.
  const hidden = form.matches(".approved") ? all("li[hidden] input", form).map((input) => input.name) : [];
  perform(form, [...new FormData(form)].filter(([name]) => !hidden.includes(name)));
});

on("input", "form [name=search]", (search) => search.value || search.form.requestSubmit());

on("change", "select[data-submit]", (select) => select.form.requestSubmit());

const mayLeaveEdits = () => !one("#orders form.edited") || confirm("Leave the quantities that you have not saved?");

window.addEventListener("beforeunload", (event) => one("form.edited") && event.preventDefault());

const ticks = (button) => all(".tick", button.closest("[data-bulk]"));

on("click", "button[data-action]", (button, event) => {
  event.preventDefault();
  // The second half of a double click would land on whatever has taken the button's place.
  if (event.detail > 1 || (button.closest("#orders nav") && !mayLeaveEdits())) return;
  if (button.form) return void (button.form.reportValidity() && perform(button, new FormData(button.form)));
  if (button.hasAttribute("data-with-list")) {
    const asked = one("[name=order-list] .toolbar form");
    return void perform(button, asked ? new FormData(asked) : []);
  }
  if (button.closest(".pager")) button.closest(".screen").scrollTop = 0;
  const ticked = button.hasAttribute("data-with-ticks") ? ticks(button).filter((tick) => tick.checked) : [];
  perform(button, ticked.map((tick) => [tick.name, seen.get(tick.name)]));
  // The answer says what had changed, so the list that comes with it has been seen.
  for (const tick of ticked) [seen, kept].forEach((memory) => memory.delete(tick.name));
});

/** The revision of each draft that was last read here. A closed row does not show that it has changed. */
const seen = new Map();
const kept = new Set();

on("filled", "shelf-part", () => {
  for (const tick of all("#orders .tick")) {
    const card = one("[open] > shelf-part > .card", tick.closest(".order"));
    if (card || !seen.has(tick.name)) seen.set(tick.name, card?.dataset.revision ?? tick.value);
    tick.checked = kept.has(tick.name);
  }
});

on("change", ".tick", (tick) => kept[tick.checked ? "add" : "delete"](tick.name));

on("click", "form[data-action] button", (_, event) => event.detail > 1 && event.preventDefault());

on("click", "[data-tick-all]", (button) => {
  const isAll = ticks(button).every((tick) => tick.checked);
  for (const tick of ticks(button)) if (tick.checked === isAll) tick.click();
});

function markEdits(form) {
  for (const input of all(".lines input", form)) {
    input.closest("li").className = input.value === input.defaultValue ? "" : Number(input.value) ? "changed" : "dropped";
  }
  form.classList.toggle("edited", form.matches(":has(.changed, .dropped)"));
}

/** Type a draft's unsaved quantities into its newer revision. */
function carryEdits(card, fresh) {
  const form = one(":scope > .card > form.pending", fresh);
  if (!form) return;
  for (const { name, value } of all(":is(.changed, .dropped) input", card)) {
    if (form.elements[name]) form.elements[name].value = value;
  }
  markEdits(form);
}

on("input", ".lines", (lines) => markEdits(lines.closest("form")));
on("reset", "form.pending", (form) => setTimeout(markEdits, 0, form));
on("focusin", ".lines input", (input) => {
  input.dataset.before = input.value;
  input.select();
});

on("click", "[data-clear]", (button) => {
  for (const input of all(".lines input", button.closest("li, form"))) input.value = 0;
  markEdits(button.form);
});

const BARCODE = /\d{8}/;

/** A scanner has typed where a quantity belongs. */
function undoScan(input) {
  const { value, dataset } = input;
  input.value = dataset.before;
  input.select();
  markEdits(input.form);
  if (input.closest("#approvals")) say(value);
  else notify("That looks like a barcode, so the quantity is unchanged.", true);
}

// As in a spreadsheet. Enter past the last line saves a draft, and never decides or receives.
on("keydown", ".lines input", (input, event) => {
  const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  if (BARCODE.test(input.value)) return undoScan(input);
  const inputs = all("li:not([hidden]) input", input.form);
  const next = inputs[inputs.indexOf(input) + step];
  if (next) next.focus();
  else if (event.key === "Enter" && input.form.matches(".pending.edited")) input.form.requestSubmit();
});

on("input", "[data-filter]", (filter) => {
  const wanted = unaccented(filter.value.trim());
  for (const line of all(".lines li", filter.closest(".card"))) {
    line.hidden = !unaccented(one(".what", line).textContent).includes(wanted);
  }
});
