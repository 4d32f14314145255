import { setUpAccess } from "./shell/access.js";
import { acceptDroppedFiles } from "./shell/drop.js";
import { buildMasthead } from "./shell/masthead.js";
import { preloadPage, startRouter } from "./shell/router.js";
import { startLive } from "./store/live.js";
import { watchReadiness } from "./store/server.js";
import { isGuest } from "./store/session.js";
import { byId } from "./ui/element.js";

buildMasthead();
watchReadiness();
preloadPage();
await setUpAccess();
startLive();
if (!isGuest()) acceptDroppedFiles();
startRouter(byId("page"));
