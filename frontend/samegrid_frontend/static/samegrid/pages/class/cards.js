import { find } from "../../shell/ui/dom.js";

find("#print").addEventListener("click", () => print());
