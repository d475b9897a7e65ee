// A blocking classic script: from the first paint, buttons wait for the modules that work them.
// A part that is wired later still has `data-loading` in its template, for its script to remove.
// It is in ES5, since it also tells a browser that is too old to run those modules.
(function () {
  var root = document.documentElement;

  /** By something that came with iOS 15.4 and Chrome 100, and something of Firefox 115's. */
  function isSupported() {
    if (!("AbortSignal" in window && "throwIfAborted" in AbortSignal.prototype)) return false;
    return "toSorted" in Array.prototype || !CSS.supports("-moz-appearance", "none");
  }

  if (!isSupported()) root.setAttribute("data-old-browser", "");
  if (!root.closest) return;

  var failed = false;
  root.setAttribute("data-loading", "");

  /** @param {Event} event */
  function holdBack(event) {
    var target = event.target;
    if (!(target instanceof Element) || !target.closest("[data-loading]")) return;
    if (!target.closest(event.type === "click" ? "button" : "form")) return;
    // A form with an address of its own needs no script.
    if (target.closest("form[action]")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener("click", holdBack, true);
  addEventListener("submit", holdBack, true);

  // Even if its script broke, the browser must not send a form, and its password, to the page.
  addEventListener("submit", function (event) {
    var form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.matches("[action], [method=dialog]")) event.preventDefault();
  });

  /** @param {Event} event */
  function noteFailure(event) {
    if (event.target instanceof HTMLScriptElement) failed = true;
  }
  addEventListener("error", noteFailure, true);

  // By now every module of the page has run, or has failed to arrive.
  addEventListener("DOMContentLoaded", function () {
    var notices = document.getElementById("notices");
    if (!failed) root.removeAttribute("data-loading");
    if (!failed || !notices) return;
    var notice = notices.appendChild(document.createElement("p"));
    notice.className = "notice";
    notice.textContent = notices.getAttribute("data-not-loaded");
  });
})();
