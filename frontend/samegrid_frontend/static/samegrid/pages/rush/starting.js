import { api } from "../../shell/net/api.js";
import { pageLeft } from "../../shell/net/navigation.js";

/** @param {Partial<import("../../shell/net/types.js").Schemas["NewRun"]>} request */
export async function startRush(request) {
  const run = await api("POST", "rushes", request);
  location.assign(`/t/${run.code}`);
  await pageLeft();
}
