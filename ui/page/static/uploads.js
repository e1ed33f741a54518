// The files that are chosen for an import. Each choice adds to the last, and a file replaces one of its name.

const MEGABYTE = 2 ** 20;
const ENVELOPE_BYTES = 2048;

const forgetPreview = () => one("shelf-part[name=preview]").replaceChildren();

function choose(input, files) {
  const transfer = new DataTransfer();
  input.chosen = [...new Map(files.map((file) => [file.name, file])).values()];
  for (const file of input.chosen) transfer.items.add(file);
  input.files = transfer.files;
  one("output", input.form).textContent = input.chosen.map((file) => file.name).join(", ");
  one("shelf-part", input.form).replaceChildren();
  forgetPreview();
}

on("change", ".dropzone input", (input) => {
  const largest = Number(input.dataset.largest);
  const fits = (file) => file.size + ENVELOPE_BYTES <= largest;
  const tooLarge = [...input.files].find((file) => !fits(file));
  if (tooLarge) {
    const notice = `${tooLarge.name} is over the limit of ${largest / MEGABYTE} MB a file. Zip it, or split it.`;
    notify(new Option(notice).innerHTML, true);
  }
  choose(input, [...(input.chosen ?? []), ...[...input.files].filter(fits)]);
});

on("click", "[data-unchoose]", (button) => {
  const input = one(".dropzone input", button.form);
  choose(input, []);
  input.focus();
});

// The files are read again at each choice, so that the totals follow it.
on("change", ".mapping select", async (select) => {
  const { form, ariaLabel, value: choice } = select;
  const { key, mapping } = select.closest(".mapping").dataset;
  const correction = { key, mapping: JSON.parse(mapping), header: select.dataset.header, choice };
  await perform(form, [...new FormData(form), ["correction", JSON.stringify(correction)]]);
  one(`select[aria-label="${CSS.escape(ariaLabel)}"]`, form)?.focus();
});

on("change", "form:has(.dropzone)", forgetPreview);

// Only for the button: someone who is correcting columns stays with them.
on("submit", "form:has(.dropzone)", (form) => {
  const showPreview = () => one("[name=preview] .buttons")?.scrollIntoView({ block: "nearest" });
  form.addEventListener("performed", showPreview, { once: true });
});

// The preview gives way to the report, which is far shorter.
on("submit", "[name=preview] form", (form) => (form.closest(".screen").scrollTop = 0));
