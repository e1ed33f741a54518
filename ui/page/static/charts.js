// Draws a chart when it comes into view.

const plotlyUrl = new URL(props.plotly_url, location);

/** Plotly holds up the page while it starts, so it starts in a lull, unless a chart needs it sooner. */
async function preparePlotly() {
  await lull();
  const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href: plotlyUrl });
  link.onload = () => lull().then(() => import(plotlyUrl));
  // A browser does not ask twice for a module at the same address.
  link.onerror = () => (plotlyUrl.hash = "again");
  document.head.append(link);
}

root.addEventListener("filled", preparePlotly, { once: true });

const chartsInView = new IntersectionObserver(async (entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    chartsInView.unobserve(target);
    const { data, layout } = JSON.parse(target.dataset.plotly);
    await import(plotlyUrl);
    // The page writes the legend itself, as text that wraps.
    Plotly.newPlot(target, data, { ...layout, showlegend: false }, { displayModeBar: false, responsive: true });
  }
});

customElements.define(
  "shelf-chart",
  class extends HTMLElement {
    connectedCallback() {
      chartsInView.observe(this);
    }

    disconnectedCallback() {
      chartsInView.unobserve(this);
      window.Plotly?.purge(this);
    }
  },
);
