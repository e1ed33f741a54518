// Draws a chart when it comes into view. Plotly is large, so it is fetched only for the first.

const chartsInView = new IntersectionObserver(async (entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    chartsInView.unobserve(target);
    const { data, layout } = JSON.parse(target.dataset.plotly);
    await import(new URL(props.plotly_url, location));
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
