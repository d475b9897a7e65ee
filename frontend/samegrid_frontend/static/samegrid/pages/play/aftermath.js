/** What a result shows besides its own figures. It is fetched with the first result. */
export { celebrate } from "../../shell/ui/celebrate.js";
export { Sharing } from "../challenge/sharing.js";
export { dailyView } from "../daily/streak.js";
export { rivalryNode } from "../friends/rivalry.js";
export { createReview } from "../review/review.js";
export { rivalsView } from "./rivals.js";
