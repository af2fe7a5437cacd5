const form = document.querySelector("form");
const headers = { "Content-Type": "application/json" };
let ticketId;

function show(kind, text) {
  const item = Object.assign(document.createElement("li"), { className: kind, textContent: text });
  document.querySelector("#messages").append(item);
  form.scrollIntoView();
}

async function send(message) {
  const body = JSON.stringify({ message, ticketId });
  const answer = await (await fetch("api/chat", { method: "POST", headers, body })).json();
  if (answer.error) return show("note", answer.error.message);
  ticketId = answer.ticketId;
  if (answer.guestToken) headers.Authorization = `Bearer ${answer.guestToken}`;
  for (const { from, to } of answer.transfers) show("note", `${from} → ${to}`);
  show("agent", answer.reply);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const message = form.elements.message.value;
  form.reset();
  show("customer", message);
  form.inert = true;
  await send(message).catch(() => show("note", "The desk could not be reached."));
  form.inert = false;
  form.elements.message.focus();
});

const desk = await (await fetch("api/desk")).json();
document.querySelector("h1").textContent = `${desk.shopName ?? ""} Support`;
document.querySelector("#model").textContent =
  desk.model === "stub" ? "Answers come from the offline stub model, not a language model." : "";
