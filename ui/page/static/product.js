// A product's page lies over the tab that it was opened from, which stays as it was.

let productLink;

function showProduct() {
  const [screen, sku] = [one("#product"), inAddress("product")];
  screen.hidden = !sku;
  if (!sku) return productLink?.focus({ preventScroll: true });
  const part = one("shelf-part", screen);
  part.dataset.fields = JSON.stringify({ sku });
  part.innerHTML = '<div class="skeleton"></div>';
  part.expire();
  screen.focus();
}

function leaveProduct() {
  if (history.state?.isFromPage) return history.back();
  keepInAddress({ product: "" });
  showProduct();
}

on("click", "a.product", (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  productLink = link;
  history.pushState({ isFromPage: true }, "", addressWith({ product: new URL(link.href).searchParams.get("product") }));
  showProduct();
});

on("click", "#leave-product", leaveProduct);
on("keydown", "#product", (_, event) => event.key === "Escape" && !event.target.value && leaveProduct());

on("click", "[role=tab]", (_, event) => {
  if (!event.isTrusted || !inAddress("product")) return;
  productLink = null;
  keepInAddress({ product: "" });
  showProduct();
});

window.addEventListener("popstate", () => {
  keepInAddress({ store: one("#store")?.value });
  showTab();
  showProduct();
});

memory.promise.then(showProduct);
