// The single file: the board's own page, with the program inside it. The first import puts that in place.
import "./inpage.js";
import "./main.js";
import { takeShared } from "./shared.js";

if (document.querySelector("link[rel=manifest]") && isSecureContext) takeShared();
