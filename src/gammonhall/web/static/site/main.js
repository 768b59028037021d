// What every page runs.

import "./language.js";
import "./menus.js";
