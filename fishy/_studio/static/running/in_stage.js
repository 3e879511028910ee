// In the stage's frame, which is a game's page. The studio hands it a Python: see `stage.js`.

import { play } from "../../../_web/static/game.js";

Object.assign(window, { play });
