// A table sorts by any heading, and a long one can be searched. One that is too wide shows its rows as cards.

const SORTED_FROM_ROWS = 4;
const SEARCHED_FROM_ROWS = 11;
const LONG_TEXT = 70;

const inOrder = new Intl.Collator(undefined, { numeric: true }).compare;

/** A figure or a date as a number, other text as it is, and null for what is not known. */
function sortKey(cell) {
  const text = (cell.firstChild?.textContent ?? "").trim();
  if (!text || text === "unknown") return null;
  if (cell.matches(".figure")) {
    const figure = parseFloat(text.replace(/[^\d.]/g, ""));
    return Number.isNaN(figure) ? null : /^\D*[-−]/.test(text) ? -figure : figure;
  }
  const [date] = text.match(/^(\d\d? )?(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \d{4}/) ?? [];
  return date ? Date.parse(/^\d/.test(date) ? date : `1 ${date}`) : text;
}

const widths = new ResizeObserver((entries) => {
  const resized = entries.filter(({ target, contentRect }) => contentRect.width && target.width !== contentRect.width);
  for (const { target, contentRect } of resized) {
    target.width = contentRect.width;
    target.classList.remove("cards");
    // It changes before it is painted, and an observer may not resize what it is watching.
    widths.unobserve(target);
    requestAnimationFrame(() => target.isConnected && widths.observe(target));
  }
  const tooWide = resized.filter(({ target }) => one("table", target).offsetWidth > target.width + 1);
  for (const { target } of tooWide) target.classList.add("cards");
});

customElements.define(
  "shelf-table",
  class extends HTMLElement {
    connectedCallback() {
      widths.observe(this);
      if (this.headings) return;
      const rows = all("tbody tr", this);
      this.headings = all("thead th", this);
      const labels = this.headings.map((heading) => heading.textContent.trim());
      for (const cell of all("td", this)) {
        cell.dataset.label = labels[cell.cellIndex];
        if (!cell.textContent.trim()) cell.replaceChildren();
        cell.classList.toggle("long", cell.textContent.trim().length > LONG_TEXT);
      }
      const figures = all("td.figure", this).map((cell) => cell.firstChild?.textContent.trim().length ?? 0);
      this.style.setProperty("--longest-figure", `${Math.max(0, ...figures)}ch`);
      if (rows.length >= SORTED_FROM_ROWS) {
        for (const heading of this.headings) heading.innerHTML = `<button type="button" class="sort">${heading.innerHTML}</button>`;
      }
      if (rows.length >= SEARCHED_FROM_ROWS) {
        const label = `Search these ${rows.length} rows`;
        this.insertAdjacentHTML("afterbegin", `<p class="finder"><small role="status"></small><input type="search" aria-label="${label}" placeholder="${label}"></p>`);
      }
    }

    disconnectedCallback() {
      widths.unobserve(this);
    }
  },
);

const TOTAL = "tr:has(> td:first-child > strong:only-child)";

/** Such a row stays at the foot, as does any that follows it. */
const isTotal = (row) => row.matches(`${TOTAL}, ${TOTAL} ~ tr`);

on("click", "shelf-table .sort", (button) => {
  const heading = button.closest("th");
  const body = one("tbody", heading.closest("table"));
  const isDescending = heading.ariaSort ? heading.ariaSort === "ascending" : heading.matches(".figure");
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = isDescending ? "descending" : "ascending";
  const keyed = [...body.rows].map((row) => [isTotal(row) ? null : sortKey(row.cells[heading.cellIndex]), row]);
  keyed.sort(([a], [b]) => {
    if (a === null || b === null) return (a === null) - (b === null);
    return (typeof a === "number" && typeof b === "number" ? a - b : inOrder(a, b)) * (isDescending ? -1 : 1);
  });
  body.append(...keyed.map(([, row]) => row));
});

on("input", "shelf-table .finder input", (input) => {
  const words = unaccented(input.value).split(/\s+/);
  const rows = all("tbody tr", input.closest("shelf-table"));
  for (const row of rows) row.hidden = !words.every((word) => unaccented(row.textContent).includes(word));
  input.previousElementSibling.textContent = input.value ? `${rows.filter((row) => !row.hidden).length} found` : "";
});
