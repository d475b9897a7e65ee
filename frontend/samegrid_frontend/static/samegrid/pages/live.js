/** For any page that has live parts. A visitor who is no player yet has no socket. */
import { currentPlayer } from "../shell/net/api.js";
import { Connection } from "../shell/net/connection.js";
import { LiveParts } from "../shell/net/live-parts.js";
import { showLocalTimes } from "../shell/ui/local-times.js";

const address = location.href;
export const live = new LiveParts(document, address, currentPlayer() ? new Connection() : null);

showLocalTimes();
live.on("fetched", showLocalTimes);
// A challenge's page becomes a puzzle in play, at another address, which must be left alone.
live.on("gone", () => location.href === address && location.reload());
