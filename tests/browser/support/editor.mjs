// What an author does in the editor, in its own words.
import { button, hand } from "./player.mjs";

/** Chooses files through the button with that name. */
export async function upload(page, label, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByLabel(label, { exact: true }).first().click(),
  ]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    })),
  );
}

export const tab = (page, name) =>
  button(page.getByRole("navigation", { name: "Views" }), name).click();

/** Waits until all is saved, and the table shows it. */
export async function settled(page) {
  await page.getByRole("status").getByText("Saved", { exact: true }).waitFor();
  await page.locator('.checked-state[aria-busy="false"]').waitFor();
}

/** Opens the links for friends, and seats each visitor by one. */
export async function seatFriends(page, visitors) {
  await tab(page, "Play");
  await button(page, "Links for friends").click();
  const links = page.getByRole("link", { name: /^Sit here as/ });
  await links.nth(visitors.length - 1).waitFor();
  for (const [index, visitor] of visitors.entries()) {
    await visitor.goto(await links.nth(index).getAttribute("href"));
    await button(visitor, "Take the seat").click();
  }
  for (const visitor of visitors)
    await hand(visitor).or(visitor.locator(".world")).first().waitFor();
}

/** The text of one of the draft's files, as the server has it. */
export async function savedText(page, path = "module.xml") {
  await settled(page);
  return page.evaluate(async (name) => {
    const link = new URLSearchParams(location.hash.slice(1));
    const headers = { authorization: `Bearer ${link.get("key")}` };
    const { files } = await (await fetch(`/api/drafts/${link.get("draft")}`, { headers })).json();
    return (await fetch(`/api/files/${files[name]}/file`)).text();
  }, path);
}
