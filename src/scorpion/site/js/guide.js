// Starts the guide's page: its language, and its pictures.

import { fetcher } from "./lib/files.js";
import { drawPicture } from "./table/pieces.js";
import { pageTranslator } from "./text/page.js";
import { t } from "./text/translate.js";

await pageTranslator(fetcher(new URL("../", import.meta.url)))(document.documentElement.dataset.language ?? "");
document.title = t("Can every game be won?");
for (const frame of document.querySelectorAll("[data-picture]")) drawPicture(frame);
document.body.classList.add("ready");
