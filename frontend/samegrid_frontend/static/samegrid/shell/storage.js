/** This browser's records. A pupil has a set of their own, which goes when they do. */
import { present } from "./offline/present.js";
import { recordsIn } from "./records.js";
import { notice } from "./ui/messages.js";

const prefix = present?.records ?? document.documentElement.dataset.records;

export const records = recordsIn(window, notice, prefix);
