/** This browser's records. */
import { recordsIn } from "./records.js";
import { notice } from "./ui/messages.js";

export const records = recordsIn(window, notice);
