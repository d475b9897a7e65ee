/** Keeps what is shown of a player's friends current. */
import { send } from "../../shell/net/api.js";
import { pageConnection } from "../../shell/net/connection.js";
import { LivePanel } from "../../shell/net/live-panel.js";

/** @import {Schemas} from "../../shell/net/types.js" */

/**
 * It is read again whenever a friend comes or goes, and when friends or requests change.
 * @template {{feeds: Schemas["FeedJson"][]}} Panel
 * @param {Omit<import("../../shell/net/live-panel.js").Source<Panel>, "connection">} source
 */
export function followFriends(source) {
  const connection = pageConnection();
  const panel = new LivePanel({ ...source, connection });
  connection.on("friends", () => panel.refresh(), source.signal);
  connection.keepWatching("friends");
  return panel;
}

export const readFriends = async () => ({ ...(await send("GET", "friends")), feeds: [] });
