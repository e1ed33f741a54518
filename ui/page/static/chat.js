// The conversation. Messages go one at a time, in order, however fast a scanner types them.

let turns = Promise.resolve();
let running;

const box = () => one("#composer input");
// On a touch screen, the keyboard would cover the answer.
const focusBox = () => matchMedia("(pointer: fine)").matches && box().focus();
const transcript = () => one("shelf-part[name=transcript]");
const showLatest = () => all("#chat .exchange").at(-1)?.scrollIntoView({ block: "start" });

function addExchange(exchange) {
  if (!(exchange.id && document.getElementById(exchange.id))) transcript().append(exchange);
}

function say(message) {
  const waiting = one("#asking").content.firstElementChild.cloneNode(true);
  one(".question", waiting).textContent = message;
  one("#unanswered").append(waiting);
  showLatest();
  const job = newJob();
  turns = turns.then(async () => {
    running = job;
    const update = await followed("chat.ask", { message }, one("[data-progress]", waiting), job);
    if (!waiting.isConnected) return; // Its conversation is no longer the one on screen.
    waiting.remove();
    if (update.is_error && !box().value) box().value = message;
    apply(update);
    showLatest();
  });
}

on("submit", "#composer", (form, event) => {
  event.preventDefault();
  if (box().value.trim()) say(box().value.trim());
  form.reset();
});

on("click", "[data-say]", (button, event) => {
  if (event.detail <= 1) say(button.dataset.say);
  focusBox();
});

const openClauses = () => all(".reading details[open]");
const showMenu = (clause) => one("shelf-part", clause).scrollIntoView({ block: "nearest" });

root.addEventListener("toggle", ({ target }) => target.matches(".reading [open]") && showMenu(target), true);
on("filled", ".reading [open]", showMenu);

root.addEventListener("click", ({ target }) => {
  for (const clause of openClauses()) clause.open = clause.contains(target);
});

on("keydown", ".reading [open]", (clause, event) => {
  if (event.key !== "Escape") return;
  clause.open = false;
  one("summary", clause).focus();
});

on("performed", ".reading", (_, event) => {
  if (event.detail.is_error) return;
  for (const clause of openClauses()) clause.open = false;
  showLatest();
  focusBox();
});

on("click", "#stop", () => server.stop(running.ticket));
on("filled", "shelf-part[name=transcript]", (part, event) => event.target === part && showLatest());

on("click", "#new-chat", () => {
  become(({ restarts }) => ({ restarts: { ...restarts, [one("#status").dataset.store]: token() } }));
  one("#unanswered").replaceChildren();
  transcript().replaceChildren();
  box().focus();
});

// A scanner types wherever the focus happens to be.
document.addEventListener("keydown", (event) => {
  const isText = /^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (isText && !event.target.closest("input, select")) box()?.focus();
});
