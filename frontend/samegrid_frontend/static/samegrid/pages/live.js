/** For any page that has live parts. A visitor who is no player yet has no socket. */
import { currentPlayer } from "../shell/net/api.js";
import { Connection } from "../shell/net/connection.js";
import { LiveParts } from "../shell/net/live-parts.js";
import { showLocalTimes } from "../shell/ui/local-times.js";

export const live = new LiveParts(
  document,
  location.href,
  currentPlayer() ? new Connection() : null,
);

showLocalTimes();
live.on("fetched", showLocalTimes);
