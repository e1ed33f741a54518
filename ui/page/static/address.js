// The address holds the tab, the store and what is open, so that a reload or a link shows the same.

const inAddress = (name) => new URLSearchParams(location.search).get(name) ?? "";

function addressWith(values) {
  const address = new URL(location);
  for (const [name, value] of Object.entries(values)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  return address;
}

const keepInAddress = (values) => history.replaceState(history.state, "", addressWith(values));

/** Nothing, for a tab inside a tab. */
const tabOf = (button) => button.getAttribute("aria-controls")?.match(/^tab-(.+)/)?.[1];

function showTab() {
  const button = all("[role=tab]").find((each) => tabOf(each) === (inAddress("tab") || "chat"));
  if (button?.ariaSelected === "false") button.click();
}

on("click", "[role=tab]", (button) => tabOf(button) && keepInAddress({ tab: tabOf(button) }));

// Tabs exist only once the page has loaded.
memory.promise.then(showTab);

/** The fields that a part's parent names in `data-addressed`, as the address has them. */
function addressedFields(part) {
  const names = part.parentElement.dataset.addressed?.split(" ") ?? [];
  return Object.fromEntries(names.map((name) => [name, inAddress(name)]));
}

on("filled", "[data-addressed] > shelf-part", (part) => {
  const fields = JSON.parse(part.dataset.fields);
  keepInAddress(Object.fromEntries(Object.keys(addressedFields(part)).map((name) => [name, fields[name]])));
});
