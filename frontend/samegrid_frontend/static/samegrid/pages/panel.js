/** For a page whose template comes with a panel. */
import { currentPlayer } from "../shell/net/api.js";
import { pageConnection } from "../shell/net/connection.js";
import { LivePanel } from "../shell/net/live-panel.js";
import { pageData } from "../shell/ui/dom.js";

/** @import {Schemas} from "../shell/net/types.js" */

/**
 * Draws it at once, and again whenever it changes. A visitor who is no player yet has no socket.
 * @template {{feeds: Schemas["FeedJson"][]}} Panel
 * @param {() => Promise<Panel>} read
 * @param {(panel: Panel) => void} draw
 * @param {AbortSignal} [signal]
 */
export function followPanel(read, draw, signal) {
  const address = location.href.split("#")[0];
  // A challenge's page becomes a puzzle in play, at another address, which must be left alone.
  const onGone = () => location.href.split("#")[0] === address && location.reload();
  const connection = currentPlayer() ? pageConnection() : null;
  return new LivePanel({ first: pageData("panel"), read, draw, onGone, connection, signal });
}
