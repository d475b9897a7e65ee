import { el } from "./dom.js";

/** @param {URL} url */
export function loadStyle(url) {
  // The page may have it among others, in a joined file.
  const name = url.pathname.split("/samegrid/").pop();
  if (document.querySelector(`link[href*="${name}"]`)) return;
  return new Promise((resolve, reject) => {
    const link = el("link", { rel: "stylesheet", href: url.href });
    link.onload = resolve;
    link.onerror = () => reject(new Error(`Could not load ${url}`));
    document.head.append(link);
  });
}
