// A static host, for the hosted copy.
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** Serves a folder on loopback, and notes what is asked for. */
export async function host(t, site) {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const asked = [];
  const server = createServer(({ url }, response) => {
    const name = url.replace("/games/", "") || "index.html";
    asked.push(name);
    if (!readdirSync(site).includes(name)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" });
    response.end(readFileSync(join(site, name)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { address: `http://127.0.0.1:${server.address().port}/games/`, asked, stop };
}
