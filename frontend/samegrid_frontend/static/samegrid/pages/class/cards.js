import { find } from "../../shell/ui/dom.js";
import { printPage } from "../../shell/ui/print.js";

find("#print").addEventListener("click", () => printPage());
