// The sheet page. It works without this, but for Print and Copy.

import "../clipboard.js";
import { byId } from "../messages.js";

byId("print")?.addEventListener("click", () => print());
byId("wishes").addEventListener("submit", () => (byId("busy").hidden = false));
addEventListener("pageshow", () => (byId("busy").hidden = true));
