// The files that are chosen for an import. Each choice adds to the last, and a file replaces one of its name.

const MEGABYTE = 2 ** 20;
const ENVELOPE_BYTES = 2048;

function choose(input, files) {
  const transfer = new DataTransfer();
  input.chosen = [...new Map(files.map((file) => [file.name, file])).values()];
  for (const file of input.chosen) transfer.items.add(file);
  input.files = transfer.files;
  one("output", input.form).textContent = input.chosen.map((file) => file.name).join(", ");
  one("shelf-part", input.form).replaceChildren();
  one("shelf-part[name=preview]").replaceChildren();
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
