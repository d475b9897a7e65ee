/** This browser's records. A pupil has a set of their own, which goes when they do. */
import { recordsIn } from "./records.js";
import { notice } from "./ui/messages.js";

export const records = recordsIn(window, notice, document.documentElement.dataset.records);
