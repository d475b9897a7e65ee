import { el } from "./dom.js";

/** @param {URL} url */
export function loadStyle(url) {
  if (document.querySelector(`link[href="${url}"]`)) return;
  return new Promise((resolve, reject) => {
    const link = el("link", { rel: "stylesheet", href: url.href });
    link.onload = resolve;
    link.onerror = () => reject(new Error(`Could not load ${url}`));
    document.head.append(link);
  });
}
