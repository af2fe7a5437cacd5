/** Types a message and presses Enter, once the chat can take one. */
export async function write(page, text) {
  await page.getByRole("textbox").fill(text);
  await page.locator('[type="submit"][aria-disabled="false"]').waitFor();
  await page.getByRole("textbox").press("Enter");
}

/** Waits for the transcript to show this text. */
export function shown(page, text) {
  return page.getByRole("log").getByText(text).first().waitFor();
}

export function button(page, name) {
  return page.getByRole("button", { name });
}

/** Each ticket on the desk, with the texts that its customer sent. */
export async function ticketsOn({ operator }) {
  const { tickets } = (await operator.get("/api/operator/tickets")).body;
  return Promise.all(
    tickets.map(async ({ id, customerId }) => {
      const { messages } = (await operator.get(`/api/operator/tickets/${id}`)).body;
      const sent = messages.filter(({ role }) => role === "customer").map(({ text }) => text);
      return { id, customerId, sent };
    }),
  );
}
