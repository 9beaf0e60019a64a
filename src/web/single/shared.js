// What Android's share sheet has passed to the installed copy. `offline.js` keeps it, and then opens the page.
import { receiveFiles, receiveText } from "./receiving.js";

export async function takeShared() {
  // A browser that refuses storage has kept nothing, and the front page says so.
  const shelf = await caches.open(new URL("shared", location.href).href).catch(() => null);
  const form = await (await shelf?.match("shared"))?.formData();
  // Of two pages that open at once, only one removes it.
  if (!form || !(await shelf?.delete("shared"))) return;
  const files = form.getAll("files").flatMap((it) => (it instanceof File && it.size > 0 ? [it] : []));
  // A mail program passes the subject or the body along with an attachment.
  if (files.length > 0) await receiveFiles(files);
  else await receiveText([form.get("text"), form.get("url")].filter(Boolean).join("\n"));
}
