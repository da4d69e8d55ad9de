// Starts the guide's page: its language, its numbers and its pictures.

import { fetcher } from "./lib/files.js";
import { drawPicture } from "./table/pieces.js";
import { pageTranslator } from "./text/page.js";
import { currentLocale, t } from "./text/translate.js";

/** @type {Intl.NumberFormatOptions} */
const SHARE = { style: "percent", minimumFractionDigits: 1 };

await pageTranslator(fetcher(new URL("../", import.meta.url)))(document.documentElement.dataset.language ?? "");
document.title = t("Can every game be won?");
for (const number of document.querySelectorAll("data"))
  number.textContent = Number(number.value).toLocaleString(currentLocale(), number.matches(".share") ? SHARE : {});
for (const frame of document.querySelectorAll("[data-picture]")) drawPicture(frame);
document.body.classList.add("ready");
// A visit to the guide alone keeps the whole game for offline play, too.
navigator.serviceWorker?.register("sw.js").catch(() => {});
