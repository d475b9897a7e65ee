import { showLocalTimes } from "../shell/ui/local-times.js";

showLocalTimes();
