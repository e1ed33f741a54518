// The conversation. Messages go one at a time, in order, however fast a scanner types them.

let turns = Promise.resolve();
let runningTicket;

const box = () => one("#composer input");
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
  turns = turns.then(async () => {
    runningTicket = token();
    const update = await watched("chat.ask", { message }, one("[data-progress]", waiting), runningTicket);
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

on("click", "[data-say]", (button, event) => event.detail > 1 || say(button.dataset.say));
on("click", "#stop", () => call("stop", {}, runningTicket));
on("filled", "shelf-part[name=transcript]", (part, event) => event.target === part && showLatest());

on("click", "#new-chat", () => {
  remember("browser", token());
  transcript().replaceChildren();
  box().focus();
});

// A scanner types wherever the focus happens to be.
document.addEventListener("keydown", (event) => {
  const isText = /^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (isText && !event.target.closest("input, select")) box()?.focus();
});
